#include "app/battle/inspector.h"

#include "app/battle/cell-pane.h"
#include "app/battle/debug-dialogs.h"
#include "app/battle/labels.h"
#include "app/battle/listings.h"
#include "app/battle/row-list.h"
#include "app/battle/source-pane.h"
#include "app/battle/watch-list.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_QUEUE_ROWS 10000
#define INDEX_KEY "cg-index"

struct _CgInspector {
    GtkBox parent_instance;
    CgDebugger *debugger;

    GtkWidget *note;
    GtkLabel *note_text;
    GtkButton *why;
    GtkWidget *to_death;
    GtkWidget *to_self_hit;
    GtkWidget *search_buttons;

    GtkNotebook *pages;
    CgSourcePane *source;
    GtkLabel *queue_caption;
    CgRowList *queue;
    GtkLabel *pspace;
    GtkListBox *breakpoints;
    GtkMenuButton *add_breakpoint;
    CgWatchList *watches;
    CgRowList *standings;

    CgCellPane *cell;
};

G_DEFINE_FINAL_TYPE(CgInspector, cg_inspector, GTK_TYPE_BOX)

/* NULL if there is nothing to tell. @dead is a warrior that has died by now, or -1. */
static CgValue *compose_note(CgDebugger *debugger, int dead)
{
    const CgReplay *replay = debugger->replay;
    if (cg_replay_hit(replay))
        return cg_narrate_hit(replay, debugger->matchup);
    if (debugger->explaining)
        return cg_narrate_cause(replay, debugger->inspected, debugger->names);
    if (cg_replay_n_warriors(replay) == 1)
        return cg_narrate_solitude(replay, debugger->names);
    return dead >= 0 ? cg_narrate_death(replay, dead, debugger->names) : NULL;
}

static void show_note(CgInspector *self)
{
    CgDebugger *debugger = self->debugger;
    const CgReplay *replay = debugger->replay;
    int victim = cg_debugger_victim(debugger);
    gboolean alone = cg_replay_n_warriors(replay) == 1;
    gboolean has_died =
        victim >= 0 && cg_stepper_process_count(cg_replay_stepper(replay), victim) == 0;
    CgValue *note = compose_note(debugger, has_died ? victim : -1);
    if (debugger->remark && !debugger->explaining)
        note = cg_sentences(cg_value_ref(debugger->remark), note ? note : cg_text(""));
    gtk_widget_set_visible(self->note, note != NULL);
    cg_label_show_value(self->note_text, note);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->note_text), gtk_label_get_text(self->note_text));

    gboolean asks = !debugger->explaining && victim >= 0 && (has_died || alone);
    gboolean hits = alone && cg_replay_fate(replay, 0)->self_hit.step > 0;
    gtk_button_set_label(self->why, victim == 0 ? _("Why Did I Die?") : _("Why Did It Die?"));
    gtk_widget_set_visible(GTK_WIDGET(self->why), asks);
    gtk_widget_set_visible(self->to_death, debugger->explaining);
    gtk_widget_set_visible(self->to_self_hit, hits);
    gtk_widget_set_visible(self->search_buttons, debugger->remark != NULL);
    gtk_widget_set_visible(gtk_widget_get_parent(self->to_death),
                           asks || hits || debugger->explaining || debugger->remark);
}

static void show_pages(CgInspector *self)
{
    CgDebugger *debugger = self->debugger;
    if (!debugger || !debugger->replay)
        return;
    if (gtk_widget_get_mapped(GTK_WIDGET(self->queue))) {
        guint32 count =
            cg_stepper_process_count(cg_replay_stepper(debugger->replay), debugger->inspected);
        cg_label_show_value(self->queue_caption, cg_describe_queue(debugger));
        cg_row_list_show(self->queue, MIN(count, MAX_QUEUE_ROWS));
    }
    if (gtk_widget_get_mapped(GTK_WIDGET(self->pspace))) {
        g_autofree char *markup = cg_pspace_markup(debugger);
        if (!g_str_equal(markup, gtk_label_get_label(self->pspace)))
            gtk_label_set_markup(self->pspace, markup);
    }
    if (gtk_widget_get_mapped(GTK_WIDGET(self->standings)))
        cg_row_list_show(self->standings, cg_replay_n_warriors(debugger->replay));
}

static void refresh(CgInspector *self)
{
    if (!self->debugger->replay)
        return;
    show_note(self);
    show_pages(self);
}

static void follow_row(CgInspector *self, guint row)
{
    CgDebugger *debugger = self->debugger;
    const CgInstant *now = cg_replay_instant(debugger->replay);
    if (row >= cg_stepper_process_count(now->stepper, debugger->inspected))
        return;
    guint32 id = cg_instant_process(now, debugger->inspected, row).id;
    cg_core_view_select(debugger->core, -1);
    cg_playback_follow(debugger->playback, debugger->inspected,
                       id == cg_playback_get_followed(debugger->playback) ? 0 : id);
}

static void inspect_row(CgInspector *self, guint row)
{
    cg_debugger_inspect(self->debugger, row);
}

static void remove_breakpoint(CgInspector *self, GObject *button)
{
    guint index = GPOINTER_TO_UINT(g_object_get_data(button, INDEX_KEY));
    gtk_widget_grab_focus(GTK_WIDGET(self->add_breakpoint));
    cg_debugger_remove_breakpoint(self->debugger, index);
}

/* The rows are made anew after the edit, so the focus leaves them first. */
static void edit_breakpoint(CgInspector *self, GtkListBoxRow *row)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->debugger->core));
    cg_debugger_edit_breakpoint(self->debugger, gtk_list_box_row_get_index(row));
}

