#include "app/hills/hills-view.h"

#include "app/hills/new-hill-dialog.h"
#include "app/hills/standings-view.h"
#include "app/widgets/file-dialogs.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "store/hill-changes.h"
#include "store/hill-experiments.h"
#include "studies/describe.h"

#include <glib/gi18n.h>

/* Which halves the intervals. */
#define MORE_ROUNDS_FACTOR 4

struct _CgHillsView {
    AdwBin parent;
    CgWorkspace *workspace;
    CgOpenHill *open;
    gboolean showing; /* the widgets are being set, not edited */
    AdwToast *toast;  /* weak: the one that offers Undo */
    gint64 toast_hill;

    GtkStack *pages;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkToggleButton *as_field;
    GtkWidget *finding;
    GtkWidget *notes;
    GtkWidget *challenge;
    GtkWidget *verdict_buttons;
    CgStandingsView *standings;
    GtkWidget *summary;
    GtkWidget *progress;
    GtkWidget *stop;
    GtkWidget *play_more;
};

G_DEFINE_FINAL_TYPE(CgHillsView, cg_hills_view, ADW_TYPE_BIN)

static const char *name_of(const CgStoredHill *hill)
{
    return hill ? hill->name : NULL;
}

static gboolean is_field(CgHillsView *self, const CgStoredHill *hill)
{
    return g_strcmp0(name_of(cg_workspace_get_hill(self->workspace)), hill->name) == 0;
}

/* A hill whose founders still play for their places is not in the store yet. */
static void show_names(CgHillsView *self, const CgStoredHill *hill)
{
    const GPtrArray *entries = cg_open_hill_get_entries(self->open);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; entries && i < entries->len; i++)
        g_ptr_array_add(names, ((const CgHillEntry *)g_ptr_array_index(entries, i))->name);
    guint position = names->len;
    if (!g_ptr_array_find_with_equal_func(names, hill->name, g_str_equal, &position))
        g_ptr_array_add(names, hill->name);
    guint n_shown = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    gboolean same = n_shown == names->len;
    for (guint i = 0; same && i < n_shown; i++)
        same = g_str_equal(gtk_string_list_get_string(self->names, i), names->pdata[i]);
    if (!same)
        gtk_string_list_splice(self->names, 0, n_shown, (const char *const *)names->pdata);
    gtk_drop_down_set_selected(self->chooser, position);
}

static void append_sentences(GString *text, const GArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++) {
        const CgNamedValue *sentence = &g_array_index(sentences, CgNamedValue, i);
        g_autofree char *rendered = cg_value_render(sentence->value);
        /* The summary names the rules. */
        if (!g_str_equal(sentence->name, "hill"))
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", rendered);
    }
}

static void show_finding(CgHillsView *self, const CgStoredHill *hill, const CgResult *result)
{
    CgRun *run = cg_open_hill_get_run(self->open);
    const char *failure = run ? cg_run_get_failure(run) : NULL;
    gboolean is_challenged = cg_open_hill_is_challenged(self->open);
    gboolean is_current = result && (!is_challenged || (run && cg_run_get_result(run) == result));
    g_autoptr(CgValue) finding = failure      ? cg_phrase("This cannot be played.")
                                 : is_current ? cg_value_ref(result->finding)
                                              : cg_phrase("Playing the first rounds…");
    g_autoptr(GString) notes = g_string_new(failure);
    if (is_current && is_challenged && result->state == CG_RESULT_FINISHED &&
        !cg_stored_hill_has_room(hill, result)) {
        g_autoptr(CgValue) no_room = cg_describe_no_room(hill);
        g_autofree char *text = cg_value_render(no_room);
        g_string_append(notes, text);
    }
    if (is_current && !failure) {
        append_sentences(notes, result->notes);
        append_sentences(notes, result->warnings);
    }
    cg_paragraph_set_value(self->finding, finding);
    cg_paragraph_set(self->notes, notes->str);
}

static CgValue *describe_play(CgRun *run, const CgResult *result)
{
    if (run && !cg_run_is_running(run) && result == cg_run_get_result(run) && result &&
        result->state == CG_RESULT_FINISHED)
        return result->exact ? cg_phrase("exact")
                             : cg_plural("{n} round a pairing", "{n} rounds a pairing",
                                         cg_standings_rounds(result));
    g_autofree char *status = run ? cg_run_dup_status(run) : g_strdup(_("Starting…"));
    return cg_text(status);
}

