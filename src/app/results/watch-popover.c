#include "app/results/watch-popover.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "studies/facts.h"
#include "studies/tune/tune.h"

#include <glib/gi18n.h>

#define WIDTH 360
#define MAX_LIST_HEIGHT 230

struct _CgWatchPopover {
    GtkPopover parent;
    CgStore *store;
    CgRun *run;
    GPtrArray *warriors; /* CgSource, borrowed */
    GPtrArray *opponents;
    CgSourceList winner; /* of a tuning run, once there is one */
    GCancellable *searching;
    GtkDropDown *warrior;
    GtkDropDown *hill;
    GtkToggleButton *outcomes[CG_OUTCOME_WIN + 1];
    GtkSpinButton *from;
    GtkWidget *status;
};

G_DEFINE_FINAL_TYPE(CgWatchPopover, cg_watch_popover, GTK_TYPE_POPOVER)

static void add_readable(GPtrArray *readable, const CgSourceList *sources)
{
    for (guint i = 0; i < sources->items->len; i++) {
        CgSource *source = g_ptr_array_index(sources->items, i);
        if (source->text)
            g_ptr_array_add(readable, source);
    }
}

static GListModel *names_of(CgWatchPopover *self, const GPtrArray *sources)
{
    g_autoptr(GHashTable) known = cg_result_names_by_file(cg_run_get_result(self->run));
    GtkStringList *names = gtk_string_list_new(NULL);
    for (guint i = 0; i < sources->len; i++) {
        const CgSource *source = g_ptr_array_index(sources, i);
        const CgValue *name = g_hash_table_lookup(known, source->file);
        gtk_string_list_take(names, name ? cg_value_render(name)
                                         : g_filename_display_basename(source->file));
    }
    return G_LIST_MODEL(names);
}

static void stop_searching(CgWatchPopover *self)
{
    g_cancellable_cancel(self->searching);
    g_clear_object(&self->searching);
}

static const CgSource *chosen_warrior(CgWatchPopover *self)
{
    return g_ptr_array_index(self->warriors, gtk_drop_down_get_selected(self->warrior));
}

static guint32 count_rounds(CgWatchPopover *self)
{
    return cg_result_pairing_rounds(cg_run_get_result(self->run), cg_run_get_experiment(self->run),
                                    chosen_warrior(self)->file);
}

static void limit_rounds(CgWatchPopover *self)
{
    gtk_spin_button_set_range(self->from, 1, MAX(1, count_rounds(self)));
}

static void on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CgFoundRound) found = cg_round_search_finish(result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    CgWatchPopover *self = data;
    if (!found) {
        g_autofree char *reason = cg_text_printable(error->message);
        cg_paragraph_set(self->status, reason);
        return;
    }
    /* The same choice then leads to the next such round. */
    gtk_spin_button_set_value(self->from, (found->number + 1) % MAX(1, count_rounds(self)) + 1);
    cg_popover_close(GTK_POPOVER(self));
    g_signal_emit_by_name(self, "found", found);
}

static void on_opponent_chosen(CgWatchPopover *self, guint opponent)
{
    const CgExperiment *experiment = cg_run_get_experiment(self->run);
    guint hill = gtk_drop_down_get_selected(self->hill);
    CgRoundQuery query = {
        .hill = hill > 0 ? g_ptr_array_index(experiment->more_hills, hill - 1) : NULL,
        .warrior = chosen_warrior(self),
        .opponent = g_ptr_array_index(self->opponents, opponent),
        .from = cg_number_entry_get(self->from) - 1,
        .n_rounds = count_rounds(self),
    };
    while (!gtk_toggle_button_get_active(self->outcomes[query.outcome]))
        query.outcome++;
    stop_searching(self);
    self->searching = g_cancellable_new();
    cg_paragraph_set(self->status, _("Looking for the round…"));
    cg_round_search_async(experiment, &query, self->store, self->searching, on_searched, self);
}

static void offer_winner(CgWatchPopover *self)
{
    const CgResult *result = cg_run_get_result(self->run);
    if (self->winner.items->len > 0 || !cg_tune_has_winner(result))
        return;
    const CgSource *original = g_ptr_array_index(self->warriors, 0);
    g_autofree char *source =
        cg_tune_apply(result, original->text, &cg_run_get_experiment(self->run)->rules, NULL);
    if (!source)
        return;
    cg_source_list_add_text(&self->winner, original->file, source);
    add_readable(self->warriors, &self->winner);
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->warrior)),
                           _("The winner"));
    gtk_drop_down_set_selected(self->warrior, 1);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->warrior)), TRUE);
}

static void show(GtkWidget *widget)
{
    CgWatchPopover *self = CG_WATCH_POPOVER(widget);
    offer_winner(self);
    limit_rounds(self);
    cg_paragraph_set(self->status, _("Choose the opponent"));
    GTK_WIDGET_CLASS(cg_watch_popover_parent_class)->show(widget);
}

