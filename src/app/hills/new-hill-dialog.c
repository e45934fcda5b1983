#include "app/hills/new-hill-dialog.h"

#include "app/hills/hill-jobs.h"
#include "app/widgets/background.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/pick-list.h"
#include "base/text.h"
#include "experiment/hill-choice.h"
#include "store/hill-changes.h"
#include "studies/hill/hill.h"

#include <glib/gi18n.h>

struct _CgNewHillDialog {
    AdwWindow parent;
    CgWorkspace *workspace;
    CgOpenHill *open_hill;
    GCancellable *making;
    GtkEditable *name;
    CgPickList *warriors;
    AdwComboRow *rules; /* the warriors' choice, then each preset */
    GtkStringList *rule_names;
    GtkSpinButton *size;
    GtkWidget *create;
    GtkWidget *failure;
};

G_DEFINE_FINAL_TYPE(CgNewHillDialog, cg_new_hill_dialog, ADW_TYPE_WINDOW)

typedef struct {
    CgHillJob *job;
    CgExperiment *founders; /* for its warriors and its rules */
    guint32 size;
} Founding;

static void free_founding(gpointer data)
{
    cg_hill_job_free(((Founding *)data)->job);
    cg_experiment_free(((Founding *)data)->founders);
    g_free(data);
}

static void make_hill(gpointer data)
{
    Founding *founding = data;
    CgHillJob *job = founding->job;
    job->hill = cg_store_new_hill(job->store, job->name, &job->error);
    if (!job->hill)
        return;
    if (founding->founders->warriors_chose)
        cg_experiment_choose_hill(founding->founders);
    job->hill->rules = founding->founders->rules;
    job->hill->size = founding->size;
    cg_stored_hill_add(job->hill, &founding->founders->warriors, job->remarks,
                       g_cancellable_get_current(), &job->error);
}

static void check(CgNewHillDialog *self)
{
    gtk_widget_set_sensitive(self->create, *gtk_editable_get_text(self->name) && !self->making &&
                                               !cg_pick_list_is_reading(self->warriors));
}

static void on_made(gpointer owner, gpointer data)
{
    CgNewHillDialog *self = owner;
    CgHillJob *job = ((Founding *)data)->job;
    if (job->error) {
        g_autofree char *reason = cg_text_printable(job->error->message);
        cg_paragraph_set(self->failure, reason);
        check(self);
        return;
    }
    cg_open_hill_found(self->open_hill, g_steal_pointer(&job->hill), job->remarks);
    gtk_window_close(GTK_WINDOW(self));
}

static void create_hill(CgNewHillDialog *self)
{
    if (!gtk_widget_get_sensitive(self->create))
        return;
    Founding *founding = g_new(Founding, 1);
    *founding = (Founding){cg_hill_job_new(cg_workspace_get_store(self->workspace), NULL),
                           cg_experiment_new("hill"), cg_number_entry_get(self->size)};
    founding->job->name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    guint choice = adw_combo_row_get_selected(self->rules);
    CgExperiment *founders = founding->founders;
    cg_pick_list_add_to(self->warriors, &founders->warriors);
    founders->rules = cg_hill_rules(cg_hill_at(choice > 0 ? choice - 1 : 0),
                                    cg_workspace_get_pmars(self->workspace));
    founders->warriors_chose =
        choice == 0 && !cg_pick_list_get_hill_rules(self->warriors, &founders->rules);
    cg_in_background_cancellable(self, &self->making, make_hill, on_made, founding, free_founding);
    check(self);
}

static void finalize(GObject *object)
{
    g_object_unref(CG_NEW_HILL_DIALOG(object)->open_hill);
    g_object_unref(CG_NEW_HILL_DIALOG(object)->workspace);
    G_OBJECT_CLASS(cg_new_hill_dialog_parent_class)->finalize(object);
}

static void cg_new_hill_dialog_class_init(CgNewHillDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(CG_TYPE_PICK_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/hills-new.ui");
    gtk_widget_class_bind_template_child(widget_class, CgNewHillDialog, name);
    gtk_widget_class_bind_template_child(widget_class, CgNewHillDialog, warriors);
    gtk_widget_class_bind_template_child(widget_class, CgNewHillDialog, rules);
    gtk_widget_class_bind_template_child(widget_class, CgNewHillDialog, rule_names);
    gtk_widget_class_bind_template_child(widget_class, CgNewHillDialog, size);
    gtk_widget_class_bind_template_child(widget_class, CgNewHillDialog, create);
    gtk_widget_class_bind_template_child(widget_class, CgNewHillDialog, failure);
    gtk_widget_class_bind_template_callback(widget_class, check);
    gtk_widget_class_bind_template_callback(widget_class, create_hill);
}

static void cg_new_hill_dialog_init(CgNewHillDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->size, 0, CG_MAX_HILL_WARRIORS);
    for (guint i = 0; i < CG_N_HILLS; i++)
        gtk_string_list_append(self->rule_names, _(cg_hill_at(i)->title));
}

void cg_new_hill_dialog_show(GtkWidget *parent, CgWorkspace *workspace, CgOpenHill *open_hill)
{
    CgNewHillDialog *self =
        g_object_new(CG_TYPE_NEW_HILL_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);
    self->workspace = g_object_ref(workspace);
    self->open_hill = g_object_ref(open_hill);
    cg_pick_list_start(self->warriors, workspace, CG_PICK_HELD_OUT, NULL);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
