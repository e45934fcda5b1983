/* Edits on a run of whole lines, from @first to @last, counted from 0. Each gives the new source,
 * which the caller frees. */
#pragma once

#include <glib.h>

/* Comments the lines out, or back in if all are comments. Blank lines stay as they are. */
char *cg_toggle_comment(const char *source, guint first, guint last);

/* Sets labels, opcodes, operands and comments in columns. The warrior stays the same. */
char *cg_align_lines(const char *source, guint first, guint last);
