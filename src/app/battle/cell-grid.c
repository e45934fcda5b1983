#include "app/battle/cell-grid.h"

#include <math.h>

#define SMALLEST_FONT 8
#define CHARACTER_WIDTH 0.61
#define TEXT_INSET 3

/* No larger core has room for text on a screen. */
#define MAX_LEGIBLE_CELLS 5000

static int divide_up(guint32 a, int b)
{
    return (int)((a + b - 1) / b);
}

/* A full last row looks best, and lines up the patterns of warriors that step through the core. */
static int choose_columns(guint32 n_cells, int max_columns, int max_rows)
{
    int min_columns = divide_up(n_cells, max_rows), even_margins = (min_columns + max_columns) / 2;
    for (int distance = 0; even_margins + distance <= max_columns; distance++) {
        int wider = even_margins + distance, narrower = MAX(even_margins - distance, min_columns);
        if (n_cells % wider == 0)
            return wider;
        if (n_cells % narrower == 0)
            return narrower;
    }
    return even_margins;
}

static gboolean try_cells(CgCellGrid *grid, int cell_width, int cell_height, int width, int height)
{
    int max_columns = width / cell_width, max_rows = height / cell_height;
    if ((guint32)(max_columns * max_rows) < grid->n_cells)
        return FALSE;
    grid->columns = choose_columns(grid->n_cells, max_columns, max_rows);
    grid->cell_width = cell_width;
    grid->cell_height = cell_height;
    return TRUE;
}

double cg_cell_grid_font_size(const CgCellGrid *grid)
{
    int characters = g_snprintf(NULL, 0, "#-%u,#-%u", grid->n_cells / 2, grid->n_cells / 2);
    double size = MIN((grid->cell_width - TEXT_INSET) / (characters * CHARACTER_WIDTH),
                      (grid->cell_height - 2) / (2 * CG_LINE_HEIGHT));
    return size >= SMALLEST_FONT ? size : 0;
}

/* It has no columns if no instruction could be read. A full last row is worth a smaller font. */
static CgCellGrid fit_text(guint32 n_cells, int width, int height)
{
    CgCellGrid best = {0};
    double best_merit = 0;
    for (guint32 columns = 1; n_cells <= MAX_LEGIBLE_CELLS && columns * columns <= 2 * n_cells;
         columns++) {
        int rows = divide_up(n_cells, (int)columns);
        CgCellGrid grid = {n_cells, (int)columns, rows, floor((double)width / columns),
                           floor((double)height / rows)};
        double merit = cg_cell_grid_font_size(&grid) * (n_cells % columns == 0 ? 1.25 : 1);
        if (merit > best_merit) {
            best = grid;
            best_merit = merit;
        }
    }
    return best;
}

static CgCellGrid fit_squares(guint32 n_cells, int width, int height)
{
    CgCellGrid grid = {.n_cells = n_cells};
    double ideal = sqrt((double)width * height / n_cells);
    int side = (int)ideal;
    while (side > 0 && !try_cells(&grid, side + 1, side, width, height) &&
           !try_cells(&grid, side, side + 1, width, height) &&
           !try_cells(&grid, side, side, width, height))
        side--;
    if (side == 0)
        grid.columns = (int)ceil(width / ideal);
    grid.rows = divide_up(n_cells, grid.columns);
    if (side == 0) {
        grid.cell_width = (double)width / grid.columns;
        grid.cell_height = (double)height / grid.rows;
    }
    return grid;
}

CgCellGrid cg_cell_grid_fit(guint32 n_cells, int width, int height)
{
    width = MAX(width, 1);
    height = MAX(height, 1);
    CgCellGrid grid = fit_text(n_cells, width, height);
    if (grid.columns == 0)
        grid = fit_squares(n_cells, width, height);
    grid.x = MAX(0, floor((width - grid.columns * grid.cell_width) / 2));
    grid.y = MAX(0, floor((height - grid.rows * grid.cell_height) / 2));
    return grid;
}

static double origin_for(double middle, double extent, int room)
{
    if (extent <= room)
        return floor((room - extent) / 2);
    return round(CLAMP(room / 2.0 - middle, room - extent, 0));
}

CgCellGrid cg_cell_grid_zoom(CgCellGrid grid, int factor, double column, double row, int width,
                             int height)
{
    if (factor == 1)
        return grid;
    grid.cell_width = ceil(grid.cell_width * factor);
    grid.cell_height = ceil(grid.cell_height * factor);
    grid.x = origin_for(column * grid.cell_width, grid.columns * grid.cell_width, width);
    grid.y = origin_for(row * grid.cell_height, grid.rows * grid.cell_height, height);
    return grid;
}

int cg_cell_grid_address_at(const CgCellGrid *grid, double x, double y)
{
    double column = floor((x - grid->x) / grid->cell_width);
    double row = floor((y - grid->y) / grid->cell_height);
    double address = row * grid->columns + column;
    if (column < 0 || column >= grid->columns || row < 0 || address >= grid->n_cells)
        return -1;
    return (int)address;
}

void cg_cell_grid_locate(const CgCellGrid *grid, guint32 address, double *x, double *y)
{
    guint32 row = address / grid->columns;
    *x = grid->x + (address % grid->columns) * grid->cell_width;
    *y = grid->y + row * grid->cell_height;
}
