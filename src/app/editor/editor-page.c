#include "app/editor/editor-page-private.h"

#include "app/editor/completion.h"
#include "app/editor/diagnostic-marks.h"
#include "app/editor/hints.h"
#include "app/editor/hit-lines.h"
#include "app/widgets/syntax.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* For each severity. Marking every line of a file that is not Redcode would slow down typing. */
#define MAX_SHOWN 100

G_DEFINE_FINAL_TYPE(CgEditorPage, cg_editor_page, ADW_TYPE_BIN)

static void go_to(CgEditorPage *self, guint line, guint column)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->source);
    GtkTextIter iter = cg_iter_at_place(buffer, line, column);
    gtk_text_buffer_place_cursor(buffer, &iter);
    gtk_text_view_scroll_to_mark(self->source, gtk_text_buffer_get_insert(buffer), 0.1, FALSE, 0,
                                 0);
}

void cg_editor_page_edit_at(CgEditorPage *self, guint line, guint column)
{
    go_to(self, line, column);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void follow_cursor(CgEditorPage *self)
{
    GtkTextIter cursor = cg_cursor_of(self->source);
    guint line = gtk_text_iter_get_line(&cursor) + 1;
    g_autofree char *text =
        g_strdup_printf(_("Line %u, column %d"), line, gtk_text_iter_get_line_offset(&cursor) + 1);
    gtk_label_set_text(self->cursor, text);

    /* Until the text is assembled again, the listing's lines are not the source's. */
    if (line == self->followed_line || !cg_document_is_assembly_fresh(self->document))
        return;
    self->followed_line = line;
    g_autofree char *source = cg_document_dup_source(self->document);
    g_autoptr(GHashTable) lines = cg_lines_reached(source, line);
    cg_listing_follow(self->listing, lines);
}

static void show_disk_state(CgEditorPage *self)
{
    CgDiskState state = cg_document_get_disk_state(self->document);
    gtk_label_set_text(
        self->disk_message,
        state == CG_DISK_GONE
            ? _("The file is gone or unreadable. Saving writes it again.")
            : _("Another program has changed the file, and you have unsaved edits."));
    gtk_widget_set_visible(self->reload, state == CG_DISK_CHANGED);
    gtk_widget_set_visible(self->disk_notice, state != CG_DISK_AS_SAVED);
}

static char *describe_place(CgDocument *document)
{
    if (!cg_document_get_file(document))
        return g_strdup(_("Not saved yet"));
    if (cg_document_is_bundled(document))
        return g_strdup(_("Bundled; saving makes your own copy"));
    g_autoptr(GFile) folder = g_file_get_parent(cg_document_get_file(document));
    return g_filename_display_name(g_file_peek_path(folder));
}

static void show_place(CgEditorPage *self)
{
    g_autofree char *place = describe_place(self->document);
    gtk_label_set_text(self->place, place);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->place), place);
}

static void show_hill(CgEditorPage *self, const CgHill *hill)
{
    self->showing_hill = TRUE;
    for (guint i = 0; i < CG_N_HILLS; i++)
        if (cg_hill_at(i) == hill)
            gtk_drop_down_set_selected(self->hill, i);
    self->showing_hill = FALSE;

    g_autofree char *rules = g_strdup_printf(
        _("Core size: %u\nCycles: %u\nProcesses: %u\nLength: %u"), hill->rules.core_size,
        hill->rules.max_cycles, hill->rules.max_processes, hill->rules.max_length);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->hill), rules);
}

/* An assertion may hold the warrior on its hill, and then a warning says so. */
static void choose_hill(CgEditorPage *self)
{
    if (self->showing_hill)
        return;
    cg_document_set_hill(self->document, cg_hill_at(gtk_drop_down_get_selected(self->hill)));
    show_hill(self, cg_document_get_hill(self->document));
}

static void show_length(CgEditorPage *self, guint32 length, guint32 limit)
{
    g_autofree char *text =
        g_strdup_printf(length > CG_MAX_LENGTH ? _("Length over %u of %u") : _("Length %u of %u"),
                        MIN(length, CG_MAX_LENGTH), limit);
    gtk_label_set_text(self->length, text);
    gtk_level_bar_set_value(self->length_bar, MIN((double)length / limit, 1));
    cg_widget_set_class(self->length, "error", length > limit);
    cg_widget_set_class(self->length_bar, "too-long", length > limit);
}

static void show_status(CgEditorPage *self, guint errors, guint warnings)
{
    g_autofree char *text = NULL;
    const char *icon_name = "emblem-ok-symbolic";
    if (errors > 0) {
        text = g_strdup_printf(ngettext("%u error", "%u errors", errors), errors);
        icon_name = cg_severity_icon_name(CG_SEVERITY_ERROR);
    } else if (warnings > 0) {
        text = g_strdup_printf(
            ngettext("Assembles with %u warning", "Assembles with %u warnings", warnings),
            warnings);
        icon_name = cg_severity_icon_name(CG_SEVERITY_WARNING);
    }
    gtk_label_set_text(self->status, text ? text : _("Ready for battle"));
    gtk_image_set_from_icon_name(self->status_icon, icon_name);
}

static void show_diagnostics(CgEditorPage *self, GPtrArray *diagnostics)
{
    guint counts[] = {[CG_SEVERITY_WARNING] = 0, [CG_SEVERITY_ERROR] = 0};
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (guint i = 0; i < diagnostics->len; i++) {
        CgDiagnostic *diagnostic = g_ptr_array_index(diagnostics, i);
        if (++counts[diagnostic->severity] <= MAX_SHOWN)
            g_ptr_array_add(shown, diagnostic);
    }
    cg_diagnostic_marks_show(cg_document_get_buffer(self->document), shown);
    cg_problem_list_show(self->problems, shown);
    show_status(self, counts[CG_SEVERITY_ERROR], counts[CG_SEVERITY_WARNING]);
}

