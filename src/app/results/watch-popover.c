#include "app/results/watch-popover.h"

#include "app/wizard/parts.h"

#include <glib/gi18n.h>

#define LIST_WIDTH 220
#define MAX_LIST_HEIGHT 340

struct _CgWatchPopover {
    GtkPopover parent;
    GPtrArray *warriors; /* CgEntrant, borrowed */
    GPtrArray *opponents;
    GtkSingleSelection *warrior; /* NULL if there is only one */
};

G_DEFINE_FINAL_TYPE(CgWatchPopover, cg_watch_popover, GTK_TYPE_POPOVER)

static GPtrArray *readable_entrants(const CgRoster *roster)
{
    GPtrArray *readable = g_ptr_array_new();
    for (guint i = 0; i < roster->entrants->len; i++) {
        CgEntrant *entrant = g_ptr_array_index(roster->entrants, i);
        if (entrant->source)
            g_ptr_array_add(readable, entrant);
    }
    return readable;
}

static GListModel *names_of(const GPtrArray *entrants)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    for (guint i = 0; i < entrants->len; i++) {
        const CgEntrant *entrant = g_ptr_array_index(entrants, i);
        gtk_string_list_take(names, g_filename_display_basename(entrant->file));
    }
    return G_LIST_MODEL(names);
}

static void set_up_name(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, NULL));
}

static void bind_name(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* Takes @model, and returns the list view. */
static GtkWidget *append_list(GtkWidget *lists, const char *title, gpointer model)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_name), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_name), NULL);
    GtkWidget *list = gtk_list_view_new(model, factory);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    cg_widget_set_spoken_name(list, title);

    GtkWidget *heading = cg_paragraph_new(title, "heading");
    cg_widget_set_margins(heading, 4, 14);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), heading);
    gtk_box_append(GTK_BOX(column),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                "max-content-height", MAX_LIST_HEIGHT, "width-request", LIST_WIDTH,
                                NULL));
    gtk_box_append(GTK_BOX(lists), column);
    return list;
}

static void on_opponent_chosen(CgWatchPopover *self, guint opponent)
{
    guint warrior = self->warrior ? gtk_single_selection_get_selected(self->warrior) : 0;
    gtk_popover_popdown(GTK_POPOVER(self));
    if (warrior < self->warriors->len)
        g_signal_emit_by_name(self, "chosen", g_ptr_array_index(self->warriors, warrior),
                              g_ptr_array_index(self->opponents, opponent));
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(CG_WATCH_POPOVER(object)->warriors);
    g_ptr_array_unref(CG_WATCH_POPOVER(object)->opponents);
    G_OBJECT_CLASS(cg_watch_popover_parent_class)->finalize(object);
}

static void cg_watch_popover_class_init(CgWatchPopoverClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("chosen", CG_TYPE_WATCH_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void cg_watch_popover_init(CgWatchPopover *self)
{
}

GtkWidget *cg_watch_popover_new(const CgExperiment *experiment)
{
    CgWatchPopover *self = g_object_new(CG_TYPE_WATCH_POPOVER, NULL);
    gboolean has_field = experiment->opponents.entrants->len > 0;
    self->warriors = readable_entrants(&experiment->warriors);
    self->opponents = readable_entrants(has_field ? &experiment->opponents : &experiment->warriors);

    GtkWidget *lists = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    if (self->warriors->len > 1) {
        self->warrior = gtk_single_selection_new(names_of(self->warriors));
        append_list(lists, _("Warrior"), self->warrior);
    }
    GtkWidget *list =
        append_list(lists, _("Against"), gtk_no_selection_new(names_of(self->opponents)));
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(on_opponent_chosen), self);
    gtk_popover_set_child(GTK_POPOVER(self), lists);
    return GTK_WIDGET(self);
}
