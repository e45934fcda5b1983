#include "app/battle/source-lines.h"

#include "base/diff.h"

guint32 cg_code_line_from(const CgWarrior *warrior, guint32 line)
{
    guint32 first = 0;
    for (guint32 i = 0; i < warrior->length; i++)
        if (warrior->lines[i] >= line && (first == 0 || warrior->lines[i] < first))
            first = warrior->lines[i];
    return first;
}

GArray *cg_source_break_lines(const char *source, const CgWarrior *warrior, gboolean *is_static)
{
    g_autoptr(GRegex) directive = g_regex_new(
        "^\\s*;\\s*(break|trace|debug)\\b\\s*(off\\b|static\\b|)", G_REGEX_CASELESS, 0, NULL);
    g_auto(GStrv) lines = cg_split_lines(source);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint32));
    gboolean honoured = TRUE, tracing = FALSE, breaking = FALSE;
    guint32 code_line = cg_code_line_from(warrior, 1);
    *is_static = FALSE;
    for (guint32 line = 1; lines[line - 1]; line++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (line == code_line) {
            if (tracing || breaking)
                g_array_append_val(found, line);
            breaking = FALSE;
            code_line = cg_code_line_from(warrior, line + 1);
        }
        if (!g_regex_match(directive, lines[line - 1], 0, &match))
            continue;
        g_autofree char *word = g_match_info_fetch(match, 1);
        g_autofree char *option = g_match_info_fetch(match, 2);
        gboolean on = g_ascii_strcasecmp(option, "off") != 0;
        if (g_ascii_strcasecmp(word, "debug") == 0) {
            honoured = on;
            *is_static = on ? *option != '\0' : *is_static;
        } else if (honoured && g_ascii_strcasecmp(word, "trace") == 0) {
            tracing = on;
        } else if (honoured) {
            breaking = TRUE;
        }
    }
    return found;
}

guint32 cg_source_follow_line(const char *old_source, const char *new_source, guint32 line)
{
    g_auto(GStrv) old_lines = cg_split_lines(old_source);
    g_auto(GStrv) new_lines = cg_split_lines(new_source);
    g_autoptr(GArray) rows = cg_diff_lines(old_lines, new_lines);
    for (guint i = 0; i < rows->len; i++) {
        const CgDiffRow *row = &g_array_index(rows, CgDiffRow, i);
        if (row->old_line == (int)line - 1)
            return row->new_line + 1;
    }
    return 0;
}
