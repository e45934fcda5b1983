#include "studies/facts.h"

#include "studies/compare/comparison.h"
#include "studies/rank/rank.h"
#include "studies/winner.h"

#include <math.h>

guint cg_result_opponent_count(const CgResult *result)
{
    const CgValue *count = cg_named_values_find(result->figures, "opponent_count");
    return count ? (guint)count->number : 0;
}

const CgValue *cg_result_hill_reason(const CgResult *result)
{
    return cg_named_values_find(result->notes, "hill");
}

CgVerdict cg_result_verdict(const CgResult *result)
{
    return cg_result_has_winner(result) ? cg_winner_verdict(result)
                                        : cg_comparison_of(result).verdict;
}

guint32 cg_result_pairing_rounds(const CgResult *result, const CgExperiment *experiment,
                                 const char *file)
{
    /* Pairings in matches play more rounds than there are sweeps. */
    const CgValue *sweeps = cg_named_values_find(result->figures, "sweeps");
    guint64 rounds;
    if (sweeps && !cg_winner_selection_rounds(result, &rounds))
        return (guint32)sweeps->number;
    if (!file ||
        !(cg_ranked_rounds(result, file, &rounds) || cg_winner_selection_rounds(result, &rounds)))
        rounds = result->rounds;
    guint pairings = cg_result_opponent_count(result);
    if (pairings == 0 || experiment->round_robin)
        pairings += MAX(cg_ranked_count(result), 1) - 1;
    return (guint32)(rounds / MAX(pairings, 1));
}

static gboolean read_interval(const CgValue *estimate, const CgValue *low, const CgValue *high,
                              CgInterval *interval)
{
    if (!estimate || !low || !high || !isfinite(estimate->number))
        return FALSE;
    *interval = (CgInterval){estimate->number, low->number, high->number};
    return TRUE;
}

gboolean cg_result_score_of(const CgResult *result, const char *file, CgInterval *score)
{
    const CgTable *table = cg_result_find_table(result, "warriors");
    table = table ? table : cg_result_find_table(result, "versions");
    g_autoptr(CgValue) wanted = cg_text(file);
    for (guint row = 0; table && row < cg_table_row_count(table); row++) {
        const CgValue *own = cg_table_lookup(table, row, "file");
        if (own && g_strcmp0(own->text, wanted->text) == 0)
            return read_interval(cg_table_lookup(table, row, "score"),
                                 cg_table_lookup(table, row, "low"),
                                 cg_table_lookup(table, row, "high"), score);
    }
    return !table && read_interval(cg_named_values_find(result->figures, "score"),
                                   cg_named_values_find(result->figures, "low"),
                                   cg_named_values_find(result->figures, "high"), score);
}

GHashTable *cg_result_names_by_file(const CgResult *result)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < result->tables->len; i++) {
        const CgTable *table = g_ptr_array_index(result->tables, i);
        for (guint row = 0; row < cg_table_row_count(table); row++) {
            const CgValue *file = cg_table_lookup(table, row, "file");
            const CgValue *name = cg_table_lookup(table, row, "name");
            if (file && file->text && name)
                g_hash_table_insert(names, file->text, (gpointer)name);
        }
    }
    return names;
}
