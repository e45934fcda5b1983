/* One step of a comparison as the reports show it: two sources, lined up. */
#pragma once

#include "base/diff.h"
#include "result/result.h"

/* All of its text is printable. */
typedef struct {
    CgValue *title;
    char *old_file;
    char *new_file;
    char **old_lines;
    char **new_lines;
    GArray *rows; /* CgDiffRow */
} CgChanges;

/* 0 unless @result compares versions. */
guint cg_changes_step_count(const CgResult *result);

/* From version @step to the next. */
CgChanges *cg_changes_new(const CgResult *result, guint step);
void cg_changes_free(CgChanges *changes);

/* The lines in the order of a unified diff: in a run of changes, the removed ones come first. */
typedef struct {
    char sign;        /* '-', '+' or ' ' */
    guint number;     /* from 1; in the old source for a removed line, else in the new */
    const char *text; /* borrowed from the changes */
} CgChangeLine;

/* An array of CgChangeLine, which the caller frees. */
GArray *cg_changes_unify(const CgChanges *changes, gboolean with_unchanged);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgChanges, cg_changes_free)
