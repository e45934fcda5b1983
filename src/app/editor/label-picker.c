#include "app/editor/label-picker.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* FOR can make thousands of labels. */
#define MAX_ROWS 100
#define WIDTH 320
#define LIST_HEIGHT 200

struct _CgLabelPicker {
    GtkPopover parent;
    CgAssembly *assembly;
    GtkEditable *entry;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(CgLabelPicker, cg_label_picker, GTK_TYPE_POPOVER)

static void add_row(CgLabelPicker *self, const char *name, const char *detail, guint line,
                    guint column)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box, cg_row_label_new(name));
    GtkWidget *after = g_object_new(GTK_TYPE_LABEL, "label", detail, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
    gtk_widget_add_css_class(after, "dim-label");
    gtk_box_append(box, after);
    GObject *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data(row, "line", GUINT_TO_POINTER(line));
    g_object_set_data(row, "column", GUINT_TO_POINTER(column));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_list_box_append(self->rows, GTK_WIDGET(row));
}

/* Names that begin with @wanted come before those that only contain it. */
static void add_symbols(CgLabelPicker *self, const char *wanted)
{
    guint n_rows = 0;
    for (int within = FALSE; within <= TRUE; within++) {
        for (guint i = 0; i < self->assembly->symbols->len && n_rows < MAX_ROWS; i++) {
            const CgSymbol *symbol = g_ptr_array_index(self->assembly->symbols, i);
            g_autofree char *name = g_ascii_strdown(symbol->name, -1);
            const char *found = strstr(name, wanted);
            if (!found || (found != name) != within)
                continue;
            g_autofree char *detail = g_strdup_printf(
                symbol->kind == CG_SYMBOL_EQU ? _("EQU, line %u") : _("Line %u"), symbol->line);
            add_row(self, symbol->name, detail, symbol->line, symbol->column);
            n_rows++;
        }
    }
}

static void fill(CgLabelPicker *self)
{
    GtkListBoxRow *row;
    while ((row = gtk_list_box_get_row_at_index(self->rows, 0)))
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    g_autofree char *wanted = g_strstrip(g_ascii_strdown(gtk_editable_get_text(self->entry), -1));
    guint64 line;
    if (g_ascii_string_to_unsigned(wanted, 10, 1, G_MAXINT, &line, NULL)) {
        g_autofree char *name = g_strdup_printf(_("Line %u"), (guint)line);
        add_row(self, name, "", (guint)line, 1);
    }
    add_symbols(self, wanted);
    gtk_list_box_select_row(self->rows, gtk_list_box_get_row_at_index(self->rows, 0));
}

static void go_to(CgLabelPicker *self, GObject *row)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit_by_name(self, "go-to", GPOINTER_TO_UINT(g_object_get_data(row, "line")),
                          GPOINTER_TO_UINT(g_object_get_data(row, "column")));
}

static void go_to_selected(CgLabelPicker *self)
{
    if (gtk_list_box_get_selected_row(self->rows))
        go_to(self, G_OBJECT(gtk_list_box_get_selected_row(self->rows)));
}

static void finalize(GObject *object)
{
    cg_assembly_unref(CG_LABEL_PICKER(object)->assembly);
    G_OBJECT_CLASS(cg_label_picker_parent_class)->finalize(object);
}

static void cg_label_picker_class_init(CgLabelPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("go-to", CG_TYPE_LABEL_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void cg_label_picker_init(CgLabelPicker *self)
{
    self->entry =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Label or line number"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Label or line number"), -1);
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "navigation-sidebar");
    gtk_list_box_set_placeholder(
        self->rows,
        g_object_new(GTK_TYPE_LABEL, "label", _("No such label"), "sensitive", FALSE, NULL));

    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "width-request", WIDTH, NULL);
    gtk_box_append(box, GTK_WIDGET(self->entry));
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "height-request",
                                LIST_HEIGHT, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(box));
    cg_connect(self->entry, "changed", fill, self);
    cg_connect(self->entry, "activate", go_to_selected, self);
    cg_connect(self->entry, "stop-search", gtk_popover_popdown, self);
    cg_connect(self->rows, "row-activated", go_to, self);
}

GtkPopover *cg_label_picker_new(CgAssembly *assembly)
{
    CgLabelPicker *self = g_object_new(CG_TYPE_LABEL_PICKER, NULL);
    self->assembly = cg_assembly_ref(assembly);
    fill(self);
    return GTK_POPOVER(self);
}
