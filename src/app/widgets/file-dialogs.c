#include "app/widgets/file-dialogs.h"

#include <glib/gi18n.h>

/* GTK does not keep a native dialog alive, so its window holds the request under this key. */
#define REQUEST_KEY "cg-file-request"

typedef struct {
    GtkFileChooserNative *dialog;
    CgFileChosen chosen;
    GWeakRef owner;
} Request;

static void free_request(Request *request)
{
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(request->dialog));
    g_object_unref(request->dialog);
    g_weak_ref_clear(&request->owner);
    g_free(request);
}

static void respond(GtkFileChooser *dialog, int response, GObject *window)
{
    Request *request = g_object_steal_data(window, REQUEST_KEY);
    g_autoptr(GObject) owner = g_weak_ref_get(&request->owner);
    if (owner && response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GListModel) files = gtk_file_chooser_get_files(dialog);
        for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
            g_autoptr(GFile) file = g_list_model_get_item(files, i);
            if (g_file_peek_path(file))
                request->chosen(file, owner);
        }
    }
    free_request(request);
}

static GtkFileChooser *new_chooser(GtkWidget *parent, const char *title,
                                   GtkFileChooserAction action, CgFileChosen chosen, gpointer owner)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
    Request *request = g_new0(Request, 1);
    request->dialog = gtk_file_chooser_native_new(title, window, action, NULL, NULL);
    request->chosen = chosen;
    g_weak_ref_init(&request->owner, owner);
    g_object_set_data_full(G_OBJECT(window), REQUEST_KEY, request, (GDestroyNotify)free_request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(request->dialog), TRUE);
    g_signal_connect_object(request->dialog, "response", G_CALLBACK(respond), window, 0);
    return GTK_FILE_CHOOSER(request->dialog);
}

static void show_warrior_chooser(GtkFileChooser *chooser)
{
    g_autoptr(GtkFileFilter) warriors = gtk_file_filter_new();
    gtk_file_filter_set_name(warriors, _("Warriors and Text Files"));
    gtk_file_filter_add_suffix(warriors, "red");
    gtk_file_filter_add_mime_type(warriors, "text/plain");
    gtk_file_chooser_add_filter(chooser, warriors);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void cg_choose_warrior(GtkWidget *parent, const char *title, CgFileChosen chosen, gpointer owner)
{
    show_warrior_chooser(new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen, owner));
}

void cg_choose_warriors(GtkWidget *parent, const char *title, CgFileChosen chosen, gpointer owner)
{
    GtkFileChooser *chooser =
        new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen, owner);
    gtk_file_chooser_set_select_multiple(chooser, TRUE);
    show_warrior_chooser(chooser);
}

void cg_choose_folder(GtkWidget *parent, const char *title, CgFileChosen chosen, gpointer owner)
{
    GtkFileChooser *chooser =
        new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen, owner);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void cg_choose_save_file(GtkWidget *parent, const char *title, GFile *folder, const char *name,
                         CgFileChosen chosen, gpointer owner)
{
    GtkFileChooser *chooser =
        new_chooser(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen, owner);
    if (folder)
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