static void show_progress(CgHillsView *self, const CgStoredHill *hill, const CgResult *result)
{
    CgRun *run = cg_open_hill_get_run(self->open);
    gboolean running = run && cg_run_is_running(run);
    guint n = hill->warriors.items->len;
    g_autoptr(CgValue) summary = cg_phrase(
        "{warriors} · rules: {hill} · {rounds}", "warriors",
        hill->size > 0 ? cg_plural("{count} of {n} place taken", "{count} of {n} places taken",
                                   hill->size, "count", cg_integer(n))
                       : cg_plural("{n} warrior", "{n} warriors", n),
        "hill", cg_describe_hill(&hill->rules), "rounds", describe_play(run, result));
    cg_paragraph_set_value(self->summary, summary);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  running ? cg_run_get_fraction(run) : 0);
    gtk_widget_set_opacity(self->progress, running ? 1 : 0);
    gtk_widget_set_visible(self->stop, running);
    gtk_widget_set_visible(self->play_more, !running && !(result && result->exact && n > 1));
}

/* The selected warrior's, unless that is the challenger. */
static const CgSource *selected_source(CgHillsView *self)
{
    const CgStanding *row = cg_standings_view_get_selected(self->standings);
    const CgStoredHill *hill = cg_open_hill_get(self->open);
    return row && hill && row->entry < hill->warriors.items->len
               ? g_ptr_array_index(hill->warriors.items, row->entry)
               : NULL;
}

static void enable(CgHillsView *self, const char *action, gboolean enabled)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), action, enabled);
}

static void update_actions(CgHillsView *self)
{
    const CgStoredHill *hill = cg_open_hill_get(self->open);
    gboolean settled = cg_open_hill_is_settled(self->open);
    gboolean selected = settled && selected_source(self);
    const char *const need_hill[] = {"hills.add-files", "hills.add-folder", "hills.export",
                                     "hills.delete",    "hills.play-more",  "hills.play-exactly",
                                     "hills.withdraw"};
    for (guint i = 0; i < G_N_ELEMENTS(need_hill); i++)
        enable(self, need_hill[i], settled);
    enable(self, "hills.new", settled || !hill);
    enable(self, "hills.challenge", settled && cg_workspace_get_current(self->workspace));
    enable(self, "hills.submit", cg_open_hill_can_submit(self->open));
    enable(self, "hills.undo", settled && hill->n_changes > 0);
    enable(self, "hills.measure", settled && hill->warriors.items->len > 0);
    enable(self, "hills.full-result", settled && cg_open_hill_get_run(self->open));
    enable(self, "hills.open-copy", selected);
    enable(self, "hills.battle", selected);
    enable(self, "hills.remove", selected);
    gtk_widget_set_sensitive(GTK_WIDGET(self->chooser), settled);
    gtk_widget_set_sensitive(GTK_WIDGET(self->as_field), settled);
}

static void refresh(CgHillsView *self)
{
    const CgStoredHill *hill = cg_open_hill_get(self->open);
    const CgResult *result = cg_open_hill_get_result(self->open);
    if (self->toast && !(cg_open_hill_is_settled(self->open) && hill->id == self->toast_hill))
        adw_toast_dismiss(self->toast);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    gtk_stack_set_visible_child_name(self->pages, hill ? "hill"
                                                  : cg_open_hill_get_entries(self->open)
                                                      ? "invitation"
                                                      : "reading");
    cg_standings_view_set(self->standings, result);
    update_actions(self);
    if (!hill)
        return;
    self->showing = TRUE;
    show_names(self, hill);
    gtk_toggle_button_set_active(self->as_field, is_field(self, hill));
    self->showing = FALSE;
    show_finding(self, hill, result);
    show_progress(self, hill, result);
    gtk_widget_set_visible(self->verdict_buttons, cg_open_hill_is_challenged(self->open));
    cg_widget_set_class(self->challenge, "suggested-action",
                        !cg_open_hill_is_challenged(self->open));
}

static void on_hill_chosen(CgHillsView *self)
{
    const char *name =
        gtk_string_list_get_string(self->names, gtk_drop_down_get_selected(self->chooser));
    if (!self->showing && name)
        cg_open_hill_load(self->open, name, NULL);
}

