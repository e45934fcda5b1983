#include "app/battle/melee-picker.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_OPPONENTS (CG_MAX_WARRIORS - 1)
#define SUGGESTED_OPPONENTS 5

struct _CgMeleePicker {
    AdwBin parent_instance;
    GListModel *choices;
    GPtrArray *chosen; /* CgOpponent, each equal to one of the choices */
    GtkLabel *summary;
    GtkListView *list;
};

G_DEFINE_FINAL_TYPE(CgMeleePicker, cg_melee_picker, ADW_TYPE_BIN)

static gboolean find_chosen(CgMeleePicker *self, CgOpponent *opponent, guint *index)
{
    return g_ptr_array_find_with_equal_func(self->chosen, opponent, cg_opponent_equal, index);
}

static void announce(CgMeleePicker *self)
{
    guint n = self->chosen->len;
    g_autofree char *text = g_strdup_printf(ngettext("%u opponent", "%u opponents", n), n);
    gtk_label_set_text(self->summary, text);
    g_signal_emit_by_name(self, "changed");
}

static void toggle_row(CgMeleePicker *self, guint row)
{
    g_autoptr(CgOpponent) opponent = g_list_model_get_item(self->choices, row);
    guint index;
    if (find_chosen(self, opponent, &index))
        g_ptr_array_remove_index(self->chosen, index);
    else if (self->chosen->len < MAX_OPPONENTS)
        g_ptr_array_add(self->chosen, g_steal_pointer(&opponent));
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
    announce(self);
}

static void show_item(GtkListItem *item, CgMeleePicker *self)
{
    CgOpponent *opponent = gtk_list_item_get_item(item);
    if (!opponent || !self->chosen)
        return;
    g_autofree char *title = NULL;
    g_object_get(opponent, "title", &title, NULL);
    gboolean chosen = find_chosen(self, opponent, NULL);
    GtkWidget *check = gtk_list_item_get_child(item);
    gtk_label_set_text(GTK_LABEL(gtk_check_button_get_child(GTK_CHECK_BUTTON(check))), title);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), chosen);
    gtk_widget_set_sensitive(check, chosen || self->chosen->len < MAX_OPPONENTS);
}

/* The row takes the clicks and the keys, and the check button only shows the state. */
static void set_up_item(CgMeleePicker *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_CHECK_BUTTON, "child", cg_row_label_new(""),
                                               "can-target", FALSE, "focusable", FALSE, NULL));
    cg_connect(self, "changed", show_item, item);
}

static void bind_item(CgMeleePicker *self, GtkListItem *item)
{
    show_item(item, self);
}

static void fill_from_field(CgMeleePicker *self, guint wanted)
{
    for (guint i = 0; i < g_list_model_get_n_items(self->choices) && self->chosen->len < wanted;
         i++) {
        g_autoptr(CgOpponent) opponent = g_list_model_get_item(self->choices, i);
        if (!cg_opponent_is_open(opponent) && !find_chosen(self, opponent, NULL))
            g_ptr_array_add(self->chosen, g_steal_pointer(&opponent));
    }
    announce(self);
}

static void choose_field(CgMeleePicker *self)
{
    fill_from_field(self, MAX_OPPONENTS);
}

static void choose_none(CgMeleePicker *self)
{
    g_ptr_array_set_size(self->chosen, 0);
    announce(self);
}

static void drop_withdrawn(CgMeleePicker *self)
{
    for (guint i = self->chosen->len; i-- > 0;)
        if (!g_list_store_find_with_equal_func(G_LIST_STORE(self->choices), self->chosen->pdata[i],
                                               cg_opponent_equal, NULL))
            g_ptr_array_remove_index(self->chosen, i);
    announce(self);
}

void cg_melee_picker_attach(CgMeleePicker *self, GListModel *choices)
{
    self->choices = g_object_ref(choices);
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    cg_connect(factory, "setup", set_up_item, self);
    cg_connect(factory, "bind", bind_item, self);
    gtk_list_view_set_factory(self->list, factory);
    g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(g_object_ref(choices));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(rows));
    cg_connect(choices, "items-changed", drop_withdrawn, self);
    announce(self);
}

void cg_melee_picker_suggest(CgMeleePicker *self)
{
    if (self->chosen->len == 0)
        fill_from_field(self, SUGGESTED_OPPONENTS);
}

guint cg_melee_picker_enter(CgMeleePicker *self, CgSourceList *sources)
{
    for (guint i = 0; i < self->chosen->len; i++)
        cg_opponent_enter(self->chosen->pdata[i], sources);
    return self->chosen->len;
}

static void cg_melee_picker_dispose(GObject *object)
{
    CgMeleePicker *self = CG_MELEE_PICKER(object);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_MELEE_PICKER);
    G_OBJECT_CLASS(cg_melee_picker_parent_class)->dispose(object);
    g_clear_object(&self->choices);
    g_clear_pointer(&self->chosen, g_ptr_array_unref);
}

static void cg_melee_picker_class_init(CgMeleePickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_melee_picker_dispose;
    g_signal_new("changed", CG_TYPE_MELEE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-melee-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, CgMeleePicker, summary);
    gtk_widget_class_bind_template_child(widget_class, CgMeleePicker, list);
    gtk_widget_class_bind_template_callback(widget_class, toggle_row);
    gtk_widget_class_bind_template_callback(widget_class, choose_field);
    gtk_widget_class_bind_template_callback(widget_class, choose_none);
}

static void cg_melee_picker_init(CgMeleePicker *self)
{
    self->chosen = g_ptr_array_new_with_free_func(g_object_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
}
