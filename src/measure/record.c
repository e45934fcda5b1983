#include "measure/record.h"

CgRecord *cg_record_new(const CgSchedule *schedule, const CgFighter *fighter)
{
    CgRecord *record = g_new0(CgRecord, 1);
    record->schedule = schedule;
    record->fighter = fighter;
    if (schedule->match_rounds > 0) {
        record->matches = g_byte_array_new();
        return record;
    }
    record->pairings = g_new(CgPairing, schedule->opponents->len);
    for (guint k = 0; k < schedule->opponents->len; k++)
        record->pairings[k] = cg_arena_pairing(schedule->arena, &schedule->rules, fighter,
                                               g_ptr_array_index(schedule->opponents, k));
    return record;
}

void cg_record_free(CgRecord *record)
{
    g_free(record->pairings);
    g_clear_pointer(&record->matches, g_byte_array_unref);
    g_free(record);
}

static gsize match_offset(const CgSchedule *schedule, guint32 sweep, guint opponent)
{
    return ((gsize)sweep * schedule->opponents->len + opponent) * schedule->match_rounds;
}

static void request_cases(CgRecord *record, guint32 sweeps)
{
    const CgSchedule *schedule = record->schedule;
    for (guint k = 0; k < schedule->opponents->len; k++)
        for (guint32 sweep = record->sweeps; sweep < sweeps; sweep++)
            cg_arena_request(schedule->arena, record->pairings[k],
                             cg_schedule_case(schedule, k, sweep));
}

static void request_matches(CgRecord *record, guint32 sweeps)
{
    const CgSchedule *schedule = record->schedule;
    guint32 rounds = schedule->match_rounds;
    g_autofree CgCase *cases = g_new(CgCase, rounds);
    g_byte_array_set_size(record->matches, (guint)match_offset(schedule, sweeps, 0));
    for (guint32 sweep = record->sweeps; sweep < sweeps; sweep++) {
        for (guint k = 0; k < schedule->opponents->len; k++) {
            const CgFighter *opponent = g_ptr_array_index(schedule->opponents, k);
            CgJob job = {
                .kind = CG_JOB_MATCH,
                .rules = &schedule->rules,
                .warriors = {record->fighter->warrior, opponent->warrior},
                .cases = cases,
                .n_cases = rounds,
                .outcomes = record->matches->data + match_offset(schedule, sweep, k),
            };
            for (guint32 i = 0; i < rounds; i++) {
                cases[i] = cg_schedule_case(schedule, k, sweep * rounds + i);
                job.outcomes[i] = CG_OUTCOME_UNPLAYED;
            }
            cg_arena_request_job(schedule->arena, &job);
        }
    }
}

static gboolean is_known(const CgRecord *record, guint32 sweep)
{
    if (sweep < record->sweeps)
        return TRUE;
    if (record->matches)
        return FALSE;
    for (guint k = 0; k < record->schedule->opponents->len; k++)
        if (cg_pairing_outcome(record->pairings[k], cg_schedule_case(record->schedule, k, sweep)) ==
            CG_OUTCOME_UNPLAYED)
            return FALSE;
    return TRUE;
}

static guint32 first_unknown(CgRecord *const *records, guint n_records, guint32 from, guint32 limit)
{
    for (guint32 sweep = from; sweep < limit; sweep++)
        for (guint i = 0; i < n_records; i++)
            if (!is_known(records[i], sweep))
                return sweep;
    return limit;
}

/* Sweeps that are known make a batch of their own, since they may be all that a verdict needs. A
 * venue plans its batches itself. */
static guint32 next_target(CgRecord *const *records, guint n_records, guint32 limit)
{
    guint32 fewest = limit;
    guint64 sweep_cost = 0;
    for (guint i = 0; i < n_records; i++) {
        fewest = MIN(fewest, records[i]->sweeps);
        sweep_cost +=
            (guint64)records[i]->schedule->opponents->len * records[i]->schedule->sweep_rounds;
    }
    const CgSchedule *schedule = records[0]->schedule;
    guint64 batch = cg_arena_match_batch_size(schedule->arena, schedule->match_rounds);
    guint32 target = (guint32)MIN(limit, fewest + 1 + batch / MAX(sweep_cost, 1));
    if (cg_arena_has_venue(schedule->arena))
        return target;
    guint32 known = first_unknown(records, n_records, fewest, target);
    return known > fewest ? known : target;
}

/* Versions with equal load images share their tables, so one of them plays for all. */
static gboolean repeats_earlier(GHashTable *requested, CgRecord *record)
{
    const CgRecord *earlier = g_hash_table_lookup(requested, record->fighter->digest);
    if (earlier && earlier->schedule == record->schedule && earlier->sweeps == record->sweeps)
        return TRUE;
    g_hash_table_insert(requested, record->fighter->digest, record);
    return FALSE;
}

gboolean cg_records_advance(CgRecord *const *records, guint n_records, guint32 limit)
{
    guint32 target = next_target(records, n_records, limit);
    g_autoptr(GHashTable) requested = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < n_records; i++) {
        if (records[i]->sweeps >= target)
            continue;
        if (records[i]->matches)
            request_matches(records[i], target);
        else if (!repeats_earlier(requested, records[i]))
            request_cases(records[i], target);
    }
    if (!cg_arena_play(records[0]->schedule->arena))
        return FALSE;
    for (guint i = 0; i < n_records; i++)
        records[i]->sweeps = MAX(records[i]->sweeps, target);
    return TRUE;
}

CgOutcome cg_record_outcome(const CgRecord *record, guint opponent, guint32 round, CgCase c)
{
    if (!record->matches)
        return cg_pairing_outcome(record->pairings[opponent], c);
    guint32 rounds = record->schedule->match_rounds;
    return record->matches
        ->data[match_offset(record->schedule, round / rounds, opponent) + round % rounds];
}
