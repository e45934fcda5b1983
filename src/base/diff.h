/* The differences between two texts, line by line. */
#pragma once

#include <glib.h>

/* A row of the two texts side by side. */
typedef struct {
    int old_line; /* from 0; -1 where that side has none */
    int new_line;
    gboolean changed;
} CgDiffRow;

/* An array of CgDiffRow that covers both lists of lines. Within a run of changes, removed and added
 * lines share rows. */
GArray *cg_diff_lines(char *const *old_lines, char *const *new_lines);

/* The lines of @text, with no empty one for the final line end. Free them with g_strfreev(). */
char **cg_split_lines(const char *text);
