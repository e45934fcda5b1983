/* A table of typed values under stable ids. */
#pragma once

#include "result/value.h"

/* Every table is in the JSON's "tables". This says how it also stands under its own id. */
typedef enum {
    CG_JSON_NOWHERE_ELSE,
    CG_JSON_LIST,   /* at the top: a list of objects, one for each row */
    CG_JSON_NESTED, /* such a list in each object of the last CG_JSON_LIST table; the first column
                       gives that object's index and is left out */
    CG_JSON_MAP,    /* at the top: one object from the first column to the second */
    CG_JSON_NESTED_MAP, /* nested like a list: an object from the second column to the third, under
                           the second's id */
} CgJsonShape;

typedef struct {
    char *id;
    CgValue *title;
    GArray *columns;  /* CgNamedValue: id and heading. With no heading it is for programs only. */
    GPtrArray *cells; /* CgValue or NULL, row by row */
    CgJsonShape shape;
    gboolean detail; /* people see it only when they ask: it is long, or only feeds a chart */
} CgTable;

CgTable *cg_table_new(const char *id, CgValue *title);
void cg_table_free(CgTable *table);

/* Add all columns before the first cell. */
void cg_table_add_column(CgTable *table, const char *id, CgValue *heading);

/* Appends cells in reading order: cg_table_add(table, cg_text(name), cg_real(score, 1)). */
#define cg_table_add(table, ...)                                                                   \
    cg_table_add_cells(table, (CgValue *[]){__VA_ARGS__},                                          \
                       sizeof((CgValue *[]){__VA_ARGS__}) / sizeof(CgValue *))
void cg_table_add_cells(CgTable *table, CgValue *const *cells, guint n_cells);

guint cg_table_row_count(const CgTable *table);
const CgNamedValue *cg_table_column(const CgTable *table, guint column);

/* -1 if @id is NULL or names no column. */
int cg_table_find_column(const CgTable *table, const char *id);

const CgValue *cg_table_cell(const CgTable *table, guint row, guint column);

/* The cell under the column @id, or NULL. */
const CgValue *cg_table_lookup(const CgTable *table, guint row, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgTable, cg_table_free)
