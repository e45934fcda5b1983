#include "app/battle/cell-image.h"

#include <math.h>

/* Smaller cells have no room for a gap or a stamp. */
#define MIN_DETAILED_CELL 4

/* A cell with text has its stamp in the corner that the text leaves free. */
#define CORNER_STAMP 11

typedef enum {
    STAMP_CROSS,
    STAMP_DOT,
    N_STAMPS,
} Stamp;

struct CgCellImage {
    const CgCellGrid *grid;
    const CgPalette *palette;
    gboolean detailed;
    CgColour *colours;
    guint8 *stamps; /* for each cell, a bit for each Stamp */
    guint stamps_used;
};

CgCellImage *cg_cell_image_new(const CgCellGrid *grid, const CgPalette *palette)
{
    CgCellImage *image = g_new0(CgCellImage, 1);
    gsize n_pixels = (gsize)grid->columns * grid->rows;
    image->grid = grid;
    image->palette = palette;
    image->detailed = MIN(grid->cell_width, grid->cell_height) >= MIN_DETAILED_CELL;
    image->colours = g_new(CgColour, n_pixels);
    image->stamps = g_new0(guint8, n_pixels);
    for (gsize i = 0; i < n_pixels; i++)
        image->colours[i] = palette->backdrop;
    return image;
}

void cg_cell_image_free(CgCellImage *image)
{
    g_free(image->colours);
    g_free(image->stamps);
    g_free(image);
}

static void set_stamp(CgCellImage *image, guint32 address, Stamp stamp)
{
    image->stamps[address] = 1U << stamp;
    image->stamps_used |= 1U << stamp;
}

void cg_cell_image_set_mark(CgCellImage *image, guint32 address, const CgMark *mark, guint glow)
{
    const CgPalette *palette = image->palette;
    image->colours[address] =
        cg_colour_mix(palette->marks[mark->owner][mark->kind], palette->glows[mark->visitor],
                      mark->kind == CG_MARK_READ ? glow / 2 : glow);
    if (mark->kind == CG_MARK_DEATH)
        set_stamp(image, address, STAMP_CROSS);
}

void cg_cell_image_set_process(CgCellImage *image, guint32 address, guint warrior)
{
    const CgPalette *palette = image->palette;
    image->colours[address] =
        cg_colour_mix(palette->warriors[warrior], palette->ink, image->detailed ? 0 : 130);
    set_stamp(image, address, STAMP_DOT);
}

CgColour cg_cell_image_get_colour(const CgCellImage *image, guint32 address)
{
    return image->colours[address];
}

/* Takes @surface, which has a pixel for each cell. */
static cairo_pattern_t *scale_up(const CgCellGrid *grid, cairo_surface_t *surface)
{
    cairo_surface_mark_dirty(surface);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(surface);
    cairo_surface_destroy(surface);
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, 1 / grid->cell_width, 1 / grid->cell_height);
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    return pattern;
}

static guint8 *row_of(cairo_surface_t *surface, int row)
{
    return cairo_image_surface_get_data(surface) +
           (gsize)row * cairo_image_surface_get_stride(surface);
}

static void paint_colours(const CgCellImage *image, cairo_t *cr)
{
    const CgCellGrid *grid = image->grid;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, grid->columns, grid->rows);
    for (int row = 0; row < grid->rows; row++)
        memcpy(row_of(surface, row), image->colours + (gsize)row * grid->columns,
               grid->columns * sizeof(CgColour));
    cairo_pattern_t *pattern = scale_up(grid, surface);
    cairo_set_source(cr, pattern);
    cairo_paint(cr);
    cairo_pattern_destroy(pattern);
}

static void draw_stamp(cairo_t *cr, Stamp stamp, double width, double height)
{
    if (stamp == STAMP_DOT) {
        double inset = floor(MIN(width, height) / 3);
        cairo_rectangle(cr, inset, inset, width - 2 * inset, height - 2 * inset);
        cairo_fill(cr);
        return;
    }
    double inset = MIN(width, height) / 6;
    cairo_move_to(cr, inset, inset);
    cairo_line_to(cr, width - inset, height - inset);
    cairo_move_to(cr, width - inset, inset);
    cairo_line_to(cr, inset, height - inset);
    cairo_set_line_width(cr, MAX(0.9, inset * 0.7));
    cairo_stroke(cr);
}

static void set_stamp_source(const CgCellImage *image, cairo_t *cr, Stamp stamp)
{
    const CgCellGrid *grid = image->grid;
    cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)grid->cell_width,
                                                       (int)grid->cell_height);
    cairo_t *tile_cr = cairo_create(tile);
    cg_colour_set_source(tile_cr, image->palette->ink, stamp == STAMP_DOT ? 1 : 0.75);
    if (grid->cell_width >= CG_SMALLEST_NAMED_CELL) {
        cairo_translate(tile_cr, grid->cell_width - 1 - CORNER_STAMP,
                        cg_cell_grid_font_size(grid) > 0 ? 0
                                                         : grid->cell_height - 1 - CORNER_STAMP);
        draw_stamp(tile_cr, stamp, CORNER_STAMP, CORNER_STAMP);
    } else {
        draw_stamp(tile_cr, stamp, grid->cell_width - 1, grid->cell_height - 1);
    }
    cairo_destroy(tile_cr);
    cairo_set_source_surface(cr, tile, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_surface_destroy(tile);
}

static void paint_stamps(const CgCellImage *image, cairo_t *cr, Stamp stamp)
{
    const CgCellGrid *grid = image->grid;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, grid->columns, grid->rows);
    const guint8 *stamps = image->stamps;
    for (int row = 0; row < grid->rows; row++) {
        guint8 *alphas = row_of(surface, row);
        for (int column = 0; column < grid->columns; column++)
            alphas[column] = *stamps++ & 1U << stamp ? 0xff : 0;
    }
    cairo_pattern_t *mask = scale_up(grid, surface);
    set_stamp_source(image, cr, stamp);
    cairo_mask(cr, mask);
    cairo_pattern_destroy(mask);
}

static void paint_gaps(const CgCellImage *image, cairo_t *cr, double width, double height)
{
    const CgCellGrid *grid = image->grid;
    cg_colour_set_source(cr, image->palette->backdrop, 1);
    for (int column = 1; column <= grid->columns; column++)
        cairo_rectangle(cr, column * grid->cell_width - 1, 0, 1, height);
    cairo_fill(cr);
    for (int row = 1; row <= grid->rows; row++)
        cairo_rectangle(cr, 0, row * grid->cell_height - 1, width, 1);
    cairo_fill(cr);
}

void cg_cell_image_paint(CgCellImage *image, cairo_t *cr)
{
    const CgCellGrid *grid = image->grid;
    double width = grid->columns * grid->cell_width, height = grid->rows * grid->cell_height;
    cairo_save(cr);
    cairo_translate(cr, grid->x, grid->y);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    paint_colours(image, cr);
    if (image->detailed) {
        paint_gaps(image, cr, width, height);
        for (Stamp stamp = 0; stamp < N_STAMPS; stamp++)
            if (image->stamps_used & 1U << stamp)
                paint_stamps(image, cr, stamp);
    }
    cairo_restore(cr);
}
