/* What line breakpoints need to know of a warrior's text. Lines count from 1. */
#pragma once

#include "redcode/warrior.h"

/* The first line from @line on that gives an instruction, or 0. */
guint32 cg_code_line_from(const CgWarrior *warrior, guint32 line);

/* An array of guint32: the line of code after each ";break", and those from ";trace" up to ";trace
 * off", unless ";debug off" silences the directive. After ";debug static", copies do not count. */
GArray *cg_source_break_lines(const char *source, const CgWarrior *warrior, gboolean *is_static);

/* Where a line of @old_source is after the edits that gave @new_source; 0 if it was removed. */
guint32 cg_source_follow_line(const char *old_source, const char *new_source, guint32 line);
