#include "app/editor/class-button.h"

#include "app/widgets/background.h"
#include "app/widgets/widgets.h"
#include "store/classes.h"

#include <glib/gi18n.h>

struct _CgClassButton {
    AdwBin parent;
    CgWorkspace *workspace;
    CgDocument *document;
    GSimpleAction *correction; /* its state is a class's id, or "" to go by behaviour */
    GCancellable *classifying;
    GtkMenuButton *button;
    GMenu *menu;
    GMenu *found;
};

G_DEFINE_FINAL_TYPE(CgClassButton, cg_class_button, ADW_TYPE_BIN)

/* A visit to the store, to read the warrior's correction or to write it. */
typedef struct {
    CgStore *store;
    CgWarrior *warrior;
    CgRules rules;
    CgClass found;
    gboolean corrected;
    CgClass shown;
    GError *error;
} Visit;

static Visit *visit_new(CgClassButton *self)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){cg_store_ref(cg_workspace_get_store(self->workspace)),
                     cg_warrior_ref(cg_document_get_assembly(self->document)->warrior),
                     cg_document_get_rules(self->document)};
    return visit;
}

static void free_visit(gpointer data)
{
    Visit *visit = data;
    cg_store_unref(visit->store);
    cg_warrior_unref(visit->warrior);
    g_clear_error(&visit->error);
    g_free(visit);
}

static void classify(gpointer data)
{
    Visit *visit = data;
    g_autoptr(CgCorrections) corrections = cg_store_load_corrections(visit->store, NULL);
    visit->found = visit->shown = cg_classify(visit->warrior, &visit->rules);
    visit->corrected = cg_corrections_find(corrections, visit->warrior, &visit->shown);
}

static void show_class(gpointer owner, gpointer data)
{
    CgClassButton *self = owner;
    const Visit *visit = data;
    gtk_menu_button_set_label(self->button, _(cg_class_title(visit->shown)));
    g_simple_action_set_state(
        self->correction, g_variant_new_string(visit->corrected ? cg_class_id(visit->shown) : ""));
    g_autofree char *label =
        g_strdup_printf(_("By behaviour: %s"), _(cg_class_title(visit->found)));
    g_menu_remove_all(self->found);
    g_menu_append(self->found, label, "class.correct::");
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_widget_set_sensitive(GTK_WIDGET(self), TRUE);
}

/* The assembly is of the present rules only while it is fresh. */
static gboolean has_warrior(CgClassButton *self)
{
    const CgAssembly *assembly = cg_document_get_assembly(self->document);
    return assembly && assembly->warrior && assembly->warrior->length > 0 &&
           cg_document_is_assembly_fresh(self->document);
}

static void refresh(CgClassButton *self)
{
    g_cancellable_cancel(self->classifying);
    if (has_warrior(self))
        cg_in_background_cancellable(self, &self->classifying, classify, show_class,
                                     visit_new(self), free_visit);
    else
        gtk_widget_set_sensitive(GTK_WIDGET(self), FALSE);
}

static void write_correction(gpointer data)
{
    Visit *visit = data;
    cg_store_correct_class(visit->store, cg_warrior_digest(visit->warrior),
                           visit->corrected ? &visit->shown : NULL, &visit->error);
}

static void on_written(gpointer owner, gpointer data)
{
    CgClassButton *self = owner;
    const Visit *visit = data;
    if (visit->error)
        cg_workspace_show_message(self->workspace, "%s", visit->error->message);
    refresh(self);
}

static void correct(CgClassButton *self, GVariant *id)
{
    if (!has_warrior(self))
        return;
    Visit *visit = visit_new(self);
    visit->corrected = cg_class_parse(g_variant_get_string(id, NULL), &visit->shown, NULL);
    cg_in_background(self, write_correction, on_written, visit, free_visit);
}

static void dispose(GObject *object)
{
    CgClassButton *self = CG_CLASS_BUTTON(object);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->correction);
    g_clear_object(&self->document);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(cg_class_button_parent_class)->dispose(object);
}

static void cg_class_button_class_init(CgClassButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/editor-class.ui");
    gtk_widget_class_bind_template_child(widget_class, CgClassButton, button);
    gtk_widget_class_bind_template_child(widget_class, CgClassButton, menu);
    gtk_widget_class_bind_template_child(widget_class, CgClassButton, found);
}

static void cg_class_button_init(CgClassButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->correction =
        g_simple_action_new_stateful("correct", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    cg_connect(self->correction, "change-state", correct, self);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->correction));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "class", G_ACTION_GROUP(actions));
    for (CgFamily family = 0; family < CG_N_FAMILIES; family++) {
        g_autoptr(GMenu) section = g_menu_new();
        for (CgClass each = 0; each < CG_N_CLASSES; each++) {
            g_autofree char *action = g_strconcat("class.correct::", cg_class_id(each), NULL);
            if (cg_class_family(each) == family)
                g_menu_append(section, _(cg_class_title(each)), action);
        }
        g_menu_append_section(self->menu, NULL, G_MENU_MODEL(section));
    }
}

void cg_class_button_watch(CgClassButton *self, CgWorkspace *workspace, CgDocument *document)
{
    self->workspace = g_object_ref(workspace);
    self->document = g_object_ref(document);
    cg_connect(document, "assembled", refresh, self);
    cg_connect(self, "map", refresh, self);
    refresh(self);
}
