#include "report/columns.h"

static void clear_column(gpointer data)
{
    CgColumn *column = data;
    g_free(column->heading);
    g_ptr_array_unref(column->cells);
}

static CgColumn render_column(const CgTable *table, guint index, guint most_rows)
{
    CgColumn column = {
        .heading = cg_value_render(cg_table_column(table, index)->value),
        .cells = g_ptr_array_new_with_free_func(g_free),
    };
    for (guint row = 0; row < MIN(cg_table_row_count(table), most_rows); row++) {
        const CgValue *cell = cg_table_cell(table, row, index);
        g_ptr_array_add(column.cells, g_strdelimit(cg_value_render(cell), "\t\n", ' '));
        column.numeric |= cg_value_is_number(cell);
    }
    return column;
}

GArray *cg_columns_render(const CgTable *table, guint most_rows)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(CgColumn));
    g_array_set_clear_func(columns, clear_column);
    for (guint i = 0; i < table->columns->len; i++) {
        if (cg_table_column(table, i)->value && cg_table_row_count(table) > 0) {
            CgColumn column = render_column(table, i, most_rows);
            g_array_append_val(columns, column);
        }
    }
    return columns;
}
