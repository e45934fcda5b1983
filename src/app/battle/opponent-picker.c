#include "app/battle/opponent-picker.h"

#include "app/widgets/background.h"
#include "app/widgets/file-dialogs.h"
#include "app/widgets/widgets.h"
#include "asm/source-file.h"

#include <glib/gi18n.h>

struct _CgOpponentPicker {
    GtkBox parent_instance;
    GtkDropDown *drop_down;
    GListStore *choices;
    CgWorkspace *workspace;
    CgOpponent *chosen;
    CgOpponent *guest; /* the latest choice from outside the workspace */
    gboolean listing;  /* so a change of selection is not the player's */
};

G_DEFINE_FINAL_TYPE(CgOpponentPicker, cg_opponent_picker, GTK_TYPE_BOX)

static void on_selected(CgOpponentPicker *self)
{
    if (self->listing || !self->workspace)
        return;
    CgOpponent *selected = gtk_drop_down_get_selected_item(self->drop_down);
    gboolean same = selected && self->chosen && cg_opponent_equal(selected, self->chosen);
    g_set_object(&self->chosen, selected);
    if (!same)
        g_signal_emit_by_name(self, "changed");
}

/* Keeps @wanted selected if it is on offer, and else falls back on the first of the field. */
static void list_choices(CgOpponentPicker *self, CgOpponent *wanted)
{
    GListModel *documents = cg_workspace_get_documents(self->workspace);
    GPtrArray *field = cg_workspace_get_field(self->workspace)->items;
    g_autoptr(GPtrArray) choices = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(documents); i++) {
        g_autoptr(CgDocument) document = g_list_model_get_item(documents, i);
        g_ptr_array_add(choices, cg_opponent_new_for_document(document));
    }
    guint fallback = field->len > 0 ? choices->len : 0;
    for (guint i = 0; i < field->len; i++)
        g_ptr_array_add(choices, cg_opponent_new_for_source(g_ptr_array_index(field, i)));
    if (self->guest &&
        !g_ptr_array_find_with_equal_func(choices, self->guest, cg_opponent_equal, NULL))
        g_ptr_array_add(choices, g_object_ref(self->guest));

    guint selected;
    if (!wanted || !g_ptr_array_find_with_equal_func(choices, wanted, cg_opponent_equal, &selected))
        selected = fallback;
    self->listing = TRUE;
    g_list_store_splice(self->choices, 0, g_list_model_get_n_items(G_LIST_MODEL(self->choices)),
                        choices->pdata, choices->len);
    gtk_drop_down_set_selected(self->drop_down, selected);
    self->listing = FALSE;
    on_selected(self);
}

static void on_workspace_changed(CgOpponentPicker *self)
{
    if (self->workspace)
        list_choices(self, self->chosen);
}

void cg_opponent_picker_attach(CgOpponentPicker *self, CgWorkspace *workspace)
{
    g_return_if_fail(!self->workspace);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "field-changed", G_CALLBACK(on_workspace_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(cg_workspace_get_documents(workspace), "items-changed",
                            G_CALLBACK(on_workspace_changed), self, G_CONNECT_SWAPPED);
    list_choices(self, NULL);
}

CgOpponent *cg_opponent_picker_get_chosen(CgOpponentPicker *self)
{
    return self->chosen;
}

GListModel *cg_opponent_picker_get_choices(CgOpponentPicker *self)
{
    return G_LIST_MODEL(self->choices);
}

void cg_opponent_picker_choose(CgOpponentPicker *self, const CgSource *source)
{
    g_clear_object(&self->guest);
    self->guest = cg_opponent_new_for_source(source);
    list_choices(self, self->guest);
}

typedef struct {
    char *path;
    char *source;
    GError *error;
} Reading;

static void free_reading(gpointer data)
{
    Reading *reading = data;
    g_free(reading->path);
    g_free(reading->source);
    g_clear_error(&reading->error);
    g_free(reading);
}

static void read_file(gpointer data)
{
    Reading *reading = data;
    reading->source = cg_source_read(reading->path, NULL, &reading->error);
}

static void take_file(gpointer owner, gpointer data)
{
    CgOpponentPicker *self = owner;
    const Reading *reading = data;
    if (reading->source)
        cg_opponent_picker_choose(self,
                                  &(CgSource){.file = reading->path, .text = reading->source});
    else
        cg_workspace_show_message(self->workspace, "%s", reading->error->message);
}

static void on_file_chosen(GFile *file, gpointer self)
{
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){g_file_get_path(file)};
    cg_in_background_cancellable(self, NULL, read_file, take_file, reading, free_reading);
}

void cg_opponent_picker_browse(CgOpponentPicker *self)
{
    cg_choose_warrior(GTK_WIDGET(self), _("Choose an Opponent"), on_file_chosen, self);
}

static void cg_opponent_picker_dispose(GObject *object)
{
    CgOpponentPicker *self = CG_OPPONENT_PICKER(object);
    g_clear_object(&self->workspace);
    g_clear_object(&self->chosen);
    g_clear_object(&self->guest);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_OPPONENT_PICKER);
    G_OBJECT_CLASS(cg_opponent_picker_parent_class)->dispose(object);
}

static void cg_opponent_picker_class_init(CgOpponentPickerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = cg_opponent_picker_dispose;
    g_signal_new("changed", CG_TYPE_OPPONENT_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(CG_TYPE_OPPONENT);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/battle-opponent-picker.ui");
    gtk_widget_class_bind_template_child(widget_class, CgOpponentPicker, drop_down);
    gtk_widget_class_bind_template_child(widget_class, CgOpponentPicker, choices);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void cg_opponent_picker_init(CgOpponentPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
