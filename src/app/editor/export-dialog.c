#include "app/editor/export-dialog.h"

#include "app/widgets/background.h"
#include "app/widgets/file-dialogs.h"
#include "app/widgets/syntax.h"
#include "app/widgets/widgets.h"
#include "asm/submission.h"

#include <glib/gi18n.h>

struct _CgExportDialog {
    AdwWindow parent;
    CgWorkspace *workspace;
    CgDocument *document;
    char *source;
    CgSubmission *submission; /* NULL until the checks are done */

    AdwWindowTitle *heading;
    GtkBox *checks;
    GtkToggleButton *flat;
    GtkTextView *preview;
    GtkLabel *trouble;
    GtkWidget *copy;
    GtkWidget *save;
};

G_DEFINE_FINAL_TYPE(CgExportDialog, cg_export_dialog, ADW_TYPE_WINDOW)

/* A worker checks @text for @hill, or writes it to @path. */
typedef struct {
    char *text;
    const CgHill *hill;
    CgPmars pmars;
    CgSubmission *submission;
    char *path;
    GError *error;
} Job;

static Job *job_new(Job job)
{
    return g_memdup2(&job, sizeof job);
}

static void free_job(gpointer data)
{
    Job *job = data;
    g_free(job->text);
    g_clear_pointer(&job->submission, cg_submission_free);
    g_free(job->path);
    g_clear_error(&job->error);
    g_free(job);
}

static const char *chosen_text(CgExportDialog *self)
{
    return gtk_toggle_button_get_active(self->flat) ? self->submission->load_file : self->source;
}

static void show_preview(CgExportDialog *self)
{
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->preview), chosen_text(self), -1);
}

static void show_trouble(CgExportDialog *self, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(self->trouble, valid);
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), TRUE);
}

static GtkWidget *new_check_row(const CgCheck *check)
{
    static const struct {
        const char *icon_name;
        const char *meaning;
    } looks[] = {
        [CG_CHECK_PASSED] = {"emblem-ok-symbolic", N_("Passed")},
        [CG_CHECK_DOUBTFUL] = {"cg-warning", N_("Warning")},
        [CG_CHECK_FAILED] = {"cg-error", N_("Error")},
    };
    GtkWidget *icon = gtk_image_new_from_icon_name(looks[check->state].icon_name);
    gtk_widget_add_css_class(icon, "success");
    cg_widget_describe(icon, _(looks[check->state].meaning));
    GtkWidget *message = cg_row_label_new(check->message);
    gtk_widget_set_tooltip_text(message, check->message);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9);
    gtk_box_append(GTK_BOX(row), icon);
    gtk_box_append(GTK_BOX(row), message);
    return row;
}

static void check(gpointer data)
{
    Job *job = data;
    job->submission = cg_submission_new(job->text, job->hill, job->pmars);
}

static void show_checks(gpointer owner, gpointer data)
{
    CgExportDialog *self = owner;
    self->submission = g_steal_pointer(&((Job *)data)->submission);
    for (guint i = 0; i < CG_N_CHECKS; i++)
        gtk_box_append(self->checks, new_check_row(&self->submission->checks[i]));
    show_preview(self);
    if (!self->submission->load_file) {
        show_trouble(self, _("The hill would refuse this warrior."));
        return;
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->flat), TRUE);
    gtk_widget_set_sensitive(self->copy, TRUE);
    gtk_widget_set_sensitive(self->save, TRUE);
    gtk_widget_grab_focus(self->copy);
}

static void copy(CgExportDialog *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), chosen_text(self));
    cg_workspace_show_message(self->workspace, "%s",
                              _("Copied, ready to paste into a hill’s form"));
    gtk_window_close(GTK_WINDOW(self));
}

static void write_file(gpointer data)
{
    Job *job = data;
    cg_source_write(job->path, job->text, &(CgSourceFormat){0}, &job->error);
}

static void finish_writing(gpointer owner, gpointer data)
{
    CgExportDialog *self = owner;
    const Job *job = data;
    if (job->error) {
        show_trouble(self, job->error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(job->path);
    cg_workspace_show_message(self->workspace, _("Exported “%s”"), name);
    gtk_window_close(GTK_WINDOW(self));
}

void cg_export_dialog_write(GFile *file, gpointer dialog)
{
    CgExportDialog *self = dialog;
    if (cg_workspace_find(self->workspace, file))
        show_trouble(self, _("That file is open in the editor. Choose another name."));
    else
        cg_in_background(self, write_file, finish_writing,
                         job_new((Job){g_strdup(chosen_text(self)), .path = g_file_get_path(file)}),
                         free_job);
}

static void choose_file(CgExportDialog *self)
{
    const char *title = cg_document_get_title(self->document);
    const char *dot = strrchr(title, '.');
    g_autofree char *stem = dot ? g_strndup(title, dot - title) : g_strdup(title);
    g_autofree char *name =
        g_strdup_printf("%s-%s%s.red", stem, cg_document_get_hill(self->document)->name,
                        gtk_toggle_button_get_active(self->flat) ? "-load" : "");
    cg_choose_save_file(GTK_WIDGET(self), _("Export Warrior"), NULL, name, cg_export_dialog_write,
                        self);
}

static void finalize(GObject *object)
{
    CgExportDialog *self = CG_EXPORT_DIALOG(object);
    g_object_unref(self->workspace);
    g_object_unref(self->document);
    g_free(self->source);
    g_clear_pointer(&self->submission, cg_submission_free);
    G_OBJECT_CLASS(cg_export_dialog_parent_class)->finalize(object);
}

static void cg_export_dialog_class_init(CgExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/editor-export.ui");
    gtk_widget_class_bind_template_child(widget_class, CgExportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, CgExportDialog, checks);
    gtk_widget_class_bind_template_child(widget_class, CgExportDialog, flat);
    gtk_widget_class_bind_template_child(widget_class, CgExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, CgExportDialog, trouble);
    gtk_widget_class_bind_template_child(widget_class, CgExportDialog, copy);
    gtk_widget_class_bind_template_child(widget_class, CgExportDialog, save);
}

static void cg_export_dialog_init(CgExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_syntax_highlight(GTK_SOURCE_BUFFER(gtk_text_view_get_buffer(self->preview)));
    cg_connect(self->flat, "toggled", show_preview, self);
    cg_connect(self->copy, "clicked", copy, self);
    cg_connect(self->save, "clicked", choose_file, self);
}

void cg_export_dialog_show(GtkWindow *parent, CgWorkspace *workspace, CgDocument *document)
{
    CgExportDialog *self = g_object_new(CG_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    self->workspace = g_object_ref(workspace);
    self->document = g_object_ref(document);
    self->source = cg_document_dup_source(document);
    adw_window_title_set_subtitle(self->heading, cg_document_get_title(document));
    cg_in_background_cancellable(
        self, NULL, check, show_checks,
        job_new((Job){g_strdup(self->source), cg_document_get_hill(document),
                      cg_document_get_rules(document).pmars}),
        free_job);
    gtk_window_present(GTK_WINDOW(self));
}
