#include "app/results/export.h"

#include "app/widgets/background.h"
#include "base/files.h"
#include "chart/export.h"
#include "report/report.h"

#include <glib/gi18n.h>

struct CgExport {
    CgResult *result;
    char *name;
    const CgTable *table; /* for CSV */
    CgChart *chart;       /* for a picture */
    GFile *file;
    GError *error;
};

static CgExport *export_new(const CgResult *result, const char *part, const char *extension)
{
    CgExport *self = g_new0(CgExport, 1);
    self->result = cg_result_ref(result);
    self->name = g_str_equal(part, result->kind)
                     ? g_strdup_printf("%s.%s", part, extension)
                     : g_strdup_printf("%s-%s.%s", result->kind, part, extension);
    return self;
}

CgExport *cg_export_new(const CgResult *result, const char *extension)
{
    return export_new(result, result->kind, extension);
}

CgExport *cg_export_new_chart(const CgResult *result, const CgChart *chart, const char *extension)
{
    CgExport *self = export_new(result, chart->id, extension);
    self->chart = cg_chart_copy(chart);
    return self;
}

CgExport *cg_export_new_csv(const CgResult *result, const CgTable *table)
{
    CgExport *self = export_new(result, table->id, "csv");
    self->table = table;
    return self;
}

void cg_export_free(gpointer export)
{
    CgExport *self = export;
    g_clear_pointer(&self->chart, cg_chart_free);
    g_clear_object(&self->file);
    g_clear_error(&self->error);
    cg_result_unref(self->result);
    g_free(self->name);
    g_free(self);
}

const char *cg_export_get_name(const CgExport *self)
{
    return self->name;
}

static char *render_text(CgExport *self, const char *path)
{
    CgReportFormat format;
    if (!cg_report_format_for_path(self->name, &format, NULL))
        return self->table ? cg_report_csv(self->table) : cg_report_json(self->result);
    cg_report_format_for_path(path, &format, NULL);
    return cg_report_document(self->result, format, &self->error);
}

static GBytes *render(CgExport *self, const char *path)
{
    CgPictureFormat format;
    if (cg_picture_format_for_path(self->name, &format, NULL)) {
        cg_picture_format_for_path(path, &format, NULL);
        return cg_chart_export(self->chart, format, &self->error);
    }
    char *text = render_text(self, path);
    return text ? g_bytes_new_take(text, strlen(text)) : NULL;
}

static void write_file(gpointer export)
{
    CgExport *self = export;
    g_autoptr(GBytes) bytes = render(self, g_file_peek_path(self->file));
    if (bytes)
        cg_file_replace(g_file_peek_path(self->file), g_bytes_get_data(bytes, NULL),
                        g_bytes_get_size(bytes), &self->error);
}

static void on_written(gpointer workspace, gpointer export)
{
    const CgExport *self = export;
    g_autofree char *name = g_filename_display_basename(g_file_peek_path(self->file));
    if (self->error)
        cg_workspace_show_message(workspace, _("Could not export “%s”: %s"), name,
                                  self->error->message);
    else
        cg_workspace_show_message(workspace, _("Exported “%s”"), name);
}

void cg_export_write(CgExport *self, GFile *file, CgWorkspace *workspace)
{
    self->file = g_object_ref(file);
    cg_in_background(workspace, write_file, on_written, self, cg_export_free);
}