static void show_assembly(CgEditorPage *self)
{
    const CgAssembly *assembly = cg_document_get_assembly(self->document);
    const CgHill *hill = cg_document_get_hill(self->document);
    show_hill(self, hill);
    if (assembly) {
        show_diagnostics(self, assembly->diagnostics);
        show_length(self, assembly->length, hill->rules.max_length);
        cg_listing_show(self->listing, assembly->warrior, hill->rules.core_size);
    }
    self->followed_line = 0;
    follow_cursor(self);
}

static void show_hit_lines(CgEditorPage *self)
{
    g_autofree char *source = cg_document_dup_source(self->document);
    gtk_widget_set_visible(self->hit_notice,
                           cg_hit_lines_show(cg_document_get_buffer(self->document),
                                             cg_workspace_find_profile(self->workspace, source)));
}

static void hide_hit_lines(CgEditorPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    cg_workspace_set_profile(self->workspace, NULL, NULL);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(CG_EDITOR_PAGE(widget)->source));
}

static void dispose(GObject *object)
{
    CgEditorPage *self = CG_EDITOR_PAGE(object);
    if (self->document)
        g_signal_handlers_disconnect_by_data(cg_document_get_buffer(self->document), self);
    if (self->workspace)
        g_signal_handlers_disconnect_by_data(self->workspace, self);
    gtk_widget_dispose_template(GTK_WIDGET(self), CG_TYPE_EDITOR_PAGE);
    G_OBJECT_CLASS(cg_editor_page_parent_class)->dispose(object);
    g_clear_object(&self->document);
    g_clear_object(&self->workspace);
}

static void cg_editor_page_class_init(CgEditorPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    g_type_ensure(CG_TYPE_CLASS_BUTTON);
    g_type_ensure(CG_TYPE_GAUGE_BAR);
    g_type_ensure(CG_TYPE_LISTING);
    g_type_ensure(CG_TYPE_SEARCH_BAR);
    g_type_ensure(CG_TYPE_PROBLEM_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/editor-page.ui");
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, title);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, place);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, hill);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, disk_notice);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, disk_message);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, reload);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, keep);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, hit_notice);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, hide_hits);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, behaviour);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, search);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, context_menu);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, tune_section);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, gauge);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, source);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, listing);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, problems);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, status_icon);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, status);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, cursor);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, length);
    gtk_widget_class_bind_template_child(widget_class, CgEditorPage, length_bar);
}

static void cg_editor_page_init(CgEditorPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_add_css_class(GTK_WIDGET(self->status_icon), "success");

    /* The stock offsets would colour a short warrior like a low battery. */
    gtk_level_bar_remove_offset_value(self->length_bar, GTK_LEVEL_BAR_OFFSET_LOW);
    gtk_level_bar_remove_offset_value(self->length_bar, GTK_LEVEL_BAR_OFFSET_FULL);

    g_autoptr(GtkStringList) hills = gtk_string_list_new(NULL);
    for (guint i = 0; i < CG_N_HILLS; i++)
        gtk_string_list_append(hills, _(cg_hill_at(i)->title));
    gtk_drop_down_set_model(self->hill, G_LIST_MODEL(hills));
}

GtkWidget *cg_editor_page_new(CgWorkspace *workspace, CgDocument *document)
{
    CgEditorPage *self = g_object_new(CG_TYPE_EDITOR_PAGE, NULL);
    GtkSourceBuffer *buffer = cg_document_get_buffer(document);
    GSettings *settings = cg_workspace_get_settings(workspace);
    self->workspace = g_object_ref(workspace);
    self->document = g_object_ref(document);
    gtk_text_view_set_buffer(self->source, GTK_TEXT_BUFFER(buffer));
    cg_syntax_highlight(buffer);
    cg_diagnostic_marks_attach(GTK_SOURCE_VIEW(self->source));
    cg_hit_lines_attach(GTK_SOURCE_VIEW(self->source));
    cg_class_button_watch(self->behaviour, workspace, document);
    cg_hints_attach(self->source, document);
    cg_completion_attach(GTK_SOURCE_VIEW(self->source), document, settings);
    cg_search_bar_attach(self->search, self->source);
    cg_gauge_bar_watch(self->gauge, workspace, document);
    cg_editor_page_watch_clicks(self);

    g_settings_bind(settings, "live-gauge", self->gauge, "visible", G_SETTINGS_BIND_GET);
    g_settings_bind(settings, "show-listing", self->listing, "visible", G_SETTINGS_BIND_GET);
    g_object_bind_property(document, "title", self->title, "label", G_BINDING_SYNC_CREATE);
    cg_connect(document, "notify::file", show_place, self);
    cg_connect(document, "assembled", show_assembly, self);
    cg_connect(buffer, "cursor-moved", follow_cursor, self);
    cg_connect(self->hill, "notify::selected", choose_hill, self);
    cg_connect(self->listing, "go-to", go_to, self);
    cg_connect(self->problems, "go-to", cg_editor_page_edit_at, self);
    cg_connect(document, "disk-state-changed", show_disk_state, self);
    cg_connect(self->keep, "clicked", cg_document_keep_text, document);
    cg_connect(workspace, "profile-changed", show_hit_lines, self);
    cg_connect(self->hide_hits, "clicked", hide_hit_lines, self);
    show_hit_lines(self);
    show_disk_state(self);
    show_place(self);
    show_assembly(self);
    return GTK_WIDGET(self);
}
