/* A result's table under its title, sortable by any column. A detail table starts folded. */
#pragma once

#include "result/result.h"

#include <adwaita.h>

#define CG_TYPE_TABLE_VIEW (cg_table_view_get_type())
G_DECLARE_FINAL_TYPE(CgTableView, cg_table_view, CG, TABLE_VIEW, AdwBin)

/* Keeps @result, which owns @table. */
CgTableView *cg_table_view_new(const CgResult *result, const CgTable *table);

/* The same without a title or a frame, and never folded. */
CgTableView *cg_table_view_new_bare(const CgResult *result, const CgTable *table);

/* Makes a click on a row activate @action, a string literal, with the table's id and the row as
 * "(su)". Each row gets a mark with the tooltip @hint, which must live as long. */
void cg_table_view_set_row_action(CgTableView *self, const char *action, const char *hint);

/* Shows a later state of the same table, keeping the order, the scroll position and the focus.
 * Returns FALSE, and changes nothing, if @table is another or has other columns. */
gboolean cg_table_view_update(CgTableView *self, const CgResult *result, const CgTable *table);

/* Whether any of @table is meant for people. */
gboolean cg_table_is_presentable(const CgTable *table);
