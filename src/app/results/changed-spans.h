/* Where two lines differ. */
#pragma once

#include <glib.h>

/* In characters. */
typedef struct {
    int start;
    int end;
} CgSpan;

/* Appends CgSpan to each array. Words and numbers count as wholes, because a number with two of its
 * digits marked is hard to read. Lines that have little in common get no spans. */
void cg_find_changed_spans(const char *old, const char *new, GArray *old_spans, GArray *new_spans);
