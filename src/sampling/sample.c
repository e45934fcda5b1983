#include "sampling/sample.h"

CgSample *cg_sample_new(const CgSchedule *schedule, const CgNamedWarrior *warrior)
{
    CgSample *sample = g_new0(CgSample, 1);
    sample->schedule = cg_schedule_ref(schedule);
    sample->warrior = warrior;
    if (schedule->match_rounds > 0) {
        sample->matches = g_byte_array_new();
        return sample;
    }
    sample->pairings = g_new(CgPairing, schedule->opponents->len);
    for (guint k = 0; k < schedule->opponents->len; k++) {
        const CgNamedWarrior *opponent = g_ptr_array_index(schedule->opponents, k);
        sample->pairings[k] = cg_round_cache_pairing(schedule->cache, &schedule->rules,
                                                     warrior->image, opponent->image);
    }
    return sample;
}

void cg_sample_free(CgSample *sample)
{
    cg_schedule_unref(sample->schedule);
    g_free(sample->pairings);
    g_clear_pointer(&sample->matches, g_byte_array_unref);
    g_free(sample);
}

static gsize match_offset(const CgSchedule *schedule, guint32 sweep, guint opponent)
{
    return ((gsize)sweep * schedule->opponents->len + opponent) * schedule->match_rounds;
}

/* All samples of a batch ask for the stretch from @first, so that none displaces another's. */
static void request_cases(CgSample *sample, guint32 first, guint32 sweeps)
{
    const CgSchedule *schedule = sample->schedule;
    for (guint k = 0; k < schedule->opponents->len; k++) {
        const CgCase *cases = cg_shuffle_stretch(schedule->shuffles[k], first, sweeps);
        cg_round_cache_request(schedule->cache, sample->pairings[k],
                               cases + (sample->sweeps - first), sweeps - sample->sweeps);
    }
}

static void request_matches(CgSample *sample, guint32 sweeps)
{
    const CgSchedule *schedule = sample->schedule;
    guint32 rounds = schedule->match_rounds;
    g_autofree CgCase *cases = g_new(CgCase, rounds);
    g_byte_array_set_size(sample->matches, (guint)match_offset(schedule, sweeps, 0));
    for (guint32 sweep = sample->sweeps; sweep < sweeps; sweep++) {
        for (guint k = 0; k < schedule->opponents->len; k++) {
            const CgNamedWarrior *opponent = g_ptr_array_index(schedule->opponents, k);
            CgJob job = {
                .kind = CG_JOB_MATCH,
                .rules = &schedule->rules,
                .warriors = {sample->warrior->image, opponent->image},
                .cases = cases,
                .n_cases = rounds,
                .outcomes = sample->matches->data + match_offset(schedule, sweep, k),
            };
            for (guint32 i = 0; i < rounds; i++) {
                cases[i] = cg_schedule_case(schedule, k, sweep * rounds + i);
                job.outcomes[i] = CG_OUTCOME_UNPLAYED;
            }
            cg_round_cache_request_job(schedule->cache, &job);
        }
    }
}

static gboolean is_known(const CgSample *sample, guint32 sweep)
{
    if (sweep < sample->sweeps)
        return TRUE;
    if (sample->matches)
        return FALSE;
    for (guint k = 0; k < sample->schedule->opponents->len; k++)
        if (cg_pairing_outcome(sample->pairings[k], cg_schedule_case(sample->schedule, k, sweep)) ==
            CG_OUTCOME_UNPLAYED)
            return FALSE;
    return TRUE;
}

static guint32 first_unknown(CgSample *const *samples, guint n_samples, guint32 from, guint32 limit)
{
    for (guint32 sweep = from; sweep < limit; sweep++)
        for (guint i = 0; i < n_samples; i++)
            if (!is_known(samples[i], sweep))
                return sweep;
    return limit;
}

/* Sweeps that are known make a batch of their own, since they may be all that a verdict needs. */
static guint32 next_target(CgSample *const *samples, guint n_samples, guint32 fewest, guint32 limit)
{
    guint64 sweep_cost = 0;
    for (guint i = 0; i < n_samples; i++)
        sweep_cost +=
            (guint64)samples[i]->schedule->opponents->len * samples[i]->schedule->sweep_rounds;
    const CgSchedule *schedule = samples[0]->schedule;
    guint64 batch =
        cg_round_cache_batch_size(schedule->cache, &schedule->rules, schedule->match_rounds);
    guint32 target = (guint32)MIN(limit, fewest + 1 + batch / MAX(sweep_cost, 1));
    guint32 known = first_unknown(samples, n_samples, fewest, target);
    return known > fewest ? known : target;
}

gboolean cg_samples_advance(CgSample *const *samples, guint n_samples, guint32 limit)
{
    guint32 fewest = limit;
    for (guint i = 0; i < n_samples; i++)
        fewest = MIN(fewest, samples[i]->sweeps);
    guint32 target = next_target(samples, n_samples, fewest, limit);
    for (guint i = 0; i < n_samples; i++) {
        if (samples[i]->sweeps < target && samples[i]->matches)
            request_matches(samples[i], target);
        else if (samples[i]->sweeps < target)
            request_cases(samples[i], fewest, target);
    }
    if (!cg_round_cache_play(samples[0]->schedule->cache))
        return FALSE;
    for (guint i = 0; i < n_samples; i++)
        samples[i]->sweeps = MAX(samples[i]->sweeps, target);
    return TRUE;
}
