#include "studies/pool.h"

/* Enough for the last survivors to be known to about a point. */
#define LEAST_HALVING_BUDGET 150000
#define HALVING_ROUNDS_PER_CANDIDATE 750

static void free_contender(gpointer data)
{
    CgContender *contender = data;
    cg_gauge_free(contender->gauge);
    cg_record_free(contender->record);
    g_clear_pointer(&contender->own_schedule, cg_schedule_free);
    g_free(contender);
}

void cg_pool_init(CgPool *pool, CgTrial *trial, CgResult *(*describe)(gpointer data), gpointer data)
{
    *pool = (CgPool){trial, g_ptr_array_new_with_free_func(free_contender), describe, data};
}

void cg_pool_clear(CgPool *pool)
{
    g_clear_pointer(&pool->contenders, g_ptr_array_unref);
}

CgContender *cg_pool_add(CgPool *pool, const CgFighter *fighter, const CgSchedule *schedule)
{
    CgContender *contender = g_new(CgContender, 1);
    CgRecord *record = cg_record_new(schedule, fighter);
    *contender = (CgContender){fighter, pool->contenders->len, record, cg_gauge_new(record, NULL)};
    g_ptr_array_add(pool->contenders, contender);
    return contender;
}

double cg_contender_score(const CgContender *contender)
{
    return cg_gauge_estimate(contender->gauge);
}

static int compare_best_first(gconstpointer a, gconstpointer b)
{
    const CgContender *first = *(const CgContender *const *)a;
    const CgContender *second = *(const CgContender *const *)b;
    if ((first->gauge->sweeps == 0) != (second->gauge->sweeps == 0))
        return first->gauge->sweeps == 0 ? 1 : -1;
    double lead = cg_contender_score(first) - cg_contender_score(second);
    if (lead != 0)
        return lead > 0 ? -1 : 1;
    return (int)first->index - (int)second->index;
}

GPtrArray *cg_pool_ranking(const CgPool *pool)
{
    GPtrArray *ranking = g_ptr_array_new();
    g_ptr_array_extend(ranking, pool->contenders, NULL, NULL);
    g_ptr_array_sort(ranking, compare_best_first);
    return ranking;
}

static gboolean extend(CgPool *pool, CgContender **members, guint n, guint32 sweeps)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    for (;;) {
        g_ptr_array_set_size(records, 0);
        for (guint i = 0; i < n; i++) {
            cg_gauge_read_to(members[i]->gauge, sweeps);
            if (members[i]->gauge->sweeps < sweeps)
                g_ptr_array_add(records, members[i]->record);
        }
        if (records->len == 0)
            return !cg_trial_is_stopped(pool->trial);
        if (cg_trial_wants_update(pool->trial) && members[0]->gauge->sweeps > 0)
            cg_trial_publish(pool->trial, pool->describe(pool->data));
        if (!cg_records_advance((CgRecord **)records->pdata, records->len, sweeps))
            return FALSE;
    }
}

gboolean cg_pool_extend(CgPool *pool, const GPtrArray *members, guint32 sweeps)
{
    return extend(pool, (CgContender **)members->pdata, members->len, sweeps);
}

gboolean cg_pool_halve(CgPool *pool, GPtrArray *members, guint64 rounds)
{
    CgContender **survivors = (CgContender **)members->pdata;
    const CgSchedule *schedule = survivors[0]->record->schedule;
    guint64 sweep_cost = (guint64)schedule->opponents->len * schedule->sweep_rounds;
    guint64 most =
        schedule->match_rounds > 0 ? CG_MAX_ROUNDS / schedule->match_rounds : schedule->n_cases;
    guint stages = g_bit_storage(members->len - 1);
    guint64 sweeps = 0;
    guint n = members->len;
    for (guint stage = 0; stage < stages; stage++, n = (n + 1) / 2) {
        sweeps = MIN(most, sweeps + MAX(1, rounds / stages / n / sweep_cost));
        if (!extend(pool, survivors, n, (guint32)sweeps))
            return FALSE;
        qsort(survivors, n, sizeof(gpointer), compare_best_first);
    }
    return TRUE;
}

guint64 cg_halving_budget(guint n)
{
    return MAX(LEAST_HALVING_BUDGET, (guint64)HALVING_ROUNDS_PER_CANDIDATE * n);
}

guint64 cg_pool_rounds(const CgPool *pool)
{
    guint64 rounds = 0;
    for (guint i = 0; i < pool->contenders->len; i++)
        rounds +=
            cg_gauge_rounds(((const CgContender *)g_ptr_array_index(pool->contenders, i))->gauge);
    return rounds;
}
