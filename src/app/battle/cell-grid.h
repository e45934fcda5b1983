/* Where the cells of a core lie on the screen: in rows, from address 0 at the top left. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 n_cells;
    int columns, rows;
    double cell_width, cell_height; /* whole pixels, unless there are more cells than pixels */
    double x, y;
} CgCellGrid;

/* The largest nearly square cells that fit, centred. */
CgCellGrid cg_cell_grid_fit(guint32 n_cells, int width, int height);

/* The address at a point, or -1. */
int cg_cell_grid_address_at(const CgCellGrid *grid, double x, double y);

/* The top left corner of a cell. */
void cg_cell_grid_locate(const CgCellGrid *grid, guint32 address, double *x, double *y);
