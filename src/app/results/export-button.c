#include "app/results/export-button.h"

#include "app/results/export.h"
#include "app/widgets/file-dialogs.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _CgExportButton {
    AdwBin parent;
    CgWorkspace *workspace;
    CgResultView *view;
    GMenuModel *reports;
    CgExport *chosen; /* waits for the file chooser */
};

G_DEFINE_FINAL_TYPE(CgExportButton, cg_export_button, ADW_TYPE_BIN)

static void on_file_chosen(GFile *file, gpointer data)
{
    CgExportButton *self = data;
    cg_export_write(g_steal_pointer(&self->chosen), file, self->workspace);
}

static void ask_where(CgExportButton *self, CgExport *export)
{
    g_clear_pointer(&self->chosen, cg_export_free);
    self->chosen = export;
    cg_choose_save_file(GTK_WIDGET(self), _("Export"), NULL, cg_export_get_name(export),
                        on_file_chosen, self);
}

static void export_whole(GtkWidget *widget, const char *action, GVariant *extension)
{
    CgExportButton *self = CG_EXPORT_BUTTON(widget);
    ask_where(self, cg_export_new(cg_result_view_get_result(self->view),
                                  g_variant_get_string(extension, NULL)));
}

static void export_chart(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgExportButton *self = CG_EXPORT_BUTTON(widget);
    const CgResult *result = cg_result_view_get_result(self->view);
    guint index;
    const char *extension;
    g_variant_get(parameter, "(u&s)", &index, &extension);
    if (index >= result->charts->len)
        return;
    g_autoptr(CgChart) chart = cg_result_view_dup_chart(self->view, index);
    ask_where(self, cg_export_new_chart(result, chart, extension));
}

static void export_table(GtkWidget *widget, const char *action, GVariant *id)
{
    CgExportButton *self = CG_EXPORT_BUTTON(widget);
    const CgResult *result = cg_result_view_get_result(self->view);
    const CgTable *table = cg_result_find_table(result, g_variant_get_string(id, NULL));
    if (table)
        ask_where(self, cg_export_new_csv(result, table));
}

static void append_charts(GMenu *menu, const CgResult *result, const char *label,
                          const char *extension)
{
    g_autoptr(GMenu) charts = g_menu_new();
    for (guint i = 0; i < result->charts->len; i++) {
        g_autofree char *title = cg_value_render(((CgChart *)result->charts->pdata[i])->title);
        g_autoptr(GMenuItem) item = cg_plain_menu_item_new(title);
        g_menu_item_set_action_and_target(item, "export.chart", "(us)", i, extension);
        g_menu_append_item(charts, item);
    }
    if (result->charts->len > 0)
        g_menu_append_submenu(menu, label, G_MENU_MODEL(charts));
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
    CgExportButton *self = data;
    const CgResult *result = cg_result_view_get_result(self->view);
    g_autoptr(GMenu) parts = g_menu_new();
    append_charts(parts, result, _("Chart as SVG"), "svg");
    append_charts(parts, result, _("Chart as PNG"), "png");
    append_charts(parts, result, _("Chart as PDF"), "pdf");
    append_tables(parts, result);
    g_menu_append(parts, _("Everything as JSON…"), "export.whole::json");
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append_section(menu, NULL, self->reports);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(parts));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&CG_EXPORT_BUTTON(object)->chosen, cg_export_free);
    G_OBJECT_CLASS(cg_export_button_parent_class)->dispose(object);
}

static void cg_export_button_class_init(CgExportButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_install_action(widget_class, "export.chart", "(us)", export_chart);
    gtk_widget_class_install_action(widget_class, "export.whole", "s", export_whole);
    gtk_widget_class_install_action(widget_class, "export.table", "s", export_table);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/results-export.ui");
    gtk_widget_class_bind_template_child(widget_class, CgExportButton, reports);
}

static void cg_export_button_init(CgExportButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(adw_bin_get_child(ADW_BIN(self))),
                                          create_menu, self, NULL);
}

void cg_export_button_attach(CgExportButton *self, CgWorkspace *workspace, CgResultView *view)
{
    self->workspace = workspace;
    self->view = view;
}
