#include "app/results/export.h"

#include <glib/gi18n.h>

struct _CgExport {
    GObject parent;
    CgWorkspace *workspace;
    CgResult *result;
    const CgTable *table; /* for CSV */
    CgChart *chart;       /* for a picture */
    CgPictureFormat format;
    gboolean is_report;
    CgReportFormat report_format;
    char *name;
};

G_DEFINE_FINAL_TYPE(CgExport, cg_export, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    CgExport *self = CG_EXPORT(object);
    g_clear_pointer(&self->chart, cg_chart_free);
    cg_result_unref(self->result);
    g_object_unref(self->workspace);
    g_free(self->name);
    G_OBJECT_CLASS(cg_export_parent_class)->finalize(object);
}

static void cg_export_class_init(CgExportClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void cg_export_init(CgExport *self)
{
}

static CgExport *export_new(CgWorkspace *workspace, const CgResult *result, const char *part,
                            const char *extension)
{
    CgExport *self = g_object_new(CG_TYPE_EXPORT, NULL);
    self->workspace = g_object_ref(workspace);
    self->result = cg_result_ref(result);
    self->name = g_str_equal(part, result->kind)
                     ? g_strdup_printf("%s.%s", part, extension)
                     : g_strdup_printf("%s-%s.%s", result->kind, part, extension);
    return self;
}

CgExport *cg_export_new_report(CgWorkspace *workspace, const CgResult *result,
                               CgReportFormat format)
{
    CgExport *self =
        export_new(workspace, result, result->kind, format == CG_REPORT_HTML ? "html" : "md");
    self->is_report = TRUE;
    self->report_format = format;
    return self;
}

CgExport *cg_export_new_json(CgWorkspace *workspace, const CgResult *result)
{
    return export_new(workspace, result, result->kind, "json");
}

CgExport *cg_export_new_csv(CgWorkspace *workspace, const CgResult *result, const CgTable *table)
{
    CgExport *self = export_new(workspace, result, table->id, "csv");
    self->table = table;
    return self;
}

CgExport *cg_export_new_chart(CgWorkspace *workspace, const CgResult *result, const CgChart *chart,
                              CgPictureFormat format)
{
    const char *extensions[] = {
        [CG_PICTURE_SVG] = "svg", [CG_PICTURE_PNG] = "png", [CG_PICTURE_PDF] = "pdf"};
    CgExport *self = export_new(workspace, result, chart->id, extensions[format]);
    self->chart = cg_chart_copy(chart);
    self->format = format;
    return self;
}

const char *cg_export_get_name(CgExport *self)
{
    return self->name;
}

static char *render_text(CgExport *self, const char *path, GError **error)
{
    if (!self->is_report)
        return self->table ? cg_report_csv(self->table) : cg_report_json(self->result);
    CgReportFormat format;
    if (!cg_report_format_for_path(path, &format, NULL))
        format = self->report_format;
    return cg_report_document(self->result, format, error);
}

static GBytes *render(CgExport *self, const char *path, GError **error)
{
    if (self->chart) {
        CgPictureFormat format;
        if (!cg_picture_format_for_path(path, &format, NULL))
            format = self->format;
        return cg_chart_export(self->chart, format, error);
    }
    char *text = render_text(self, path, error);
    return text ? g_bytes_new_take(text, strlen(text)) : NULL;
}

typedef struct {
    CgExport *export; /* let go of on the main thread, because it holds the workspace */
    GFile *file;
} Writing;

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Writing *writing = data;
    GError *error = NULL;
    g_autoptr(GBytes) bytes = render(writing->export, g_file_peek_path(writing->file), &error);
    if (bytes && g_file_replace_contents(writing->file, g_bytes_get_data(bytes, NULL),
                                         g_bytes_get_size(bytes), NULL, FALSE, G_FILE_CREATE_NONE,
                                         NULL, NULL, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Writing *writing = data;
    g_autoptr(CgExport) self = writing->export;
    g_autoptr(GFile) file = writing->file;
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(file));
    g_autoptr(GError) error = NULL;
    if (g_task_propagate_boolean(G_TASK(result), &error))
        cg_workspace_show_message(self->workspace, _("Exported “%s”"), name);
    else
        cg_workspace_show_message(self->workspace, _("Could not export “%s”: %s"), name,
                                  error->message);
    g_application_release(g_application_get_default());
}

void cg_export_write(CgExport *self, GFile *file)
{
    /* Closing the last window must not cut the file short. */
    g_application_hold(g_application_get_default());
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){g_object_ref(self), g_object_ref(file)};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, writing);
    g_task_set_task_data(task, writing, NULL);
    g_task_run_in_thread(task, write_in_thread);
}
