#include "app/battle/listings.h"

#include "app/battle/labels.h"
#include "app/battle/palette.h"

#define NAME_CHARACTERS 13
#define MAX_PSPACE_CELLS 500

CgValue *cg_describe_queue(CgDebugger *debugger)
{
    guint32 count =
        cg_stepper_process_count(cg_replay_stepper(debugger->replay), debugger->inspected);
    guint32 id = cg_playback_get_followed(debugger->playback);
    CgValue *name = cg_text(debugger->names[debugger->inspected]);
    if (count == 0)
        return cg_phrase("{name} has no processes left", "name", name);
    if (id == 0)
        return cg_phrase("{name}: choose a process to follow", "name", name);
    if (cg_debugger_find_followed(debugger) < 0)
        return cg_phrase("{name}: process {id} is not alive now", "name", name, "id",
                         cg_integer(id));
    return cg_phrase("{name}: following process {id}", "name", name, "id", cg_integer(id));
}

/* Takes @markup. */
static char *emphasize(char *markup, gboolean wanted)
{
    g_autofree char *plain = markup;
    return wanted ? g_strdup_printf("<b>%s</b>", plain) : g_steal_pointer(&plain);
}

char *cg_queue_row_markup(gpointer debugger, guint row)
{
    CgDebugger *self = debugger;
    const CgInstant *now = cg_replay_instant(self->replay);
    guint warrior = self->inspected;
    if (row >= cg_stepper_process_count(now->stepper, warrior))
        return g_strdup("");
    guint32 address = cg_stepper_process_at(now->stepper, warrior, row);
    guint32 id = cg_instant_process(now, warrior, row).id;
    g_autofree char *instruction =
        cg_instruction_to_string(&cg_stepper_core(now->stepper)[address], now->core_size);
    return emphasize(g_markup_printf_escaped("%u\t%u\t%u\t%s",
                                             cg_replay_cycle_due(self->replay, warrior, row), id,
                                             address, instruction),
                     id == cg_playback_get_followed(self->playback));
}

/* A tab cannot take back what a long name has pushed aside. */
static char *shorten(const char *name)
{
    gboolean fits = g_utf8_strlen(name, -1) <= NAME_CHARACTERS;
    g_autofree char *start = fits ? g_strdup(name) : g_utf8_substring(name, 0, NAME_CHARACTERS - 1);
    return g_strconcat(g_strdelimit(start, "\t", ' '), fits ? "" : "…", NULL);
}

char *cg_standing_row_markup(gpointer debugger, guint row)
{
    CgDebugger *self = debugger;
    const CgInstant *now = cg_replay_instant(self->replay);
    CgPalette palette;
    cg_palette_init(&palette);
    guint32 count = cg_stepper_process_count(now->stepper, row);
    g_autofree char *name = shorten(self->names[row]);
    g_autofree char *state = cg_value_take_text(
        count > 0 ? cg_integer(count)
                  : cg_phrase("died in {cycle}", "cycle", cg_integer(now->lives[row].death.cycle)));
    CgMatchTally tally = cg_replay_tally(self->replay, row);
    return emphasize(g_markup_printf_escaped("<span color='#%06x'>■</span> %s\t%s\t%u–%u–%u",
                                             palette.warriors[row], name, state, tally.wins,
                                             tally.ties, tally.losses),
                     row == self->inspected);
}

static void append_text(GString *markup, const char *tag, CgValue *value)
{
    g_autofree char *text = cg_value_take_text(value);
    g_autofree char *piece = g_markup_printf_escaped("<%s>%s</%s>\n", tag, text, tag);
    g_string_append(markup, piece);
}

/* Cell 0 and all that are not zero, in bold where they differ from @before, which may be NULL. */
static void append_cells(GString *markup, CgDebugger *debugger, const CgPspace *pspace,
                         const CgPspace *before)
{
    const CgRules *rules = cg_replay_rules(debugger->replay);
    guint shown = 0;
    g_string_append(markup, "<tt>");
    for (guint32 i = 0; i < rules->pspace_size && shown < MAX_PSPACE_CELLS; i++) {
        guint32 value = cg_pspace_load(pspace, debugger->inspected, i);
        gboolean changed = before && value != cg_pspace_load(before, debugger->inspected, i);
        if (i > 0 && value == 0 && !changed)
            continue;
        g_string_append_printf(markup, changed ? "<b>[%u]=%d</b>  " : "[%u]=%d  ", i,
                               cg_field_signed(value, rules->core_size));
        shown++;
    }
    g_string_append(markup, shown < MAX_PSPACE_CELLS ? "</tt>\n\n" : "…</tt>\n\n");
}

char *cg_pspace_markup(CgDebugger *debugger)
{
    const CgReplay *replay = debugger->replay;
    const char *name = debugger->names[debugger->inspected];
    guint round = cg_replay_round(replay);
    GString *markup = g_string_new(NULL);
    append_text(markup, "span",
                cg_phrase("{name}, now in round {round}", "name", cg_text(name), "round",
                          cg_integer(round)));
    append_cells(markup, debugger, cg_stepper_pspace(cg_replay_stepper(replay)),
                 cg_replay_earlier_pspace(replay, 1));
    for (guint ago = 1; cg_replay_earlier_pspace(replay, ago); ago++) {
        append_text(markup, "span",
                    cg_phrase("After round {round}", "round", cg_integer(round - ago)));
        append_cells(markup, debugger, cg_replay_earlier_pspace(replay, ago),
                     cg_replay_earlier_pspace(replay, ago + 1));
    }
    if (!cg_warrior_reads_pspace(cg_replay_warrior(replay, debugger->inspected)))
        append_text(
            markup, "small",
            cg_phrase("{name} has no LDP, so it never reads P-space.", "name", cg_text(name)));
    append_text(markup, "small",
                cg_phrase("Cell 0 holds the last result: 0 for a loss, or else the number of "
                          "survivors. Cells not shown are 0."));
    return g_string_free(markup, FALSE);
}