static void on_field_toggled(CgHillsView *self)
{
    if (self->showing)
        return;
    if (gtk_toggle_button_get_active(self->as_field))
        cg_workspace_choose_hill(self->workspace, cg_open_hill_get(self->open)->name);
    else
        cg_workspace_choose_field(self->workspace, NULL);
}

static void undo_from_toast(CgHillsView *self)
{
    cg_open_hill_undo(self->open);
}

static void offer_undo(CgHillsView *self, const char *news)
{
    AdwToast *toast = cg_toast_new(news);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    cg_connect(toast, "button-clicked", undo_from_toast, self);
    g_set_weak_pointer(&self->toast, toast);
    self->toast_hill = cg_open_hill_get(self->open)->id;
    adw_toast_overlay_add_toast(
        ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_TOAST_OVERLAY)),
        toast);
}

static void new_hill(CgHillsView *self)
{
    cg_new_hill_dialog_show(GTK_WIDGET(self), self->workspace, self->open);
}

static void challenge(CgHillsView *self)
{
    cg_open_hill_load(self->open, cg_open_hill_get(self->open)->name,
                      cg_workspace_get_current(self->workspace));
}

static void add_chosen(GFile *file, gpointer open)
{
    cg_open_hill_add(open, g_file_peek_path(file));
}

static void add_files(CgHillsView *self)
{
    cg_choose_warriors(GTK_WIDGET(self), _("Add Warriors"), add_chosen, self->open);
}

static void add_folder(CgHillsView *self)
{
    cg_choose_folder(GTK_WIDGET(self), _("Add a Folder of Warriors"), add_chosen, self->open);
}

static void export_to(GFile *folder, gpointer open)
{
    cg_open_hill_export(open, g_file_peek_path(folder));
}

static void export(CgHillsView *self)
{
    cg_choose_folder(GTK_WIDGET(self), _("Export the Hill’s Warriors"), export_to, self->open);
}

static void ask_to_delete(CgHillsView *self)
{
    g_autofree char *heading =
        g_strdup_printf(_("Delete the hill “%s”?"), cg_open_hill_get(self->open)->name);
    GtkWidget *question =
        cg_confirm_loss(GTK_WIDGET(self), heading,
                        _("Its copies of the warriors go with it, and this cannot be undone. The "
                          "files that they came from stay."),
                        _("_Delete"));
    cg_connect(question, "response::confirm", cg_open_hill_delete, self->open);
}

/* A run that was stopped carries on first. */
static void play_more(CgHillsView *self)
{
    CgRun *run = cg_open_hill_get_run(self->open);
    guint32 rounds = run ? cg_run_get_experiment(run)->rounds : 0;
    if (run && !cg_run_can_resume(run))
        rounds = MIN(MORE_ROUNDS_FACTOR * rounds, CG_MAX_ROUNDS);
    cg_open_hill_play(self->open, rounds);
}

static void play_exactly(CgHillsView *self)
{
    cg_open_hill_play(self->open, cg_case_count(&cg_open_hill_get(self->open)->rules));
}

static void show_full_result(CgHillsView *self)
{
    g_signal_emit_by_name(self->workspace, "start-measurement",
                          cg_run_get_experiment(cg_open_hill_get_run(self->open)));
}

static void measure(CgHillsView *self)
{
    const CgStoredHill *hill = cg_open_hill_get(self->open);
    CgDocument *document = cg_workspace_get_current(self->workspace);
    g_autoptr(CgExperiment) experiment = cg_experiment_new("score");
    g_autofree char *path = cg_hill_path(hill->name, NULL);
    experiment->rules = hill->rules;
    cg_store_add_hill_to_sources(NULL, &experiment->opponents, hill, path, NULL, NULL);
    if (document) {
        g_autofree char *file = cg_document_dup_path(document);
        g_autofree char *source = cg_document_dup_source(document);
        cg_source_list_add_text(&experiment->warriors, file, source);
    }
    g_signal_emit_by_name(self->workspace, "propose-measurement", experiment);
}

static void open_copy(CgHillsView *self)
{
    if (selected_source(self))
        cg_workspace_open_copy(self->workspace, selected_source(self));
}

