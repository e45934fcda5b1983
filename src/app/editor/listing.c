#include "app/editor/listing.h"

#include "app/widgets/syntax.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* The start marker, then an address of three digits. */
#define ADDRESS_CHARS 4

struct _CgListing {
    AdwBin parent;
    GtkStack *stack;
    GtkTextView *view;
    GtkTextBuffer *buffer; /* the view's */
    CgWarrior *warrior;    /* NULL while the listing is stale */
};

G_DEFINE_FINAL_TYPE(CgListing, cg_listing, ADW_TYPE_BIN)

static char *list_warrior(const CgWarrior *warrior, guint32 core_size)
{
    GString *text = g_string_new(NULL);
    for (guint32 i = 0; i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        g_string_append_printf(text, "%s%s%03u  %s.%-2s %c%5d, %c%5d", i > 0 ? "\n" : "",
                               i == warrior->start ? "▸" : " ", i, cg_opcode_name(cell->opcode),
                               cg_modifier_name(cell->modifier), cg_mode_symbol(cell->a_mode),
                               cg_field_signed(cell->a, core_size), cg_mode_symbol(cell->b_mode),
                               cg_field_signed(cell->b, core_size));
    }
    return g_string_free(text, FALSE);
}

static void set_text(CgListing *self, const char *text)
{
    g_autofree char *shown = NULL;
    g_object_get(self->buffer, "text", &shown, NULL);
    if (g_str_equal(text, shown))
        return;
    gtk_text_buffer_set_text(self->buffer, text, -1);
    for (int i = 0; i < gtk_text_buffer_get_line_count(self->buffer); i++) {
        GtkTextIter start, end;
        gtk_text_buffer_get_iter_at_line_offset(self->buffer, &start, i, 1);
        gtk_text_buffer_get_iter_at_line_offset(self->buffer, &end, i, ADDRESS_CHARS);
        gtk_text_buffer_apply_tag_by_name(self->buffer, "address", &start, &end);
    }
}

void cg_listing_show(CgListing *self, CgWarrior *warrior, guint32 core_size)
{
    g_clear_pointer(&self->warrior, cg_warrior_unref);
    if (warrior) {
        self->warrior = cg_warrior_ref(warrior);
        g_autofree char *text = list_warrior(warrior, core_size);
        set_text(self, text);
        gtk_widget_remove_css_class(GTK_WIDGET(self->view), "stale");
    } else {
        gtk_widget_add_css_class(GTK_WIDGET(self->view), "stale");
    }
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->view),
                                warrior ? NULL : _("The last version that assembled"));
    gtk_stack_set_visible_child_name(
        self->stack, gtk_text_buffer_get_char_count(self->buffer) > 0 ? "listing" : "empty");
}

void cg_listing_follow(CgListing *self, GHashTable *lines)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(self->buffer, "followed", &start, &end);
    GtkTextMark *first = gtk_text_buffer_get_mark(self->buffer, "first-followed");
    gboolean found = FALSE;
    for (guint32 i = 0; self->warrior && i < self->warrior->length; i++) {
        if (!g_hash_table_contains(lines, GUINT_TO_POINTER(self->warrior->lines[i])))
            continue;
        gtk_text_buffer_get_iter_at_line(self->buffer, &start, i);
        gtk_text_buffer_get_iter_at_line(self->buffer, &end, i + 1);
        gtk_text_buffer_apply_tag_by_name(self->buffer, "followed", &start, &end);
        if (!found)
            gtk_text_buffer_move_mark(self->buffer, first, &start);
        found = TRUE;
    }
    if (found && !gtk_widget_has_focus(GTK_WIDGET(self->view)))
        gtk_text_view_scroll_mark_onscreen(self->view, first);
}

static void go_to_source(CgListing *self)
{
    if (!self->warrior || !gtk_widget_is_focus(GTK_WIDGET(self->view)))
        return;
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    guint32 index = gtk_text_iter_get_line(&cursor);
    if (index < self->warrior->length && self->warrior->lines[index] > 0)
        g_signal_emit_by_name(self, "go-to", self->warrior->lines[index], 1);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&CG_LISTING(object)->warrior, cg_warrior_unref);
    G_OBJECT_CLASS(cg_listing_parent_class)->finalize(object);
}

static void cg_listing_class_init(CgListingClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("go-to", CG_TYPE_LISTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_UINT, G_TYPE_UINT);
}

static void prepare_buffer(CgListing *self)
{
    GtkTextIter start;
    self->buffer = gtk_text_view_get_buffer(self->view);
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_create_mark(self->buffer, "first-followed", &start, TRUE);
    gtk_text_buffer_create_tag(self->buffer, "address", "foreground", "#8a898d", NULL);
    gtk_text_buffer_create_tag(self->buffer, "followed", "paragraph-background",
                               "rgba(53,132,228,0.16)", NULL);
    cg_syntax_highlight(GTK_SOURCE_BUFFER(self->buffer));
    cg_connect(self->buffer, "cursor-moved", go_to_source, self);
}

static void cg_listing_init(CgListing *self)
{
    self->view = g_object_new(GTK_SOURCE_TYPE_VIEW, "name", "listing-text", "editable", FALSE,
                              "monospace", TRUE, "top-margin", 9, "bottom-margin", 9, "left-margin",
                              6, "right-margin", 6, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "redcode");
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "listing");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Listing"), -1);
    prepare_buffer(self);

    GtkWidget *empty =
        g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("No Listing Yet"), "description",
                     _("Instructions appear here once the source assembles."), NULL);
    gtk_widget_add_css_class(empty, "compact");

    self->stack = GTK_STACK(gtk_stack_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->stack), "view");
    gtk_stack_add_named(
        self->stack, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL), "listing");
    gtk_stack_add_named(self->stack, empty, "empty");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stack));
}
