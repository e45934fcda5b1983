#include "app/results/watch-popover.h"

#include "app/widgets/background.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "studies/facts.h"
#include "studies/tune/tune.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

struct _CgWatchPopover {
    GtkPopover parent;
    CgStore *store;
    CgRun *run;
    GPtrArray *warriors; /* CgSource, borrowed */
    GPtrArray *opponents;
    CgSourceList winner; /* of a search, once there is one */
    GCancellable *searching;
    GtkDropDown *warrior;
    GtkDropDown *hill;
    GtkWidget *any_round; /* the first of the toggles for an outcome */
    GtkSpinButton *from;
    GtkWidget *status;
    GtkWidget *list;
    GtkStringList *opponent_names;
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

static void add_names(CgWatchPopover *self, GtkStringList *names, const GPtrArray *sources)
{
    g_autoptr(GHashTable) known = cg_result_names_by_file(cg_run_get_result(self->run));
    for (guint i = 0; i < sources->len; i++) {
        const CgSource *source = g_ptr_array_index(sources, i);
        const CgValue *name = g_hash_table_lookup(known, source->file);
        gtk_string_list_take(names, name ? cg_value_render(name)
                                         : g_filename_display_basename(source->file));
    }
}

static GtkStringList *choices_of(GtkDropDown *chooser)
{
    return GTK_STRING_LIST(gtk_drop_down_get_model(chooser));
}

static void show_if_a_choice(GtkDropDown *chooser)
{
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(chooser)),
                           g_list_model_get_n_items(gtk_drop_down_get_model(chooser)) > 1);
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

/* It has copies of all that the popover may take with it. */
typedef struct {
    CgExperiment *experiment;
    CgSourceList pair;
    CgRoundQuery query;
    CgStore *store;
    CgFoundRound *found;
    GError *error;
} Search;

static void free_search(gpointer data)
{
    Search *search = data;
    cg_experiment_free(search->experiment);
    cg_source_list_clear(&search->pair);
    cg_store_unref(search->store);
    g_clear_pointer(&search->found, cg_found_round_free);
    g_clear_error(&search->error);
    g_free(search);
}

static void find(gpointer data)
{
    Search *search = data;
    CgRoundQuery query = search->query;
    query.warrior = g_ptr_array_index(search->pair.items, 0);
    query.opponent = g_ptr_array_index(search->pair.items, 1);
    search->found = cg_find_round(search->experiment, &query, cg_store_rounds(search->store),
                                  g_cancellable_get_current(), &search->error);
}

static void on_searched(gpointer owner, gpointer data)
{
    CgWatchPopover *self = owner;
    const Search *search = data;
    const CgFoundRound *found = search->found;
    if (!found) {
        g_autofree char *reason = cg_text_printable(search->error->message);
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
    for (GtkWidget *toggle = self->any_round;
         !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle));
         toggle = gtk_widget_get_next_sibling(toggle))
        query.outcome++;
    cg_paragraph_set(self->status, _("Looking for the round…"));
    Search *search = g_new(Search, 1);
    *search = (Search){cg_experiment_copy(experiment), .query = query,
                       .store = cg_store_ref(self->store)};
    cg_source_list_init(&search->pair);
    cg_source_list_add_text(&search->pair, query.warrior->file, query.warrior->text);
    cg_source_list_add_text(&search->pair, query.opponent->file, query.opponent->text);
    cg_in_background_cancellable(self, &self->searching, find, on_searched, search, free_search);
}

static void offer_winner(CgWatchPopover *self)
{
    const CgResult *result = cg_run_get_result(self->run);
    if (self->winner.items->len > 0 || !cg_result_has_winner(result))
        return;
    const CgSource *original = self->warriors->len > 0 ? self->warriors->pdata[0] : NULL;
    g_autofree char *source =
        original && cg_result_is_tuning(result)
            ? cg_tune_apply(result, original->text, &cg_run_get_experiment(self->run)->rules, NULL)
            : g_strdup(cg_result_best_source(result));
    if (!source)
        return;
    cg_source_list_add_text(&self->winner, original ? original->file : _("Evolved warrior"),
                            source);
    add_readable(self->warriors, &self->winner);
    gtk_string_list_append(choices_of(self->warrior), _("The winner"));
    gtk_drop_down_set_selected(self->warrior, self->warriors->len - 1);
}

static void show(GtkWidget *widget)
{
    CgWatchPopover *self = CG_WATCH_POPOVER(widget);
    offer_winner(self);
    show_if_a_choice(self->warrior);
    show_if_a_choice(self->hill);
    limit_rounds(self);
    cg_paragraph_set(self->status, _("Choose the opponent"));
    GTK_WIDGET_CLASS(cg_watch_popover_parent_class)->show(widget);
}

static void unmap(GtkWidget *widget)
{
    g_cancellable_cancel(CG_WATCH_POPOVER(widget)->searching);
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
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->show = show;
    widget_class->unmap = unmap;
    g_signal_new("found", CG_TYPE_WATCH_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/results-watch.ui");
    gtk_widget_class_bind_template_child(widget_class, CgWatchPopover, any_round);
    gtk_widget_class_bind_template_child(widget_class, CgWatchPopover, warrior);
    gtk_widget_class_bind_template_child(widget_class, CgWatchPopover, hill);
    gtk_widget_class_bind_template_child(widget_class, CgWatchPopover, from);
    gtk_widget_class_bind_template_child(widget_class, CgWatchPopover, status);
    gtk_widget_class_bind_template_child(widget_class, CgWatchPopover, list);
    gtk_widget_class_bind_template_child(widget_class, CgWatchPopover, opponent_names);
    gtk_widget_class_bind_template_callback(widget_class, limit_rounds);
    gtk_widget_class_bind_template_callback(widget_class, on_opponent_chosen);
}

static void cg_watch_popover_init(CgWatchPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_list_leave_on_tab(self->list);
    self->warriors = g_ptr_array_new();
    self->opponents = g_ptr_array_new();
    cg_source_list_init(&self->winner);
}

static void add_hills(GtkStringList *names, const CgExperiment *experiment)
{
    const CgHill *first = cg_hill_for_rules(&experiment->rules);
    gtk_string_list_append(names, first ? first->name : _("Your own rules"));
    for (guint i = 0; i < experiment->more_hills->len; i++)
        gtk_string_list_append(names, ((const CgHill *)experiment->more_hills->pdata[i])->name);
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
    add_names(self, choices_of(self->warrior), self->warriors);
    add_names(self, self->opponent_names, self->opponents);
    add_hills(choices_of(self->hill), cg_run_get_experiment(run));
    if (cg_run_get_result(run)->evidence)
        gtk_drop_down_set_selected(self->warrior, self->warriors->len - 1);
    return GTK_WIDGET(self);
}