static void battle(CgHillsView *self)
{
    g_signal_emit_by_name(self, "battle", selected_source(self));
}

static void remove_selected(CgHillsView *self)
{
    cg_open_hill_remove(self->open, selected_source(self)->file,
                        cg_standings_view_get_selected(self->standings)->name);
}

/* Each is done either by the view or by the open hill. */
static const struct {
    const char *name;
    void (*of_view)(CgHillsView *self);
    void (*of_hill)(CgOpenHill *open);
} actions[] = {
    {"hills.new", new_hill},
    {"hills.challenge", challenge},
    {"hills.submit", NULL, cg_open_hill_submit},
    {"hills.withdraw", NULL, cg_open_hill_withdraw},
    {"hills.undo", NULL, cg_open_hill_undo},
    {"hills.stop", NULL, cg_open_hill_stop},
    {"hills.add-files", add_files},
    {"hills.add-folder", add_folder},
    {"hills.export", export},
    {"hills.delete", ask_to_delete},
    {"hills.play-more", play_more},
    {"hills.play-exactly", play_exactly},
    {"hills.full-result", show_full_result},
    {"hills.measure", measure},
    {"hills.open-copy", open_copy},
    {"hills.battle", battle},
    {"hills.remove", remove_selected},
};

static void act(GtkWidget *widget, const char *name, GVariant *parameter)
{
    guint i = 0;
    while (!g_str_equal(actions[i].name, name))
        i++;
    if (actions[i].of_view)
        actions[i].of_view(CG_HILLS_VIEW(widget));
    else
        actions[i].of_hill(CG_HILLS_VIEW(widget)->open);
}

/* Another program may have changed the hills. */
static void map(GtkWidget *widget)
{
    CgHillsView *self = CG_HILLS_VIEW(widget);
    GTK_WIDGET_CLASS(cg_hills_view_parent_class)->map(widget);
    const CgStoredHill *hill = cg_open_hill_get(self->open);
    if (!cg_open_hill_is_loading(self->open))
        cg_open_hill_load(self->open, name_of(hill ? hill : cg_workspace_get_hill(self->workspace)),
                          NULL);
    refresh(self);
}

static void dispose(GObject *object)
{
    CgHillsView *self = CG_HILLS_VIEW(object);
    g_clear_weak_pointer(&self->toast);
    self->showing = TRUE;
    if (self->open)
        g_object_run_dispose(G_OBJECT(self->open));
    G_OBJECT_CLASS(cg_hills_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    CgHillsView *self = CG_HILLS_VIEW(object);
    g_object_unref(self->open);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(cg_hills_view_parent_class)->finalize(object);
}

static void cg_hills_view_class_init(CgHillsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->map = map;
    g_signal_new("battle", CG_TYPE_HILLS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_POINTER);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, act);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "hills.undo",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "hills.remove", NULL);
    g_type_ensure(CG_TYPE_STANDINGS_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/hills-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, pages);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, chooser);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, names);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, as_field);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, finding);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, notes);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, challenge);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, verdict_buttons);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, standings);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, summary);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, progress);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, stop);
    gtk_widget_class_bind_template_child(widget_class, CgHillsView, play_more);
    gtk_widget_class_bind_template_callback(widget_class, on_hill_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_field_toggled);
    gtk_widget_class_bind_template_callback(widget_class, update_actions);
    gtk_widget_class_bind_template_callback(widget_class, open_copy);
}

static void cg_hills_view_init(CgHillsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *cg_hills_view_new(CgWorkspace *workspace)
{
    CgHillsView *self = g_object_new(CG_TYPE_HILLS_VIEW, NULL);
    self->workspace = g_object_ref(workspace);
    self->open = cg_open_hill_new(workspace);
    cg_connect(self->open, "changed", refresh, self);
    cg_connect(self->open, "edited", offer_undo, self);
    cg_connect(workspace, "field-changed", refresh, self);
    cg_connect(workspace, "notify::current", refresh, self);
    return GTK_WIDGET(self);
}

void cg_hills_view_challenge(CgHillsView *self)
{
    const CgStoredHill *field = cg_workspace_get_hill(self->workspace);
    cg_open_hill_load(self->open, name_of(field ? field : cg_open_hill_get(self->open)),
                      cg_workspace_get_current(self->workspace));
}
