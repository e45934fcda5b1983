#include "app/battle/watch-list.h"

#include "app/battle/carry-over.h"
#include "app/battle/listing-line.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define WATCH_KEY "cg-watch"

/* Its row owns it. */
typedef struct {
    CgFormula *formula;
    GtkLabel *value;
    guint32 step; /* at which the value is shown */
} Watch;

struct _CgWatchList {
    GtkBox parent_instance;
    CgDebugger *debugger;
    GtkEditable *entry;
    GtkWidget *fault;
    GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(CgWatchList, cg_watch_list, GTK_TYPE_BOX)

static void free_watch(gpointer data)
{
    cg_formula_unref(((Watch *)data)->formula);
    g_free(data);
}

static Watch *watch_at(CgWatchList *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, index);
    return row ? g_object_get_data(G_OBJECT(row), WATCH_KEY) : NULL;
}

/* The cell that a watch is about, or -1. A bare number is not worth watching, so it names one. */
static int watched_cell(const CgFormula *formula, const CgInstant *now)
{
    gint64 value = cg_formula_value_now(formula, now), size = now->core_size;
    gboolean is_cell =
        cg_formula_type(formula) == CG_FORMULA_ADDRESS ||
        g_ascii_string_to_signed(cg_formula_text(formula), 10, -size, size - 1, NULL, NULL);
    return is_cell ? (int)((value + size) % size) : -1;
}

static char *describe(const CgFormula *formula, const CgInstant *now)
{
    if (cg_formula_fault(formula))
        return g_strdup(cg_formula_fault(formula));
    gint64 value = cg_formula_value_now(formula, now);
    if (watched_cell(formula, now) >= 0)
        return cg_listing_line_text(now, NULL, watched_cell(formula, now));
    if (cg_formula_type(formula) == CG_FORMULA_OPCODE)
        return g_strdup(cg_opcode_name(value));
    if (cg_formula_type(formula) == CG_FORMULA_TRUTH)
        return g_strdup(value ? C_("formula", "true") : C_("formula", "false"));
    return g_strdup_printf("%" G_GINT64_FORMAT, value);
}

/* A value stands out from the move that changes it until the next. */
static void refresh(CgWatchList *self)
{
    if (!self->debugger->replay)
        return;
    const CgInstant *now = cg_replay_instant(self->debugger->replay);
    Watch *watch;
    for (int i = 0; (watch = watch_at(self, i)); i++) {
        g_autofree char *text = describe(watch->formula, now);
        const char *old = gtk_label_get_text(watch->value);
        gboolean changed = !g_str_equal(text, old);
        if (changed || watch->step != now->step)
            cg_widget_set_class(watch->value, "battle-changed", changed && *old);
        if (changed)
            gtk_label_set_text(watch->value, text);
        watch->step = now->step;
    }
}

static void on_loaded(CgWatchList *self)
{
    Watch *watch;
    for (int i = 0; self->debugger->replay && (watch = watch_at(self, i)); i++) {
        cg_carry_formula(&watch->formula, self->debugger->matchup);
        gtk_label_set_text(watch->value, "");
    }
}

static void remove_watch(CgWatchList *self, GtkWidget *button)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_list_box_remove(self->rows, gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
}

/* Takes @formula. */
static void add_watch(CgWatchList *self, CgFormula *formula)
{
    g_autoptr(GtkBuilder) parts =
        gtk_builder_new_from_resource(CG_RESOURCE_PATH "/battle-watch-row.ui");
    g_autofree char *removal = g_strdup_printf(_("Remove “%s”"), cg_formula_text(formula));
    const Watch watch = {formula, cg_part(parts, "value")};
    gtk_label_set_text(cg_part(parts, "formula"), cg_formula_text(formula));
    cg_widget_describe(cg_part(parts, "remove"), removal);
    cg_connect(cg_part(parts, "remove"), "clicked", remove_watch, self);
    g_object_set_data_full(cg_part(parts, "row"), WATCH_KEY, g_memdup2(&watch, sizeof watch),
                           free_watch);
    gtk_list_box_prepend(self->rows, cg_part(parts, "row"));
    refresh(self);
}

static void add_typed(CgWatchList *self)
{
    CgDebugger *debugger = self->debugger;
    g_autoptr(CgFormula) formula = cg_matchup_read_formula(debugger->matchup, debugger->inspected,
                                                           gtk_editable_get_text(self->entry));
    g_autoptr(CgValue) fault = cg_narrate_fault(formula, debugger->matchup);
    cg_paragraph_set_value(self->fault, fault);
    if (fault)
        return;
    add_watch(self, g_steal_pointer(&formula));
    gtk_editable_set_text(self->entry, "");
}

static void hide_fault(CgWatchList *self)
{
    cg_paragraph_set(self->fault, NULL);
}

/* The debugger's keys are letters, which the entry would take. */
static gboolean leave_entry(CgWatchList *self, guint key)
{
    return key == GDK_KEY_Escape && gtk_widget_grab_focus(GTK_WIDGET(self->debugger->core));
}

static void select_cell(CgWatchList *self, GObject *row)
{
    const Watch *watch = g_object_get_data(row, WATCH_KEY);
    cg_core_view_select(self->debugger->core,
                        watched_cell(watch->formula, cg_replay_instant(self->debugger->replay)));
}

/* By its label where that names it, so that the watch follows it through edits and rounds. */
void cg_watch_list_add_cell(CgWatchList *self)
{
    CgDebugger *debugger = self->debugger;
    const CgInstant *now = cg_replay_instant(debugger->replay);
    guint32 cell = cg_debugger_cell(debugger);
    const char *label = cg_cell_label(now, debugger->matchup->symbols, cell);
    g_autoptr(CgFormula) named =
        label ? cg_matchup_read_formula(debugger->matchup, now->traces[cell].author, label) : NULL;
    g_autofree char *number = g_strdup_printf("%u", cell);
    add_watch(self, named && watched_cell(named, now) == (int)cell
                        ? g_steal_pointer(&named)
                        : cg_matchup_read_formula(debugger->matchup, 0, number));
}

void cg_watch_list_attach(CgWatchList *self, CgDebugger *debugger)
{
    self->debugger = g_object_ref(debugger);
    cg_connect(debugger, "loaded", on_loaded, self);
    cg_connect(debugger, "changed", refresh, self);
}

static void cg_watch_list_dispose(GObject *object)
{
    CgWatchList *self = CG_WATCH_LIST(object);
    cg_debugger_detach(&self->debugger, self);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_WATCH_LIST);
    G_OBJECT_CLASS(cg_watch_list_parent_class)->dispose(object);
}

static void cg_watch_list_class_init(CgWatchListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_watch_list_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-watches.ui");
    gtk_widget_class_bind_template_child(widget_class, CgWatchList, entry);
    gtk_widget_class_bind_template_child(widget_class, CgWatchList, fault);
    gtk_widget_class_bind_template_child(widget_class, CgWatchList, rows);
    gtk_widget_class_bind_template_callback(widget_class, add_typed);
    gtk_widget_class_bind_template_callback(widget_class, hide_fault);
    gtk_widget_class_bind_template_callback(widget_class, leave_entry);
    gtk_widget_class_bind_template_callback(widget_class, select_cell);
}

static void cg_watch_list_init(CgWatchList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