static void unmap(GtkWidget *widget)
{
    stop_searching(CG_WATCH_POPOVER(widget));
    GTK_WIDGET_CLASS(cg_watch_popover_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(CG_WATCH_POPOVER(object)->warriors);
    g_ptr_array_unref(CG_WATCH_POPOVER(object)->opponents);
    cg_source_list_clear(&CG_WATCH_POPOVER(object)->winner);
    G_OBJECT_CLASS(cg_watch_popover_parent_class)->finalize(object);
}

static void cg_watch_popover_class_init(CgWatchPopoverClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->show = show;
    GTK_WIDGET_CLASS(class)->unmap = unmap;
    g_signal_new("found", CG_TYPE_WATCH_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void cg_watch_popover_init(CgWatchPopover *self)
{
    self->warriors = g_ptr_array_new();
    self->opponents = g_ptr_array_new();
    cg_source_list_init(&self->winner);
}

static GtkWidget *append_field(GtkWidget *column, const char *title, gpointer control)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                               "hexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(line), control);
    gtk_box_append(GTK_BOX(column), line);
    return line;
}

/* Takes @names. A chooser with nothing to choose is hidden. */
static GtkDropDown *append_chooser(GtkWidget *column, const char *title, GListModel *names)
{
    GtkDropDown *chooser = cg_chooser_new(title);
    gtk_drop_down_set_model(chooser, names);
    gtk_widget_set_visible(append_field(column, title, chooser),
                           g_list_model_get_n_items(names) > 1);
    g_object_unref(names);
    return chooser;
}

static GListModel *hills_of(const CgExperiment *experiment)
{
    const CgHill *first = cg_hill_for_rules(&experiment->rules);
    GtkStringList *names = gtk_string_list_new(NULL);
    gtk_string_list_append(names, first ? first->name : _("Your own rules"));
    for (guint i = 0; i < experiment->more_hills->len; i++)
        gtk_string_list_append(names, ((const CgHill *)experiment->more_hills->pdata[i])->name);
    return G_LIST_MODEL(names);
}

static GtkWidget *outcomes_new(CgWatchPopover *self)
{
    const char *labels[] = {_("Any Round"), _("Lost"), _("Tied"), _("Won")};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "linked");
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
        self->outcomes[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", labels[i], "hexpand",
                                         TRUE, "group", self->outcomes[0], "active", i == 0, NULL);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->outcomes[i]));
    }
    return box;
}

static GtkWidget *opponents_new(CgWatchPopover *self)
{
    GtkWidget *list = cg_name_list_new(names_of(self, self->opponents), _("Against"));
    cg_connect(list, "activate", on_opponent_chosen, self);
    GtkWidget *scroller = cg_list_scroller_new(list);
    g_object_set(scroller, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                 "max-content-height", MAX_LIST_HEIGHT, NULL);
    return scroller;
}

static void find_sources(CgWatchPopover *self, const CgExperiment *experiment)
{
    add_readable(self->warriors, &experiment->warriors);
    add_readable(self->opponents, &experiment->opponents);
    if (g_str_equal(experiment->kind, "duel") && self->warriors->len == 2)
        g_ptr_array_add(self->opponents, g_ptr_array_steal_index(self->warriors, 1));
    else if (self->opponents->len == 0 || experiment->round_robin)
        add_readable(self->opponents, &experiment->warriors);
}

GtkWidget *cg_watch_popover_new(CgStore *store, CgRun *run)
{
    CgWatchPopover *self = g_object_new(CG_TYPE_WATCH_POPOVER, NULL);
    self->store = store;
    self->run = run;
    find_sources(self, cg_run_get_experiment(run));

    GtkWidget *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 8, "width-request", WIDTH, NULL);
    cg_widget_set_margins(column, 6, 6);
    gtk_box_append(GTK_BOX(column), outcomes_new(self));
    self->warrior = append_chooser(column, _("Warrior"), names_of(self, self->warriors));
    self->hill = append_chooser(column, _("Hill"), hills_of(cg_run_get_experiment(run)));
    self->from = cg_number_entry_new(_("From round"), 1, CG_MAX_ROUNDS);
    append_field(column, _("From round"), self->from);
    if (cg_run_get_result(run)->evidence)
        gtk_drop_down_set_selected(self->warrior, self->warriors->len - 1);
    cg_connect(self->warrior, "notify::selected", limit_rounds, self);
    /* One line that is always there, because GTK closes a popover that outgrows its surface. */
    self->status = cg_row_label_new(NULL);
    g_object_set(self->status, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(self->status, "heading");
    gtk_box_append(GTK_BOX(column), self->status);
    gtk_box_append(GTK_BOX(column), opponents_new(self));
    gtk_popover_set_child(GTK_POPOVER(self), column);
    return GTK_WIDGET(self);
}
