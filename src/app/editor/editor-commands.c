#include "app/editor/editor-page-private.h"

#include "app/editor/diagnostic-marks.h"
#include "app/editor/hints.h"
#include "app/editor/label-picker.h"
#include "app/editor/proposals.h"
#include "app/widgets/widgets.h"
#include "asm/reformat.h"

#include <glib/gi18n.h>

static void find(CgEditorPage *self)
{
    cg_search_bar_open(self->search, FALSE);
}

static void replace(CgEditorPage *self)
{
    cg_search_bar_open(self->search, TRUE);
}

static void find_next(CgEditorPage *self)
{
    cg_search_bar_move(self->search, TRUE);
}

static void find_previous(CgEditorPage *self)
{
    cg_search_bar_move(self->search, FALSE);
}

static void next_problem(CgEditorPage *self)
{
    GtkTextIter iter = cg_cursor_of(self->source);
    if (cg_diagnostic_marks_forward(cg_document_get_buffer(self->document), &iter))
        cg_editor_page_edit_at(self, gtk_text_iter_get_line(&iter) + 1,
                               gtk_text_iter_get_line_offset(&iter) + 1);
}

static void go_to_label(CgEditorPage *self)
{
    if (!cg_document_get_assembly(self->document))
        return;
    GtkPopover *picker = cg_label_picker_new(cg_document_get_assembly(self->document));
    cg_connect(picker, "go-to", cg_editor_page_edit_at, self);
    cg_pop_up_at_cursor(self->source, picker);
}

static const CgSymbol *at_cursor(CgEditorPage *self, const CgSymbol *(*look_up)(const CgSpot *))
{
    GtkTextIter cursor = cg_cursor_of(self->source);
    CgSpot spot;
    char *line = cg_spot_at_iter(&spot, self->document, &cursor);
    const CgSymbol *symbol = look_up(&spot);
    g_free(line);
    return symbol;
}

static void go_to_definition(CgEditorPage *self)
{
    const CgSymbol *symbol = at_cursor(self, cg_symbol_at);
    if (symbol)
        cg_editor_page_edit_at(self, symbol->line, symbol->column);
    else
        cg_workspace_show_message(self->workspace, "%s", _("Put the cursor on a label or an EQU"));
}

static void complete(CgEditorPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    g_signal_emit_by_name(self->source, "show-completion");
}

static void explain(CgEditorPage *self)
{
    cg_hints_show_at_cursor(self->source, self->document);
}

/* Rewrites the selected lines, which stay selected; with none, the cursor's line or else all. */
static void rewrite_lines(CgEditorPage *self, char *(*rewrite)(const char *, guint, guint),
                          gboolean or_all)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->source);
    GtkTextIter start, end;
    gboolean selected = gtk_text_buffer_get_selection_bounds(buffer, &start, &end);
    if (!selected && or_all)
        gtk_text_buffer_get_bounds(buffer, &start, &end);
    guint first = gtk_text_iter_get_line(&start);
    guint last = gtk_text_iter_get_line(&end) - (selected && gtk_text_iter_starts_line(&end));

    g_autofree char *source = cg_document_dup_source(self->document);
    g_autofree char *rewritten = rewrite(source, first, last);
    cg_document_replace_source(self->document, rewritten);
    if (selected) {
        start = cg_iter_at_place(buffer, first + 1, 1);
        end = cg_iter_at_place(buffer, last + 2, 1);
        gtk_text_buffer_select_range(buffer, &start, &end);
    }
}

static void toggle_comment(CgEditorPage *self)
{
    rewrite_lines(self, cg_toggle_comment, FALSE);
}

static void align(CgEditorPage *self)
{
    rewrite_lines(self, cg_align_lines, TRUE);
}

