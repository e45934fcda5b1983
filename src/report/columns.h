/* The part of a table that people see, rendered. */
#pragma once

#include "result/table.h"

typedef struct {
    char *heading;
    GPtrArray *cells; /* strings of one line */
    gboolean numeric;
} CgColumn;

/* An array of CgColumn, which the caller frees. It is empty if the table has nothing to show. */
GArray *cg_columns_render(const CgTable *table, guint most_rows);
