#include "app/battle/debug-dialogs.h"

#include "app/battle/labels.h"
#include "app/battle/transport.h"
#include "app/widgets/table-view.h"
#include "app/widgets/widgets.h"
#include "asm/assembler.h"

#include <glib/gi18n.h>

#define MAX_TABLE_ROWS 128

typedef struct {
    CgDebugger *debugger;
    CgQuestion question;
    guint32 cell;
    AdwMessageDialog *dialog;
    GtkEditable *entry;
    GtkLabel *remark;

    /* The answer as last read. */
    guint32 number;
    CgInstruction instruction;
} Prompt;

static const struct {
    const char *heading;
    const char *verb;
    const char *field;
} wordings[] = {
    [CG_ASK_CYCLE_TO_VISIT] = {N_("Go to Cycle"), N_("_Go"), N_("Cycle")},
    [CG_ASK_CYCLE_TO_BREAK_AT] = {N_("Break at Cycle"), N_("_Add"), N_("Cycle")},
    [CG_ASK_CELL_TO_SELECT] = {N_("Go to Cell"), N_("_Go"), N_("Address")},
    [CG_ASK_INSTRUCTION] = {N_("Edit Cell"), N_("_Set"), N_("Instruction")},
};

/* Each of these readers also says what it makes of the text, or what it wants instead. */
static gboolean read_instruction(Prompt *prompt, const char *text, CgValue **remark)
{
    CgRules rules = *cg_replay_rules(prompt->debugger->replay);
    rules.dialect = CG_DIALECT_94; /* in which the core is shown, whatever the hill */
    g_autoptr(CgAssembly) assembly = cg_assemble(text, &rules);
    const CgDiagnostic *fault = cg_assembly_first_error(assembly);
    if (fault || assembly->warrior->length != 1) {
        *remark = fault && *text ? cg_text(fault->message)
                                 : cg_phrase("Enter one instruction, such as MOV.I $0, $1.");
        return FALSE;
    }
    prompt->instruction = assembly->warrior->code[0];
    g_autofree char *read = cg_instruction_to_string(&prompt->instruction, rules.core_size);
    *remark = cg_phrase("Cell {cell} becomes {instruction}, and the round goes on from there. "
                        "Restarting the round takes this back.",
                        "cell", cg_address_value(prompt->cell), "instruction", cg_text(read));
    return TRUE;
}

static gboolean read_number(Prompt *prompt, const char *text, CgValue **remark)
{
    const CgRules *rules = cg_replay_rules(prompt->debugger->replay);
    gint64 size = rules->core_size, number = 0;
    if (prompt->question == CG_ASK_CELL_TO_SELECT) {
        *remark = cg_phrase("From 0 to {last}. A negative address counts back from the end.",
                            "last", cg_address_value(size - 1));
        gboolean valid = g_ascii_string_to_signed(text, 10, -size, size - 1, &number, NULL);
        prompt->number = (number + size) % size;
        return valid;
    }
    gint64 first = prompt->question == CG_ASK_CYCLE_TO_BREAK_AT;
    *remark = cg_phrase("From {first} to {last}.", "first", cg_integer(first), "last",
                        cg_address_value(rules->max_cycles));
    gboolean valid = g_ascii_string_to_signed(text, 10, first, rules->max_cycles, &number, NULL);
    prompt->number = number;
    return valid;
}

static void read_answer(Prompt *prompt)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(prompt->entry)));
    CgValue *remark = NULL;
    gboolean valid = prompt->question == CG_ASK_INSTRUCTION
                         ? read_instruction(prompt, text, &remark)
                         : read_number(prompt, text, &remark);
    cg_label_show_value(prompt->remark, remark);
    adw_message_dialog_set_response_enabled(prompt->dialog, "accept", valid);
    cg_widget_set_class(prompt->entry, "error", !valid && *text);
}

static void accept(Prompt *prompt)
{
    CgDebugger *debugger = prompt->debugger;
    switch (prompt->question) {
    case CG_ASK_CYCLE_TO_VISIT:
        cg_playback_seek(debugger->playback, CG_AT_CYCLE(prompt->number));
        break;
    case CG_ASK_CYCLE_TO_BREAK_AT:
        cg_debugger_set_breakpoint(debugger, (CgBreakpoint){CG_BREAK_CYCLE, 0, prompt->number},
                                   TRUE);
        break;
    case CG_ASK_CELL_TO_SELECT:
        cg_core_view_select(debugger->core, (int)prompt->number);
        gtk_widget_grab_focus(GTK_WIDGET(debugger->core));
        break;
    case CG_ASK_INSTRUCTION:
        cg_replay_set_cell(debugger->replay, prompt->cell, &prompt->instruction);
        cg_playback_pause(debugger->playback);
        cg_core_view_select(debugger->core, (int)prompt->cell);
        break;
    }
}

