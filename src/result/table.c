#include "result/table.h"

CgTable *cg_table_new(const char *id, CgValue *title)
{
    CgTable *table = g_new0(CgTable, 1);
    table->id = g_strdup(id);
    table->title = title;
    table->columns = cg_named_values_new();
    table->cells = g_ptr_array_new_with_free_func((GDestroyNotify)cg_value_unref);
    return table;
}

void cg_table_free(CgTable *table)
{
    g_free(table->id);
    cg_value_unref(table->title);
    g_array_unref(table->columns);
    g_ptr_array_unref(table->cells);
    g_free(table);
}

void cg_table_add_column(CgTable *table, const char *id, CgValue *heading)
{
    g_assert(table->cells->len == 0);
    cg_named_values_add(table->columns, id, heading);
}

void cg_table_add_cells(CgTable *table, CgValue *const *cells, guint n_cells)
{
    for (guint i = 0; i < n_cells; i++)
        g_ptr_array_add(table->cells, cells[i]);
}

guint cg_table_row_count(const CgTable *table)
{
    return table->columns->len ? table->cells->len / table->columns->len : 0;
}

const CgNamedValue *cg_table_column(const CgTable *table, guint column)
{
    return &g_array_index(table->columns, CgNamedValue, column);
}

int cg_table_find_column(const CgTable *table, const char *id)
{
    for (guint i = 0; id && i < table->columns->len; i++)
        if (g_str_equal(cg_table_column(table, i)->name, id))
            return (int)i;
    return -1;
}

const CgValue *cg_table_cell(const CgTable *table, guint row, guint column)
{
    return g_ptr_array_index(table->cells, (gsize)row * table->columns->len + column);
}

const CgValue *cg_table_lookup(const CgTable *table, guint row, const char *id)
{
    int column = cg_table_find_column(table, id);
    return column < 0 ? NULL : cg_table_cell(table, row, (guint)column);
}
