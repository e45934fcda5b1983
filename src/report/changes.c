#include "report/changes.h"

#include "base/text.h"

guint cg_changes_step_count(const CgResult *result)
{
    return result->evidence ? MAX(result->evidence->versions->len, 1) - 1 : 0;
}

static void make_printable(char **lines)
{
    for (char **line = lines; *line; line++) {
        g_autofree char *raw = *line;
        *line = cg_text_printable(raw);
    }
}

static char *file_label(const CgNamedSource *version)
{
    return g_strdelimit(cg_text_printable(version->file ? version->file : version->name), "\t\n",
                        ' ');
}

CgChanges *cg_changes_new(const CgResult *result, guint step)
{
    const CgNamedSource *old = &g_array_index(result->evidence->versions, CgNamedSource, step);
    const CgNamedSource *new = old + 1;
    CgChanges *changes = g_new(CgChanges, 1);
    changes->title = cg_phrase("Source changes from {old} to {new}", "old", cg_text(old->name),
                               "new", cg_text(new->name));
    changes->old_file = file_label(old);
    changes->new_file = file_label(new);
    changes->old_lines = cg_split_lines(old->source);
    changes->new_lines = cg_split_lines(new->source);
    changes->rows = cg_diff_lines(changes->old_lines, changes->new_lines);
    make_printable(changes->old_lines);
    make_printable(changes->new_lines);
    return changes;
}

void cg_changes_free(CgChanges *changes)
{
    cg_value_unref(changes->title);
    g_free(changes->old_file);
    g_free(changes->new_file);
    g_strfreev(changes->old_lines);
    g_strfreev(changes->new_lines);
    g_array_unref(changes->rows);
    g_free(changes);
}
