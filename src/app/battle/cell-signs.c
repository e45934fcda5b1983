#include "app/battle/cell-signs.h"

#include <math.h>
#include <pango/pangocairo.h>

#define OPCODE_FONT 10
#define LARGEST_FONT 15

/* A halo in the backdrop's colour keeps a sign visible in a busy core. */
static void stroke_with_halo(cairo_t *cr, const CgPalette *palette, CgColour colour, double width)
{
    cg_colour_set_source(cr, palette->backdrop, 0.85);
    cairo_set_line_width(cr, width + 2.5);
    cairo_stroke_preserve(cr);
    cg_colour_set_source(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

/* A circle about a large cell would cross its neighbours' text. */
void cg_draw_ring(cairo_t *cr, const CgCellGrid *grid, const CgPalette *palette, guint32 address,
                  CgColour colour, double gap)
{
    double x, y, width = grid->cell_width - 1, height = grid->cell_height - 1;
    cg_cell_grid_locate(grid, address, &x, &y);
    cairo_new_path(cr);
    if (grid->cell_width >= CG_SMALLEST_NAMED_CELL)
        cairo_rectangle(cr, x - gap + 2, y - gap + 2, width + 2 * gap - 4, height + 2 * gap - 4);
    else
        cairo_arc(cr, x + width / 2, y + height / 2, (MAX(width, height) + 1) * 0.7 + gap, 0,
                  2 * G_PI);
    stroke_with_halo(cr, palette, colour, 2);
}

static void frame_cells(cairo_t *cr, const CgCellGrid *grid, guint32 first, guint32 count)
{
    while (count > 0) {
        guint32 in_row = MIN(count, grid->columns - first % grid->columns);
        in_row = MIN(in_row, grid->n_cells - first);
        double x, y;
        cg_cell_grid_locate(grid, first, &x, &y);
        cairo_rectangle(cr, x - 1, y - 1, in_row * grid->cell_width + 1, grid->cell_height + 1);
        first = (first + in_row) % grid->n_cells;
        count -= in_row;
    }
}

/* A range of several rows is tinted, since frames would hide it. */
void cg_draw_breakpoints(cairo_t *cr, const CgCellGrid *grid, const GArray *breakpoints)
{
    cairo_set_line_width(cr, 2);
    for (guint i = 0; i < breakpoints->len; i++) {
        const CgBreakpoint *breakpoint = &g_array_index(breakpoints, CgBreakpoint, i);
        if (!cg_breakpoint_is_on_cell(breakpoint))
            continue;
        gboolean is_long = breakpoint->beyond >= (guint32)grid->columns;
        cairo_new_path(cr);
        frame_cells(cr, grid, breakpoint->at, breakpoint->beyond + 1);
        cg_colour_set_source(cr, CG_BREAKPOINT_COLOUR, is_long ? 0.14 : 1);
        (is_long ? cairo_fill : cairo_stroke)(cr);
    }
}

void cg_draw_preview_sign(cairo_t *cr, const CgPalette *palette, gboolean written, double x,
                          double y, double radius)
{
    CgColour colour = written ? palette->will_write : palette->will_read;
    cairo_new_path(cr);
    cairo_move_to(cr, x, y - radius);
    cairo_line_to(cr, x + radius, y);
    cairo_line_to(cr, x, y + radius);
    cairo_line_to(cr, x - radius, y);
    cairo_close_path(cr);
    cairo_path_t *diamond = cairo_copy_path(cr);
    stroke_with_halo(cr, palette, colour, 1.5);
    if (written) {
        cairo_append_path(cr, diamond);
        cairo_fill(cr);
    }
    cairo_path_destroy(diamond);
}

/* A cell that is both read and written has the one sign within the other, or at its edge. */
static void draw_signs(cairo_t *cr, const CgCellGrid *grid, const CgPalette *palette,
                       const CgCellSet *set, gboolean written)
{
    for (guint i = 0; i < set->count; i++) {
        double x, y;
        cg_cell_grid_locate(grid, set->cells[i], &x, &y);
        if (grid->cell_width >= CG_SMALLEST_NAMED_CELL)
            cg_draw_preview_sign(cr, palette, written, x + grid->cell_width - 3,
                                 y + grid->cell_height * (written ? 0.75 : 0.25), 4);
        else
            cg_draw_preview_sign(cr, palette, written, x + (grid->cell_width - 1) / 2,
                                 y + (grid->cell_height - 1) / 2,
                                 MAX(grid->cell_width / 2, 3.5) + (written ? 0 : 3));
    }
}

void cg_draw_preview(cairo_t *cr, const CgCellGrid *grid, const CgPalette *palette,
                     const CgPreview *preview)
{
    draw_signs(cr, grid, palette, &preview->reads, FALSE);
    draw_signs(cr, grid, palette, &preview->writes, TRUE);
}

/* An empty cell shows at most its address. */
static char *cell_text(const CgInstruction *core, guint32 address, guint32 size, int n_lines)
{
    const CgInstruction *cell = &core[address];
    gboolean empty = cg_instruction_equal(cell, &CG_EMPTY_CELL);
    GString *text = g_string_new(NULL);
    if (n_lines == 3)
        g_string_printf(text, "%u\n", address);
    if (!empty)
        g_string_append(text, cg_opcode_name(cell->opcode));
    if (!empty && n_lines > 1)
        g_string_append_printf(text, ".%s\n%c%d,%c%d", cg_modifier_name(cell->modifier),
                               cg_mode_symbol(cell->a_mode), cg_field_signed(cell->a, size),
                               cg_mode_symbol(cell->b_mode), cg_field_signed(cell->b, size));
    return g_string_free(text, FALSE);
}

void cg_draw_instructions(cairo_t *cr, const CgCellGrid *grid, const CgCellImage *image,
                          const CgInstruction *core, PangoLayout *layout)
{
    if (grid->cell_width < CG_SMALLEST_NAMED_CELL)
        return;
    double font = MIN(cg_cell_grid_font_size(grid), LARGEST_FONT);
    int n_lines = font == 0 ? 1 : grid->cell_height >= 3 * font * CG_LINE_HEIGHT + 2 ? 3 : 2;
    g_autoptr(PangoFontDescription) description = pango_font_description_from_string("monospace");
    pango_font_description_set_absolute_size(description,
                                             (font > 0 ? font : OPCODE_FONT) * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);

    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    for (int y = (int)top; y < bottom + grid->cell_height; y += (int)grid->cell_height) {
        for (int x = (int)left; x < right + grid->cell_width; x += (int)grid->cell_width) {
            int address = cg_cell_grid_address_at(grid, x, y);
            if (address < 0)
                continue;
            g_autofree char *text = cell_text(core, address, grid->n_cells, n_lines);
            double cell_x, cell_y;
            cg_cell_grid_locate(grid, address, &cell_x, &cell_y);
            CgColour ground = cg_cell_image_get_colour(image, address);
            CgColour ink = cg_colour_legible_on(ground);
            if (cg_instruction_equal(&core[address], &CG_EMPTY_CELL))
                ink = cg_colour_mix(ground, ink, 128);
            cg_colour_set_source(cr, ink, 1);
            pango_layout_set_text(layout, text, -1);
            cairo_move_to(cr, cell_x + 2, cell_y + 1);
            pango_cairo_show_layout(cr, layout);
        }
    }
}
