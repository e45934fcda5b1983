/* The differences between two texts, line by line and word by word. */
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

/* A line of a unified diff. */
typedef struct {
    char sign;        /* '-', '+' or ' ' */
    guint number;     /* from 1; in the old text for a removed line, else in the new */
    const char *text; /* borrowed */
} CgDiffLine;

/* @rows as an array of CgDiffLine: in a run of changes, the removed lines come first. */
GArray *cg_diff_unify(const GArray *rows, char *const *old_lines, char *const *new_lines,
                      gboolean with_unchanged);

/* Where a word is in its line, in bytes. */
typedef struct {
    gsize start;
    gsize end;
} CgDiffWord;

/* Appends a CgDiffWord for each word of a UTF-8 line that the other lacks. Words and numbers count
 * as wholes, because a number with two of its digits marked is hard to read. Returns whether the
 * lines are alike: at least half of the words of the shorter one are in both. */
gboolean cg_diff_words(const char *old, const char *new, GArray *old_spans, GArray *new_spans);

/* The lines of @text, with no empty one for the final line end. Free them with g_strfreev(). */
char **cg_split_lines(const char *text);
