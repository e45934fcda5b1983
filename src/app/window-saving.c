/* Saving and closing, with the questions that keep text from being lost. */
#include "app/window-private.h"

#include "app/document/recent.h"
#include "app/widgets/file-dialogs.h"
#include "app/widgets/widgets.h"
#include "base/text.h"

#include <glib/gi18n.h>

typedef struct {
    GWeakRef window;
    CgThen then;
    CgDocument *displaced; /* the one that had the file open, or NULL */
} Save;

static void ask_about(CgWindow *self, CgDocument *document, CgThen then)
{
    g_set_object(&self->asked_about, document);
    self->then = then;
}

/* When the window closes, a warrior with a file stays open, so that it comes back next time. */
static void close_now(CgWindow *self, CgDocument *document, CgThen then)
{
    if (then == CG_THEN_CLOSE_WINDOW && cg_document_get_file(document))
        cg_document_revert(document);
    if (then != CG_THEN_CLOSE_WINDOW || cg_document_is_modified(document))
        cg_workspace_close(self->workspace, document);
    if (then == CG_THEN_CLOSE_WINDOW)
        gtk_window_close(GTK_WINDOW(self));
}

static void answer(CgWindow *self, const char *response)
{
    g_autoptr(CgDocument) document = g_steal_pointer(&self->asked_about);
    g_clear_weak_pointer(&self->question);
    if (!document)
        return;
    if (g_str_equal(response, "save"))
        cg_window_save(self, document, self->then);
    else if (g_str_equal(response, "save-as"))
        cg_window_save_as(self, document, self->then);
    else if (g_str_equal(response, "discard"))
        close_now(self, document, self->then);
}

/* A new question takes the place of one that is still open. */
static AdwMessageDialog *new_question(CgWindow *self, CgDocument *document, CgThen then)
{
    if (self->question)
        gtk_window_close(GTK_WINDOW(self->question));
    ask_about(self, document, then);
    g_set_weak_pointer(&self->question, adw_message_dialog_new(GTK_WINDOW(self), NULL, NULL));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(self->question);
    /* An answer may close the window, which the dialog still touches when it goes itself. */
    g_object_set_data_full(G_OBJECT(dialog), "cg-window", g_object_ref(self), g_object_unref);
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    cg_connect(dialog, "response", answer, self);
    return dialog;
}

