#include "app/battle/debug-dialogs.h"

#include "app/battle/form.h"
#include "app/battle/listing-line.h"

#include <glib/gi18n.h>

static gboolean read_cycle(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    guint32 cycle;
    if (!cg_form_read_number(form, 0, 0, cg_replay_rules(debugger->replay)->max_cycles, &cycle))
        return FALSE;
    if (accepted)
        cg_playback_seek(debugger->playback, CG_AT_CYCLE(cycle));
    return TRUE;
}

void cg_debugger_ask_cycle(CgDebugger *debugger)
{
    CgForm *form = cg_form_new(debugger, _("Go to Cycle"), _("_Go"), read_cycle);
    cg_form_add_entry(form, _("Cycle"), "");
    cg_form_present(form, 0, NULL, NULL);
}

static gboolean offer_cell(CgForm *form, CgDebugger *debugger, guint32 address, gboolean accepted)
{
    g_autofree char *line = cg_listing_line_text(cg_replay_instant(debugger->replay),
                                                 debugger->matchup->symbols, address);
    cg_form_remark(form, cg_text(line));
    if (accepted) {
        cg_core_view_select(debugger->core, (int)address);
        gtk_widget_grab_focus(GTK_WIDGET(debugger->core));
    }
    return TRUE;
}

static gboolean read_cell(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    guint32 address;
    return cg_form_read_address(form, 0, &address) && offer_cell(form, debugger, address, accepted);
}

void cg_debugger_ask_cell(CgDebugger *debugger)
{
    CgForm *form = cg_form_new(debugger, _("Go to Cell"), _("_Go"), read_cell);
    cg_form_add_entry(form, _("Address"), "");
    cg_form_present(form, 0, NULL, NULL);
}

/* Without blanks, and in lower case. */
static char *squeeze(char *text)
{
    char *end = text;
    for (const char *at = text; *at; at++)
        if (*at != ' ')
            *end++ = g_ascii_tolower(*at);
    *end = '\0';
    return text;
}

/* The next cell after the debugger's that matches and is not empty, or -1. */
static int find_cell(CgDebugger *debugger, const char *text)
{
    const CgInstant *now = cg_replay_instant(debugger->replay);
    g_autofree char *wanted = squeeze(g_strconcat("*", text, "*", NULL));
    g_autoptr(GPatternSpec) pattern = g_pattern_spec_new(wanted);
    guint32 from = cg_debugger_cell(debugger);
    for (guint32 i = 1; i <= now->core_size; i++) {
        guint32 address = (from + i) % now->core_size;
        if (cg_instruction_equal(&now->core[address], &CG_EMPTY_CELL))
            continue;
        g_autofree char *code = cg_instruction_to_string(&now->core[address], now->core_size);
        if (g_pattern_spec_match_string(pattern, squeeze(code)))
            return (int)address;
    }
    return -1;
}

static gboolean read_pattern(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    const char *text = cg_form_get_text(form, 0);
    int address = find_cell(debugger, text);
    if (address < 0)
        return cg_form_refuse(
            form, 0,
            cg_phrase("No cell matches. “*” stands for any text, and “?” for one character."));
    if (accepted)
        g_object_set_data_full(G_OBJECT(debugger), "pattern", g_strdup(text), g_free);
    return offer_cell(form, debugger, address, accepted);
}

void cg_debugger_ask_pattern(CgDebugger *debugger)
{
    const char *last = g_object_get_data(G_OBJECT(debugger), "pattern");
    CgForm *form = cg_form_new(debugger, _("Find an Instruction"), _("_Go"), read_pattern);
    cg_form_add_entry(form, _("Text"), last ? last : "");
    cg_form_present(form, 0, NULL, NULL);
}
