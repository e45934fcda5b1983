#include "app/battle/disassembly.h"

#include "app/battle/cell-image.h"

#include <glib/gi18n.h>

#define MARGIN 7
#define MARK_SIZE 10
#define LINE_GAP 3

struct _CgDisassembly {
    GtkDrawingArea parent_instance;
    CgReplay *replay;
    guint32 address;
};

G_DEFINE_FINAL_TYPE(CgDisassembly, cg_disassembly, GTK_TYPE_DRAWING_AREA)

static char *format_line(const CgReplay *replay, guint32 address)
{
    guint32 size = cg_replay_rules(replay)->core_size;
    const CgInstruction *core = cg_stepper_core(cg_replay_stepper(replay));
    g_autofree char *instruction = cg_instruction_to_string(&core[address], size);
    int digits = g_snprintf(NULL, 0, "%u", size - 1);
    return g_strdup_printf("%0*u %s", digits, address, instruction);
}

/* For each of @n_lines cells from @first, a warrior with a process there, or -1. */
static int *find_processes(const CgReplay *replay, guint32 first, guint32 n_lines)
{
    const CgStepper *stepper = cg_replay_stepper(replay);
    guint32 size = cg_replay_rules(replay)->core_size;
    int *owners = g_new(int, n_lines);
    for (guint32 line = 0; line < n_lines; line++)
        owners[line] = -1;
    for (guint warrior = 0; warrior < cg_replay_n_warriors(replay); warrior++) {
        for (guint32 i = cg_stepper_process_count(stepper, warrior); i-- > 0;) {
            guint32 line = (cg_stepper_process_at(stepper, warrior, i) + size - first) % size;
            if (line < n_lines)
                owners[line] = (int)warrior;
        }
    }
    return owners;
}

static void draw_mark(cairo_t *cr, const CgPalette *palette, const CgMark *mark, int process, int y)
{
    const CgCellGrid grid = {1, 1, 1, MARK_SIZE, MARK_SIZE, MARGIN, y};
    g_autoptr(CgCellImage) image = cg_cell_image_new(&grid, palette);
    cg_cell_image_set_mark(image, 0, mark, 0);
    if (process >= 0)
        cg_cell_image_set_process(image, 0, process);
    cg_cell_image_paint(image, cr);
}

/* The address is faint, and so is all of a cell that is still empty. An alpha attribute would do,
 * but Pango's shared renderer keeps it and then dims the window's other text. */
static void set_line(PangoLayout *layout, const CgPalette *palette, const CgReplay *replay,
                     guint32 address)
{
    g_autofree char *text = format_line(replay, address);
    const CgInstruction *core = cg_stepper_core(cg_replay_stepper(replay));
    CgColour grey = cg_colour_mix(palette->backdrop, palette->ink, 144);
    PangoAttribute *faint = pango_attr_foreground_new((grey >> 16) * 257, (grey >> 8 & 0xff) * 257,
                                                      (grey & 0xff) * 257);
    if (!cg_instruction_equal(&core[address], &CG_EMPTY_CELL))
        faint->end_index = strcspn(text, " ");
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, faint);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_attributes(layout, attributes);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    CgDisassembly *self = CG_DISASSEMBLY(area);
    CgPalette palette;
    cg_palette_begin_drawing(&palette, cr);
    if (!self->replay)
        return;

    const int text_x = MARGIN + MARK_SIZE + 4;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
    int text_height;
    pango_layout_get_pixel_size(layout, NULL, &text_height);
    pango_layout_set_width(layout, (width - text_x) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    int pitch = text_height + LINE_GAP;
    guint32 size = cg_replay_rules(self->replay)->core_size;
    guint32 n_lines = MIN((guint32)MAX(1, (height - MARGIN) / pitch), size);
    guint32 middle = (n_lines - 1) / 2, first = (self->address + size - middle) % size;
    g_autofree int *processes = find_processes(self->replay, first, n_lines);

    int y = (height - (int)n_lines * pitch) / 2;
    for (guint32 line = 0; line < n_lines; line++, y += pitch) {
        guint32 address = (first + line) % size;
        if (line == middle) {
            cg_colour_set_source(cr, palette.ink, 0.13);
            cairo_rectangle(cr, 0, y, width, pitch);
            cairo_fill(cr);
        }
        draw_mark(cr, &palette, &cg_replay_marks(self->replay)[address], processes[line],
                  y + (pitch - MARK_SIZE + 1) / 2);
        set_line(layout, &palette, self->replay, address);
        cg_colour_set_source(cr, palette.ink, 1);
        cairo_move_to(cr, text_x, y + (LINE_GAP + 1) / 2.0);
        pango_cairo_show_layout(cr, layout);
    }
}

void cg_disassembly_show(CgDisassembly *self, CgReplay *replay, guint32 address)
{
    G_GNUC_UNUSED g_autoptr(CgReplay) old = self->replay;
    self->replay = replay ? cg_replay_ref(replay) : NULL;
    self->address = address;
    g_autofree char *line = cg_disassembly_dup_line(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

char *cg_disassembly_dup_line(CgDisassembly *self)
{
    return self->replay ? format_line(self->replay, self->address) : g_strdup("");
}

static void cg_disassembly_finalize(GObject *object)
{
    g_clear_pointer(&CG_DISASSEMBLY(object)->replay, cg_replay_unref);
    G_OBJECT_CLASS(cg_disassembly_parent_class)->finalize(object);
}

static void cg_disassembly_class_init(CgDisassemblyClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cg_disassembly_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void cg_disassembly_init(CgDisassembly *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_add_css_class(widget, "battle-disassembly");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Disassembly"), -1);
    cg_palette_watch(widget);
}