static void ask(AdwMessageDialog *dialog, const char *suggested, const char *label)
{
    adw_message_dialog_add_response(dialog, suggested, label);
    adw_message_dialog_set_response_appearance(dialog, suggested, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, suggested);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void report_failure(CgWindow *self, CgDocument *document, CgThen then, const char *message)
{
    AdwMessageDialog *dialog = new_question(self, document, then);
    g_autofree char *reason = g_utf8_make_valid(message, -1);
    adw_message_dialog_format_heading(dialog, _("Could Not Save “%s”"),
                                      cg_document_get_title(document));
    adw_message_dialog_format_body(dialog, "%s\n\n%s", reason,
                                   _("Your text is still in the editor."));
    ask(dialog, "save-as", _("Save _As…"));
}

/* Battles and measurements use the field as it was read. */
static void reread_field_holding(CgWorkspace *workspace, GFile *file)
{
    const char *path = cg_workspace_get_field_folder(workspace);
    g_autoptr(GFile) folder = path ? g_file_new_for_path(path) : NULL;
    if (folder && g_file_has_prefix(file, folder))
        cg_workspace_choose_field(workspace, folder);
}

static void finish_save(CgDocument *document, const GError *error, const GError *store_error,
                        gpointer data)
{
    g_autofree Save *save = data;
    g_autoptr(CgWindow) self = g_weak_ref_get(&save->window);
    g_autoptr(CgDocument) displaced = save->displaced;
    g_weak_ref_clear(&save->window);
    if (!self || !self->workspace)
        return;
    if (error) {
        report_failure(self, document, save->then, error->message);
        return;
    }
    if (store_error)
        cg_workspace_show_message(self->workspace, _("Saved, but no version was kept: %s"),
                                  store_error->message);
    if (displaced)
        cg_window_close_document(self, displaced, CG_THEN_CLOSE_DOCUMENT);
    cg_recent_add(self->settings, document);
    reread_field_holding(self->workspace, cg_document_get_file(document));
    if (save->then != CG_THEN_STAY)
        cg_window_close_document(self, document, save->then);
}

/* Battles and results go by the ";name" line, which in a new warrior is only a stand-in. */
static void name_after_file(CgDocument *document, GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    if (g_str_has_suffix(base, ".red"))
        base[strlen(base) - strlen(".red")] = '\0';
    g_autofree char *name = cg_text_printable(base);
    g_autofree char *stand_in = g_strdup_printf("\n;name %s\n", cg_document_get_title(document));
    g_autofree char *line = g_strdup_printf("\n;name %s\n", name);
    g_autofree char *source = cg_document_dup_source(document);
    g_autoptr(GString) named = g_string_new(source);
    if (*name && g_string_replace(named, stand_in, line, 1) > 0)
        cg_document_replace_source(document, named->str);
}

void cg_window_save_to(CgWindow *self, CgDocument *document, GFile *file, CgThen then)
{
    gboolean is_own =
        cg_document_get_file(document) && g_file_equal(cg_document_get_file(document), file);
    CgDocument *displaced = is_own ? NULL : cg_workspace_find(self->workspace, file);
    if (displaced && cg_document_is_modified(displaced)) {
        g_autofree char *reason =
            g_strdup_printf(_("“%s” is open with unsaved changes. Save or close it first."),
                            cg_document_get_title(displaced));
        report_failure(self, document, then, reason);
        return;
    }
    if (!cg_document_get_file(document))
        name_after_file(document, file);
    Save *save = g_new0(Save, 1);
    g_set_object(&save->displaced, displaced);
    g_weak_ref_init(&save->window, self);
    save->then = then;
    cg_document_save(document, file, cg_workspace_get_store(self->workspace), finish_save, save);
}

static void save_to_chosen(GFile *file, gpointer data)
{
    CgWindow *self = data;
    g_autoptr(CgDocument) document = g_steal_pointer(&self->asked_about);
    if (document)
        cg_window_save_to(self, document, file, self->then);
}

static gboolean has_own_file(CgDocument *document)
{
    return cg_document_get_file(document) && !cg_document_is_bundled(document);
}

void cg_window_save_as(CgWindow *self, CgDocument *document, CgThen then)
{
    GFile *file = cg_document_get_file(document);
    g_autoptr(GFile) folder =
        has_own_file(document) ? g_file_get_parent(file) : g_file_new_for_path(g_get_home_dir());
    g_autofree char *name = g_strconcat(cg_document_get_title(document), file ? "" : ".red", NULL);
    ask_about(self, document, then);
    cg_choose_save_file(GTK_WIDGET(self),
                        cg_document_is_bundled(document) ? _("Save Your Own Copy")
                                                         : _("Save Warrior"),
                        folder, name, save_to_chosen, self);
}

void cg_window_save(CgWindow *self, CgDocument *document, CgThen then)
{
    if (has_own_file(document))
        cg_window_save_to(self, document, cg_document_get_file(document), then);
    else
        cg_window_save_as(self, document, then);
}

void cg_window_close_document(CgWindow *self, CgDocument *document, CgThen then)
{
    if (!cg_document_is_modified(document)) {
        close_now(self, document, then);
        return;
    }
    cg_workspace_set_current(self->workspace, document);
    AdwMessageDialog *dialog = new_question(self, document, then);
    adw_message_dialog_set_heading(dialog, _("Save Changes?"));
    adw_message_dialog_format_body(dialog,
                                   _("“%s” has changes that will be lost unless you save them."),
                                   cg_document_get_title(document));
    adw_message_dialog_add_response(dialog, "discard", _("_Discard"));
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    ask(dialog, "save", has_own_file(document) ? _("_Save") : _("Save _As…"));
}