static void free_prompt(gpointer data)
{
    Prompt *prompt = data;
    g_object_unref(prompt->debugger);
    g_free(prompt);
}

static void present(CgDebugger *debugger, GtkWidget *parent, GtkWindow *dialog)
{
    cg_playback_pause(debugger->playback);
    g_object_set(dialog, "transient-for", gtk_widget_get_root(parent), "modal", TRUE,
                 "destroy-with-parent", TRUE, NULL);
    cg_connect(debugger, "loaded", gtk_window_destroy, dialog);
    gtk_window_present(dialog);
}

static GtkWidget *new_answer_box(Prompt *prompt)
{
    prompt->entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "name", "answer", NULL);
    gtk_widget_add_css_class(GTK_WIDGET(prompt->entry), "monospace");
    gtk_accessible_update_property(GTK_ACCESSIBLE(prompt->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(wordings[prompt->question].field), -1);
    prompt->remark = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "max-width-chars", 34, "width-chars", 34, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(prompt->remark), "dim-label");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(prompt->entry));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(prompt->remark));
    return box;
}

void cg_debugger_ask(CgDebugger *debugger, GtkWidget *parent, CgQuestion question)
{
    Prompt *prompt = g_new(Prompt, 1);
    *prompt = (Prompt){g_object_ref(debugger), question, cg_debugger_cell(debugger)};
    GtkWidget *dialog = adw_message_dialog_new(NULL, _(wordings[question].heading), NULL);
    prompt->dialog = ADW_MESSAGE_DIALOG(dialog);
    g_object_set_data_full(G_OBJECT(dialog), "prompt", prompt, free_prompt);
    adw_message_dialog_add_responses(prompt->dialog, "close", _("_Cancel"), "accept",
                                     _(wordings[question].verb), NULL);
    adw_message_dialog_set_response_appearance(prompt->dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(prompt->dialog, "accept");
    adw_message_dialog_set_extra_child(prompt->dialog, new_answer_box(prompt));
    if (question == CG_ASK_INSTRUCTION) {
        const CgInstant *now = cg_replay_instant(debugger->replay);
        g_autofree char *text =
            cg_instruction_to_string(&cg_stepper_core(now->stepper)[prompt->cell], now->core_size);
        gtk_editable_set_text(prompt->entry, text);
    }
    read_answer(prompt);
    g_signal_connect_swapped(prompt->entry, "changed", G_CALLBACK(read_answer), prompt);
    g_signal_connect_swapped(dialog, "response::accept", G_CALLBACK(accept), prompt);
    present(debugger, parent, GTK_WINDOW(dialog));
    gtk_widget_grab_focus(GTK_WIDGET(prompt->entry));
}

static void add_counts(CgTable *table, const CgRecording *recording, guint sample)
{
    cg_table_add(table, cg_integer(cg_recording_sample_cycle(recording, sample)));
    for (guint i = 0; i < cg_recording_frontier(recording)->n_warriors; i++)
        cg_table_add(table, cg_integer(cg_recording_sample_count(recording, sample, i)));
}

static void fill_counts(CgTable *table, CgDebugger *debugger)
{
    cg_table_add_column(table, "cycle", cg_phrase("Cycle"));
    for (guint i = 0; i < cg_replay_n_warriors(debugger->replay); i++) {
        g_autofree char *id = g_strdup_printf("warrior-%u", i);
        cg_table_add_column(table, id, cg_text(debugger->names[i]));
    }
    const CgRecording *recording = cg_replay_recording(debugger->replay);
    guint last = cg_recording_n_samples(recording) - 1;
    for (guint sample = 0; sample < last; sample += last / MAX_TABLE_ROWS + 1)
        add_counts(table, recording, sample);
    add_counts(table, recording, last);
}

void cg_debugger_show_counts(CgDebugger *debugger, GtkWidget *parent)
{
    g_autoptr(CgResult) result = cg_result_new("round");
    CgTable *table = cg_result_add_table(result, "processes",
                                         cg_phrase("Processes in round {round}", "round",
                                                   cg_integer(cg_replay_round(debugger->replay))));
    fill_counts(table, debugger);
    GtkWidget *view = GTK_WIDGET(cg_table_view_new(result, table));
    gtk_widget_add_css_class(view, "battle-counts");
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "title", _("Process Counts"), "titlebar",
                                     adw_header_bar_new(), "child", scroller, "default-width", 480,
                                     "default-height", 540, NULL);
    static const CgShortcut closing[] = {{"Escape|<Control>w", "window.close"}};
    cg_add_shortcuts(GTK_WIDGET(window), closing, G_N_ELEMENTS(closing));
    present(debugger, parent, window);
}
