#include "app/battle/form.h"

#include "app/battle/labels.h"
#include "app/battle/source-lines.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"

struct CgForm {
    CgDebugger *debugger;
    CgFormReader read;
    gpointer subject;
    GDestroyNotify free_subject;
    AdwMessageDialog *dialog;
    GtkGrid *grid;
    GtkLabel *remark;
    guint n_fields;
};

static void free_form(gpointer data)
{
    CgForm *form = data;
    if (form->subject && form->free_subject)
        form->free_subject(form->subject);
    g_object_unref(form->debugger);
    g_free(form);
}

static gpointer field_at(CgForm *form, guint field)
{
    return gtk_grid_get_child_at(form->grid, 1, (int)field);
}

static void check(CgForm *form)
{
    for (guint i = 0; i < form->n_fields; i++)
        cg_widget_set_class(field_at(form, i), "error", FALSE);
    cg_form_remark(form, NULL);
    adw_message_dialog_set_response_enabled(form->dialog, "accept",
                                            form->read(form, form->debugger, FALSE));
}

static void accept(CgForm *form)
{
    form->read(form, form->debugger, TRUE);
}

CgForm *cg_form_new(CgDebugger *debugger, const char *heading, const char *verb, CgFormReader read)
{
    g_autoptr(GtkBuilder) parts = gtk_builder_new_from_resource(CG_RESOURCE_PATH "/battle-form.ui");
    CgForm *form = g_new(CgForm, 1);
    *form = (CgForm){g_object_ref(debugger), read, .dialog = cg_part(parts, "dialog"),
                     cg_part(parts, "fields"), cg_part(parts, "remark")};
    g_object_set_data_full(G_OBJECT(form->dialog), "form", form, free_form);
    adw_message_dialog_set_heading(form->dialog, heading);
    adw_message_dialog_set_response_label(form->dialog, "accept", verb);
    g_signal_connect_swapped(form->dialog, "response::accept", G_CALLBACK(accept), form);
    return form;
}

static void add_field(CgForm *form, const char *text, GtkWidget *field, const char *signal)
{
    g_autofree char *name = g_strdup_printf("field-%u", form->n_fields);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    gtk_widget_set_name(field, name);
    gtk_widget_set_hexpand(field, TRUE);
    cg_widget_set_spoken_name(field, text);
    gtk_grid_attach(form->grid, label, 0, (int)form->n_fields, 1, 1);
    gtk_grid_attach(form->grid, field, 1, (int)form->n_fields++, 1, 1);
    g_signal_connect_swapped(field, signal, G_CALLBACK(check), form);
}

void cg_form_add_entry(CgForm *form, const char *label, const char *text)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "text", text,
                                    "width-chars", 26, NULL);
    gtk_widget_add_css_class(entry, "monospace");
    add_field(form, label, entry, "changed");
}

void cg_form_add_number(CgForm *form, const char *label, gint64 number)
{
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, number);
    cg_form_add_entry(form, label, text);
}

void cg_form_add_choice(CgForm *form, const char *label, const char *const *choices, guint chosen)
{
    GtkWidget *list = gtk_drop_down_new_from_strings(choices);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), chosen);
    add_field(form, label, list, "notify::selected");
}

void cg_debugger_present(CgDebugger *debugger, GtkWindow *window)
{
    cg_playback_pause(debugger->playback);
    g_object_set(window, "transient-for", gtk_widget_get_root(GTK_WIDGET(debugger->core)), "modal",
                 TRUE, "destroy-with-parent", TRUE, NULL);
    cg_connect(debugger, "loaded", gtk_window_destroy, window);
    gtk_window_present(window);
}

/* A list that is taken apart would report a last change. */
static void stop_checking(CgForm *form)
{
    for (guint i = 0; i < form->n_fields; i++)
        g_signal_handlers_disconnect_by_data(field_at(form, i), form);
}

void cg_form_present(CgForm *form, guint focus, gpointer subject, GDestroyNotify free_subject)
{
    form->subject = subject;
    form->free_subject = free_subject;
    check(form);
    g_signal_connect_swapped(form->dialog, "unmap", G_CALLBACK(stop_checking), form);
    cg_debugger_present(form->debugger, GTK_WINDOW(form->dialog));
    gtk_widget_grab_focus(field_at(form, focus));
}

gpointer cg_form_get_subject(CgForm *form)
{
    return form->subject;
}

const char *cg_form_get_text(CgForm *form, guint field)
{
    const char *text = gtk_editable_get_text(field_at(form, field));
    return text + strspn(text, " \t");
}

guint cg_form_get_choice(CgForm *form, guint field)
{
    return gtk_drop_down_get_selected(field_at(form, field));
}

gboolean cg_form_enable_field(CgForm *form, guint field, gboolean enabled)
{
    gtk_widget_set_sensitive(gtk_grid_get_child_at(form->grid, 0, (int)field), enabled);
    gtk_widget_set_sensitive(field_at(form, field), enabled);
    return enabled;
}

gboolean cg_form_refuse(CgForm *form, guint field, CgValue *remark)
{
    gpointer widget = field_at(form, field);
    cg_widget_set_class(widget, "error", GTK_IS_ENTRY(widget) && *cg_form_get_text(form, field));
    cg_form_remark(form, remark);
    return FALSE;
}

void cg_form_remark(CgForm *form, CgValue *remark)
{
    cg_label_show_value(form->remark, remark);
}

/* Takes @range, which says what is wanted. */
static gboolean read_formula(CgForm *form, guint field, gint64 least, gint64 most, CgValue *range,
                             gint64 *value)
{
    g_autoptr(CgValue) wanted = range;
    const char *text = cg_form_get_text(form, field);
    g_autoptr(CgFormula) formula =
        cg_matchup_read_formula(form->debugger->matchup, form->debugger->inspected, text);
    if (*text && cg_formula_fault(formula))
        return cg_form_refuse(form, field, cg_narrate_fault(formula, form->debugger->matchup));
    *value = cg_formula_value_now(formula, cg_replay_instant(form->debugger->replay));
    return (*text && *value >= least && *value <= most) ||
           cg_form_refuse(form, field, g_steal_pointer(&wanted));
}

gboolean cg_form_read_number(CgForm *form, guint field, gint64 least, gint64 most, guint32 *number)
{
    gint64 value = 0;
    gboolean valid = read_formula(form, field, least, most,
                                  cg_phrase("From {first} to {last}.", "first", cg_integer(least),
                                            "last", cg_address_value(most)),
                                  &value);
    *number = value;
    return valid;
}

gboolean cg_form_read_address(CgForm *form, guint field, guint32 *address)
{
    gint64 size = cg_replay_rules(form->debugger->replay)->core_size, value = 0;
    gboolean valid = read_formula(
        form, field, -size, size - 1,
        cg_phrase("A number up to {last}, a label or a formula. A negative number counts back from "
                  "the end of the core.",
                  "last", cg_address_value(size - 1)),
        &value);
    *address = (value % size + size) % size;
    return valid;
}

gboolean cg_form_read_line(CgForm *form, guint field, guint warrior, guint32 *line)
{
    const CgWarrior *code = cg_replay_warrior(form->debugger->replay, warrior);
    guint32 last = 1;
    for (guint32 i = 0; i < code->length; i++)
        last = MAX(last, code->lines[i]);
    if (!cg_form_read_number(form, field, 1, last, line))
        return FALSE;
    *line = cg_code_line_from(code, *line);
    return TRUE;
}
