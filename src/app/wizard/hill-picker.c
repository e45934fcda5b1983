#include "app/wizard/hill-picker.h"

#include "app/widgets/background.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "store/hill-experiments.h"

#include <glib/gi18n.h>

/* The choices of part. The families follow, and then the classes. */
enum {
    ALL,
    THE_BEST,
    FIRST_FAMILY,
    FIRST_CLASS = FIRST_FAMILY + CG_N_FAMILIES,
};

struct _CgHillPicker {
    AdwWindow parent;
    char *field_hill; /* to offer first; may be NULL */
    AdwComboRow *hill;
    GtkStringList *names;
    AdwComboRow *part;
    GtkStringList *parts;
    GtkWidget *count_row;
    GtkSpinButton *count;
    GtkWidget *notice;
    GtkWidget *add;
};

G_DEFINE_FINAL_TYPE(CgHillPicker, cg_hill_picker, ADW_TYPE_WINDOW)

typedef struct {
    CgStore *store;
    GPtrArray *entries;
    GError *error;
} Listing;

static void free_listing(gpointer data)
{
    Listing *listing = data;
    cg_store_unref(listing->store);
    g_clear_pointer(&listing->entries, g_ptr_array_unref);
    g_clear_error(&listing->error);
    g_free(listing);
}

static void list_hills(gpointer data)
{
    Listing *listing = data;
    listing->entries = cg_store_list_hills(listing->store, &listing->error);
}

static void show_hills(gpointer owner, gpointer data)
{
    CgHillPicker *self = owner;
    const Listing *listing = data;
    if (listing->error || listing->entries->len == 0) {
        g_autofree char *reason = cg_text_printable(
            listing->error ? listing->error->message
                           : _("There are no hills yet. Make one in the Hills view."));
        cg_paragraph_set(self->notice, reason);
        return;
    }
    for (guint i = 0; i < listing->entries->len; i++) {
        const CgHillEntry *entry = g_ptr_array_index(listing->entries, i);
        gtk_string_list_append(self->names, entry->name);
        if (g_strcmp0(entry->name, self->field_hill) == 0)
            adw_combo_row_set_selected(self->hill, i);
    }
    gtk_widget_set_sensitive(self->add, TRUE);
}

static void on_part_chosen(CgHillPicker *self)
{
    gtk_widget_set_visible(self->count_row, adw_combo_row_get_selected(self->part) == THE_BEST);
}

static char *dup_part(CgHillPicker *self)
{
    guint part = adw_combo_row_get_selected(self->part);
    if (part == ALL)
        return NULL;
    if (part == THE_BEST)
        return g_strdup_printf("%u", cg_number_entry_get(self->count));
    return g_strdup(part < FIRST_CLASS ? cg_family_id(part - FIRST_FAMILY)
                                       : cg_class_id(part - FIRST_CLASS));
}

static void add_choice(CgHillPicker *self)
{
    g_autofree char *part = dup_part(self);
    g_autofree char *path = cg_hill_path(
        gtk_string_list_get_string(self->names, adw_combo_row_get_selected(self->hill)), part);
    g_signal_emit_by_name(self, "chosen", path);
    gtk_window_close(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_free(CG_HILL_PICKER(object)->field_hill);
    G_OBJECT_CLASS(cg_hill_picker_parent_class)->finalize(object);
}

static void cg_hill_picker_class_init(CgHillPickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("chosen", CG_TYPE_HILL_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/wizard-hill-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, hill);
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, names);
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, part);
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, parts);
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, count_row);
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, count);
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, notice);
    gtk_widget_class_bind_template_child(widget_class, CgHillPicker, add);
    gtk_widget_class_bind_template_callback(widget_class, add_choice);
}

static void cg_hill_picker_init(CgHillPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->part, "notify::selected", G_CALLBACK(on_part_chosen), self);
    gtk_spin_button_set_range(self->count, 1, CG_MAX_HILL_WARRIORS);
    for (CgFamily family = 0; family < CG_N_FAMILIES; family++)
        gtk_string_list_take(self->parts,
                             g_strdup_printf(_("Family: %s"), _(cg_family_title(family))));
    for (CgClass behaviour = 0; behaviour < CG_N_CLASSES; behaviour++)
        gtk_string_list_take(self->parts,
                             g_strdup_printf(_("Class: %s"), _(cg_class_title(behaviour))));
}

CgHillPicker *cg_hill_picker_show(GtkWidget *parent, CgWorkspace *workspace)
{
    CgHillPicker *self =
        g_object_new(CG_TYPE_HILL_PICKER, "transient-for", gtk_widget_get_root(parent), NULL);
    const CgStoredHill *field = cg_workspace_get_hill(workspace);
    self->field_hill = field ? g_strdup(field->name) : NULL;
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){cg_store_ref(cg_workspace_get_store(workspace))};
    cg_in_background_cancellable(self, NULL, list_hills, show_hills, listing, free_listing);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}
