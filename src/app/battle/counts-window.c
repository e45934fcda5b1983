#include "app/battle/debug-dialogs.h"

#include "app/battle/form.h"
#include "app/battle/transport.h"
#include "app/widgets/table-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_TABLE_ROWS 128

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

void cg_debugger_show_counts(CgDebugger *debugger)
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
    cg_debugger_present(debugger, window);
}
