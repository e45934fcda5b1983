#include "app/battle/cell-pane.h"

#include "app/battle/disassembly.h"
#include "app/battle/labels.h"
#include "app/battle/palette.h"
#include "app/widgets/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _CgCellPane {
    GtkBox parent_instance;
    CgDebugger *debugger;
    GtkLabel *cell_title;
    GtkMenuButton *break_button;
    CgDisassembly *disassembly;
    GtkLabel *preview;
    GtkLabel *cell_history;
};

G_DEFINE_FINAL_TYPE(CgCellPane, cg_cell_pane, GTK_TYPE_BOX)

static void append_cells(GString *markup, const char *sign, CgColour colour, const char *title,
                         const CgCellSet *set)
{
    if (set->count == 0)
        return;
    g_autofree char *lead =
        g_markup_printf_escaped("  <span color='#%06x'>%s</span> %s", colour, sign, title);
    g_string_append(markup, lead);
    for (guint i = 0; i < set->count; i++)
        g_string_append_printf(markup, "%s <a href='%u'>%u</a>", i > 0 ? "," : "", set->cells[i],
                               set->cells[i]);
}

/* It is the key to the signs as well. */
static void show_preview(CgCellPane *self)
{
    CgDebugger *debugger = self->debugger;
    const CgPreview *preview = &debugger->preview;
    g_autoptr(GString) markup = g_string_new(NULL);
    if (debugger->has_preview) {
        CgPalette palette;
        cg_palette_init(&palette);
        guint32 next = cg_debugger_next_address(debugger);
        gboolean is_idle = preview->reads.count + preview->writes.count == 0;
        g_autofree char *lead = g_markup_escape_text(C_("instruction", "Next:"), -1);
        g_autofree char *end = g_markup_escape_text(preview->kills ? _("kills its process")
                                                    : is_idle      ? _("reads and writes nothing")
                                                                   : "",
                                                    -1);
        g_string_printf(markup, "%s <a href='%u'>%u</a>", lead, next, next);
        append_cells(markup, "◇", palette.will_read, _("reads"), &preview->reads);
        append_cells(markup, "◆", palette.will_write, _("writes"), &preview->writes);
        g_string_append_printf(markup, "  %s", end);
    }
    if (!g_str_equal(markup->str, gtk_label_get_label(self->preview)))
        gtk_label_set_markup(self->preview, markup->str);
}

static void refresh(CgCellPane *self)
{
    CgDebugger *debugger = self->debugger;
    if (!debugger->replay)
        return;
    guint32 cell = cg_debugger_cell(debugger);
    cg_label_show_value(
        self->cell_title,
        cg_core_view_get_cell(debugger->core) >= 0
            ? cg_phrase("Cell {cell}", "cell", cg_address_value(cell))
            : cg_phrase("Following {name}", "name", cg_text(debugger->names[debugger->inspected])));
    cg_disassembly_show(self->disassembly, cell, &debugger->preview);
    show_preview(self);
    cg_label_show_value(self->cell_history, cg_narrate_cell(cg_replay_instant(debugger->replay),
                                                            cell, debugger->names));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->cell_history),
                                gtk_label_get_text(self->cell_history));
}

static void on_loaded(CgCellPane *self)
{
    cg_disassembly_load(self->disassembly, self->debugger->replay, self->debugger->matchup);
}

static void choose_cell(CgCellPane *self, int address)
{
    cg_core_view_select(self->debugger->core, address);
}

static gboolean follow_link(CgCellPane *self, const char *address)
{
    choose_cell(self, (int)g_ascii_strtoll(address, NULL, 10));
    return TRUE;
}

static void edit_cell(CgCellPane *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "debug.edit-cell", NULL);
}

static void toggle_breakpoint(CgCellPane *self, int address)
{
    cg_debugger_toggle_breakpoint(self->debugger, (CgBreakpoint){CG_BREAK_EXECUTE, 0, address});
}

void cg_cell_pane_attach(CgCellPane *self, CgDebugger *debugger, GMenuModel *breakpoint_menu)
{
    self->debugger = g_object_ref(debugger);
    gtk_menu_button_set_menu_model(self->break_button, breakpoint_menu);
    cg_disassembly_set_breakpoints(self->disassembly, debugger->breakpoints);
    cg_connect(debugger, "loaded", on_loaded, self);
    cg_connect(debugger, "changed", refresh, self);
    cg_connect(adw_style_manager_get_default(), "notify::dark", refresh, self);
}

static void cg_cell_pane_dispose(GObject *object)
{
    CgCellPane *self = CG_CELL_PANE(object);
    g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), self);
    cg_debugger_detach(&self->debugger, self);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_CELL_PANE);
    G_OBJECT_CLASS(cg_cell_pane_parent_class)->dispose(object);
}

static void cg_cell_pane_class_init(CgCellPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_cell_pane_dispose;
    g_type_ensure(CG_TYPE_DISASSEMBLY);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-cell-pane.ui");
    gtk_widget_class_bind_template_child(widget_class, CgCellPane, cell_title);
    gtk_widget_class_bind_template_child(widget_class, CgCellPane, break_button);
    gtk_widget_class_bind_template_child(widget_class, CgCellPane, disassembly);
    gtk_widget_class_bind_template_child(widget_class, CgCellPane, preview);
    gtk_widget_class_bind_template_child(widget_class, CgCellPane, cell_history);
    gtk_widget_class_bind_template_callback(widget_class, choose_cell);
    gtk_widget_class_bind_template_callback(widget_class, edit_cell);
    gtk_widget_class_bind_template_callback(widget_class, follow_link);
    gtk_widget_class_bind_template_callback(widget_class, toggle_breakpoint);
}

static void cg_cell_pane_init(CgCellPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
