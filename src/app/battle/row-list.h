/* A list of numbered rows whose text changes all the time. Only the rows near the screen are asked
 * for, and GTK sees no change but their number. */
#pragma once

#include <adwaita.h>

/* Pango markup with tabs between the columns. The list frees it. */
typedef char *(*CgRowMarkup)(gpointer owner, guint row);

/* Signal "activated" (guint row). */
#define CG_TYPE_ROW_LIST (cg_row_list_get_type())
G_DECLARE_FINAL_TYPE(CgRowList, cg_row_list, CG, ROW_LIST, GtkBox)

/* Call it once. @heading is plain text with tabs, and @stops gives where each column after the
 * first begins, in digits, and ends with 0. @owner must outlive the list. */
void cg_row_list_set_up(CgRowList *self, const char *name, const char *heading, const int *stops,
                        CgRowMarkup markup, gpointer owner);

/* Asks for the rows again. */
void cg_row_list_show(CgRowList *self, guint n_rows);