static GtkWidget *new_breakpoint_row(CgInspector *self, guint index)
{
    const CgBreakpoint *breakpoint =
        &g_array_index(self->debugger->breakpoints, CgBreakpoint, index);
    g_autofree char *title =
        cg_value_take_text(cg_narrate_breakpoint(breakpoint, self->debugger->matchup));
    g_autofree char *removal = g_strdup_printf(_("Remove “%s”"), title);
    GtkWidget *button = cg_row_button_new("window-close-symbolic", removal);
    g_object_set_data(G_OBJECT(button), INDEX_KEY, GUINT_TO_POINTER(index));
    cg_connect(button, "clicked", remove_breakpoint, self);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(box), cg_row_label_new(title));
    gtk_box_append(GTK_BOX(box), button);
    return g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", title, NULL);
}

static void list_breakpoints(CgInspector *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->breakpoints, 0));)
        gtk_list_box_remove(self->breakpoints, GTK_WIDGET(row));
    for (guint i = 0; i < self->debugger->breakpoints->len; i++)
        gtk_list_box_append(self->breakpoints, new_breakpoint_row(self, i));
}

static void on_loaded(CgInspector *self)
{
    CgReplay *replay = self->debugger->replay;
    GtkWidget *standings = GTK_WIDGET(self->standings);
    gboolean melee = replay && cg_replay_n_warriors(replay) > 2;
    gboolean is_new = melee && !gtk_widget_get_visible(standings);
    /* Or the focus would go from a vanishing row to some button, which Space would then press. */
    if (replay && gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus(GTK_WIDGET(self->debugger->core));
    cg_row_list_show(self->queue, 0);
    cg_row_list_show(self->standings, 0);
    gtk_widget_set_visible(GTK_WIDGET(self), replay != NULL);
    if (!melee && gtk_widget_get_child_visible(standings))
        gtk_notebook_set_current_page(self->pages, 0);
    gtk_widget_set_visible(standings, melee);
    if (is_new)
        gtk_notebook_set_current_page(self->pages, gtk_notebook_page_num(self->pages, standings));
}

void cg_inspector_attach(CgInspector *self, CgDebugger *debugger, GMenuModel *breakpoint_menu)
{
    self->debugger = g_object_ref(debugger);
    gtk_menu_button_set_menu_model(self->add_breakpoint, breakpoint_menu);
    cg_source_pane_attach(self->source, debugger);
    cg_watch_list_attach(self->watches, debugger);
    cg_cell_pane_attach(self->cell, debugger, breakpoint_menu);
    cg_row_list_set_up(self->queue, _("Process Queue"), _("Cycle\tProcess\tCell\tInstruction"),
                       (const int[]){6, 13, 18, 0}, cg_queue_row_markup, debugger);
    cg_row_list_set_up(self->standings, _("Standings"), _("Warrior\tProcesses\tW–T–L"),
                       (const int[]){14, 25, 0}, cg_standing_row_markup, debugger);
    cg_connect(debugger, "loaded", on_loaded, self);
    cg_connect(debugger, "changed", refresh, self);
    cg_connect(debugger, "breakpoints-changed", list_breakpoints, self);
    cg_connect(adw_style_manager_get_default(), "notify::dark", show_pages, self);
}

void cg_inspector_turn_page(CgInspector *self)
{
    int page = gtk_notebook_get_current_page(self->pages);
    gtk_notebook_next_page(self->pages);
    if (gtk_notebook_get_current_page(self->pages) == page)
        gtk_notebook_set_current_page(self->pages, 0);
    page = gtk_notebook_get_current_page(self->pages);
    /* The watches begin with an entry, which would take the next V. */
    GtkWidget *child = gtk_notebook_get_nth_page(self->pages, page);
    if (child == GTK_WIDGET(self->watches))
        gtk_widget_grab_focus(GTK_WIDGET(self->pages));
    else
        gtk_widget_child_focus(child, GTK_DIR_TAB_FORWARD);
}

void cg_inspector_toggle_line(CgInspector *self)
{
    gtk_notebook_set_current_page(self->pages, 0);
    cg_source_pane_toggle_breakpoint(self->source);
}

guint32 cg_inspector_get_line(CgInspector *self)
{
    return cg_source_pane_get_line(self->source);
}

void cg_inspector_watch_cell(CgInspector *self)
{
    gtk_notebook_set_current_page(self->pages,
                                  gtk_notebook_page_num(self->pages, GTK_WIDGET(self->watches)));
    cg_watch_list_add_cell(self->watches);
}

static void cg_inspector_dispose(GObject *object)
{
    CgInspector *self = CG_INSPECTOR(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_INSPECTOR);
    G_OBJECT_CLASS(cg_inspector_parent_class)->dispose(object);
    g_clear_object(&self->debugger);
}

static void cg_inspector_class_init(CgInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_inspector_dispose;
    g_type_ensure(CG_TYPE_CELL_PANE);
    g_type_ensure(CG_TYPE_WATCH_LIST);
    g_type_ensure(CG_TYPE_ROW_LIST);
    g_type_ensure(CG_TYPE_SOURCE_PANE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, CgInspector, note);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, note_text);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, why);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, to_death);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, to_self_hit);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, pages);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, source);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, queue_caption);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, queue);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, pspace);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, breakpoints);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, add_breakpoint);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, standings);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, cell);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, watches);
    gtk_widget_class_bind_template_child(widget_class, CgInspector, search_buttons);
    gtk_widget_class_bind_template_callback(widget_class, show_pages);
    gtk_widget_class_bind_template_callback(widget_class, edit_breakpoint);
    gtk_widget_class_bind_template_callback(widget_class, follow_row);
    gtk_widget_class_bind_template_callback(widget_class, inspect_row);
}

static void cg_inspector_init(CgInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
