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

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgChanges, cg_changes_free)
