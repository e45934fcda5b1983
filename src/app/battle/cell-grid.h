/* Where the cells of a core lie on the screen: in rows, from address 0 at the top left. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 n_cells;
    int columns, rows;
    double cell_width, cell_height; /* whole pixels, unless there are more cells than pixels */
    double x, y;
} CgCellGrid;

/* From this width on, a cell shows at least its opcode. */
#define CG_SMALLEST_NAMED_CELL 24

/* Of a line of text, in font sizes. */
#define CG_LINE_HEIGHT 1.25

/* The size in pixels of a monospace font in which a cell holds any instruction on two lines; 0 if
 * that would be too small to read. */
double cg_cell_grid_font_size(const CgCellGrid *grid);

/* The largest cells that fit, centred: as wide as their instructions need if those can then be
 * read, and else nearly square. */
CgCellGrid cg_cell_grid_fit(guint32 n_cells, int width, int height);

/* The same rows and columns with cells @factor times as large, in an area of this size whose
 * middle shows the point (@column, @row), or the nearest one that leaves no needless margin. */
CgCellGrid cg_cell_grid_zoom(CgCellGrid grid, int factor, double column, double row, int width,
                             int height);

/* The address at a point, or -1. */
int cg_cell_grid_address_at(const CgCellGrid *grid, double x, double y);

/* The top left corner of a cell. */
void cg_cell_grid_locate(const CgCellGrid *grid, guint32 address, double *x, double *y);