static void switch_pane(CgEditorPage *self)
{
    if (!gtk_widget_is_focus(GTK_WIDGET(self->source)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    else if (gtk_widget_get_visible(GTK_WIDGET(self->listing)))
        gtk_widget_child_focus(GTK_WIDGET(self->listing), GTK_DIR_TAB_FORWARD);
}

static void tune(CgEditorPage *self)
{
    const CgSymbol *constant = at_cursor(self, cg_tunable_at);
    if (constant)
        cg_propose_tuning(self->workspace, self->document, constant->name);
    else
        cg_workspace_show_message(self->workspace, "%s",
                                  _("Put the cursor on an EQU that stands for a number"));
}

static void confirm_draft(CgEditorPage *self)
{
    if (cg_document_get_file(self->document) && cg_document_is_modified(self->document))
        cg_confirm_draft(self->workspace, self->document);
    else
        cg_workspace_show_message(self->workspace, "%s",
                                  _("Edit a saved warrior to have a draft to confirm"));
}

const CgEditorCommand *cg_editor_commands(void)
{
    static const CgEditorCommand commands[] = {
        {"find", find},
        {"replace", replace},
        {"find-next", find_next},
        {"find-previous", find_previous},
        {"next-problem", next_problem},
        {"go-to-label", go_to_label},
        {"go-to-definition", go_to_definition},
        {"complete", complete},
        {"explain", explain},
        {"toggle-comment", toggle_comment},
        {"align", align},
        {"switch-pane", switch_pane},
        {"tune", tune},
        {"confirm-draft", confirm_draft},
        {NULL},
    };
    return commands;
}

static void offer_tuning(CgEditorPage *self)
{
    const CgSymbol *constant = at_cursor(self, cg_tunable_at);
    g_autoptr(GString) label = g_string_new(NULL);
    if (constant) {
        g_string_printf(label, _("Tune %s…"), constant->name);
        g_string_replace(label, "_", "__", 0); /* a lone one would mark a mnemonic */
    }
    g_autofree char *offered = NULL;
    if (g_menu_model_get_n_items(G_MENU_MODEL(self->tune_section)) > 0)
        g_menu_model_get_item_attribute(G_MENU_MODEL(self->tune_section), 0, "label", "s",
                                        &offered);
    if (g_str_equal(offered ? offered : "", label->str))
        return;
    g_menu_remove_all(self->tune_section);
    if (constant)
        g_menu_append(self->tune_section, label->str, "win.tune");
}

/* A right click is about the place under the pointer, unless that is within the selection. */
static void note_click(CgEditorPage *self, int n_presses, double x, double y,
                       GtkGestureSingle *click)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(click);
    gboolean for_menu = gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY;
    gboolean for_jump = gtk_gesture_single_get_current_button(click) == GDK_BUTTON_PRIMARY &&
                        gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK;
    if (!for_menu && !for_jump)
        return;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->source);
    GtkTextIter iter, start, end;
    int buffer_x, buffer_y;
    gtk_text_view_window_to_buffer_coords(self->source, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y,
                                          &buffer_x, &buffer_y);
    gtk_text_view_get_iter_at_position(self->source, &iter, NULL, buffer_x, buffer_y);
    gtk_text_buffer_get_selection_bounds(buffer, &start, &end);
    if (for_jump || !gtk_text_iter_in_range(&iter, &start, &end))
        gtk_text_buffer_place_cursor(buffer, &iter);
    if (for_jump && at_cursor(self, cg_symbol_at)) {
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
        go_to_definition(self);
    }
}

void cg_editor_page_watch_clicks(CgEditorPage *self)
{
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0,
                                             "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    cg_connect(click, "pressed", note_click, self);
    gtk_widget_add_controller(GTK_WIDGET(self->source), click);
    gtk_text_view_set_extra_menu(self->source, G_MENU_MODEL(self->context_menu));
    cg_connect(gtk_text_view_get_buffer(self->source), "cursor-moved", offer_tuning, self);
    cg_connect(self->document, "assembled", offer_tuning, self);
}
