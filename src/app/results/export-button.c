#include "app/results/export-button.h"

#include "app/results/export.h"
#include "app/widgets/file-dialogs.h"
#include "app/widgets/parts.h"

#include <glib/gi18n.h>

struct _CgExportButton {
    AdwBin parent;
    CgWorkspace *workspace;
    CgResultView *view;
    CgExport *chosen; /* waits for the file chooser */
};

G_DEFINE_FINAL_TYPE(CgExportButton, cg_export_button, ADW_TYPE_BIN)

static void on_file_chosen(GFile *file, gpointer export)
{
    cg_export_write(export, file);
}

static void ask_where(CgExportButton *self, CgExport *export)
{
    g_clear_object(&self->chosen);
    self->chosen = export;
    cg_choose_save_file(GTK_WIDGET(self), _("Export"), NULL, cg_export_get_name(export),
                        on_file_chosen, export);
}

static void export_chart(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgExportButton *self = CG_EXPORT_BUTTON(widget);
    const CgResult *result = cg_result_view_get_result(self->view);
    guint index;
    guint format;
    g_variant_get(parameter, "(uu)", &index, &format);
    if (index >= result->charts->len)
        return;
    g_autoptr(CgChart) chart = cg_result_view_dup_chart(self->view, index);
    ask_where(self, cg_export_new_chart(self->workspace, result, chart, format));
}

static void export_report(GtkWidget *widget, const char *action, GVariant *format)
{
    CgExportButton *self = CG_EXPORT_BUTTON(widget);
    ask_where(self, cg_export_new_report(self->workspace, cg_result_view_get_result(self->view),
                                         g_variant_get_uint32(format)));
}

static void export_table(GtkWidget *widget, const char *action, GVariant *id)
{
    CgExportButton *self = CG_EXPORT_BUTTON(widget);
    const CgResult *result = cg_result_view_get_result(self->view);
    const CgTable *table = cg_result_find_table(result, g_variant_get_string(id, NULL));
    if (table)
        ask_where(self, cg_export_new_csv(self->workspace, result, table));
}

static void export_json(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgExportButton *self = CG_EXPORT_BUTTON(widget);
    ask_where(self, cg_export_new_json(self->workspace, cg_result_view_get_result(self->view)));
}

static void append_reports(GMenu *menu)
{
    const char *labels[] = {
        [CG_REPORT_HTML] = _("Report as HTML…"), [CG_REPORT_MARKDOWN] = _("Report as Markdown…")};
    for (guint format = 0; format < G_N_ELEMENTS(labels); format++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(labels[format], NULL);
        g_menu_item_set_action_and_target(item, "export.report", "u", format);
        g_menu_append_item(menu, item);
    }
}

static void append_charts(GMenu *menu, const CgResult *result)
{
    const char *labels[] = {[CG_PICTURE_SVG] = _("Chart as SVG"),
                            [CG_PICTURE_PNG] = _("Chart as PNG"),
                            [CG_PICTURE_PDF] = _("Chart as PDF")};
    for (guint format = 0; result->charts->len > 0 && format < G_N_ELEMENTS(labels); format++) {
        g_autoptr(GMenu) charts = g_menu_new();
        for (guint i = 0; i < result->charts->len; i++) {
            g_autofree char *title = cg_value_render(((CgChart *)result->charts->pdata[i])->title);
            g_autoptr(GMenuItem) item = cg_plain_menu_item_new(title);
            g_menu_item_set_action_and_target(item, "export.chart", "(uu)", i, format);
            g_menu_append_item(charts, item);
        }
        g_menu_append_submenu(menu, labels[format], G_MENU_MODEL(charts));
    }
}

static void append_tables(GMenu *menu, const CgResult *result)
{
    g_autoptr(GMenu) tables = g_menu_new();
    for (guint i = 0; i < result->tables->len; i++) {
        const CgTable *table = g_ptr_array_index(result->tables, i);
        g_autofree char *title = cg_value_render(table->title);
        g_autoptr(GMenuItem) item = cg_plain_menu_item_new(*title ? title : table->id);
        g_menu_item_set_action_and_target(item, "export.table", "s", table->id);
        g_menu_append_item(tables, item);
    }
    if (result->tables->len > 0)
        g_menu_append_submenu(menu, _("Table as CSV"), G_MENU_MODEL(tables));
}

static void create_menu(GtkMenuButton *button, gpointer data)
{
    const CgResult *result = cg_result_view_get_result(CG_EXPORT_BUTTON(data)->view);
    g_autoptr(GMenu) parts = g_menu_new();
    append_charts(parts, result);
    append_tables(parts, result);
    g_menu_append(parts, _("Everything as JSON…"), "export.json");
    g_autoptr(GMenu) menu = g_menu_new();
    append_reports(menu);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(parts));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void dispose(GObject *object)
{
    g_clear_object(&CG_EXPORT_BUTTON(object)->chosen);
    G_OBJECT_CLASS(cg_export_button_parent_class)->dispose(object);
}

static void cg_export_button_class_init(CgExportButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_install_action(widget_class, "export.chart", "(uu)", export_chart);
    gtk_widget_class_install_action(widget_class, "export.report", "u", export_report);
    gtk_widget_class_install_action(widget_class, "export.table", "s", export_table);
    gtk_widget_class_install_action(widget_class, "export.json", NULL, export_json);
}

static void cg_export_button_init(CgExportButton *self)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Export"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_menu, self, NULL);
    adw_bin_set_child(ADW_BIN(self), button);
}

GtkWidget *cg_export_button_new(CgWorkspace *workspace, CgResultView *view)
{
    CgExportButton *self = g_object_new(CG_TYPE_EXPORT_BUTTON, NULL);
    self->workspace = workspace;
    self->view = view;
    return GTK_WIDGET(self);
}
