#include "studies/profile/profile.h"

#include "studies/catalogue.h"

static double number_at(const CgTable *table, guint row, const char *column, double most)
{
    const CgValue *value = cg_table_lookup(table, row, column);
    return value && value->number > 0 ? MIN(value->number, most) : 0;
}

gboolean cg_table_has_rounds(const CgTable *table)
{
    return cg_table_find_column(table, "typical_opponent") >= 0;
}

gboolean cg_typical_round(const CgTable *table, guint row, CgTypicalRound *round)
{
    const CgValue *opponent = cg_table_lookup(table, row, "typical_opponent");
    if (!opponent || !opponent->text)
        return FALSE;
    guint32 from_one = (guint32)number_at(table, row, "typical_round", G_MAXUINT32);
    *round = (CgTypicalRound){opponent->text, MAX(from_one, 1) - 1,
                              (guint32)number_at(table, row, "cycle", G_MAXUINT32)};
    return TRUE;
}

GArray *cg_profile_hit_lines(const CgResult *result)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(CgHitLine));
    const CgTable *table = g_str_equal(result->kind, cg_profile_study.id)
                               ? cg_result_find_table(result, "lines")
                               : NULL;
    for (guint row = 0; table && row < cg_table_row_count(table); row++) {
        CgHitLine line = {(guint)number_at(table, row, "line", G_MAXINT),
                          number_at(table, row, "share", 1), cg_table_lookup(table, row, "cause")};
        g_array_append_val(lines, line);
    }
    return lines;
}
