#include "sampling/sample.h"

#include <math.h>

static void add_matched(CgSample *sample, guint opponent)
{
    if (sample->n_matched == 0) {
        sample->slots = g_new0(guint, sample->schedule->opponents->len);
        sample->matches = g_byte_array_new();
    }
    sample->slots[opponent] = sample->n_matched++;
}

CgSample *cg_sample_new(const CgSchedule *schedule, const CgNamedWarrior *warrior)
{
    CgSample *sample = g_new0(CgSample, 1);
    sample->schedule = cg_schedule_ref(schedule);
    sample->warrior = warrior;
    sample->pairings = g_new0(CgPairing, schedule->opponents->len);
    gboolean all = schedule->matches.for_all || cg_warrior_reads_pspace(warrior->image);
    for (guint k = 0; k < schedule->opponents->len; k++) {
        const CgNamedWarrior *opponent = g_ptr_array_index(schedule->opponents, k);
        if (schedule->matches.rounds > 0 && (all || cg_warrior_reads_pspace(opponent->image)))
            add_matched(sample, k);
        else
            sample->pairings[k] = cg_round_cache_pairing(schedule->cache, &schedule->rules,
                                                         warrior->image, opponent->image);
    }
    return sample;
}

void cg_sample_free(CgSample *sample)
{
    cg_schedule_unref(sample->schedule);
    g_free(sample->pairings);
    g_free(sample->slots);
    g_clear_pointer(&sample->matches, g_byte_array_unref);
    g_free(sample);
}

guint32 cg_sample_matches_at(const CgSample *sample, guint32 sweeps)
{
    const CgMatchPlan *plan = &sample->schedule->matches;
    if (sample->n_matched == 0 || sweeps == 0)
        return 0;
    guint32 least =
        MAX(plan->least, (plan->least_in_all + sample->n_matched - 1) / sample->n_matched);
    guint32 begun = plan->as_sweeps ? sweeps : (sweeps - 1) / plan->rounds + 1;
    return MAX(least, MIN(begun, plan->most));
}

guint64 cg_sample_rounds_at(const CgSample *sample, guint32 sweeps)
{
    const CgSchedule *schedule = sample->schedule;
    guint64 n_tables = schedule->opponents->len - sample->n_matched;
    return n_tables * MIN(sweeps, schedule->n_cases) + (guint64)sample->n_matched *
                                                           cg_sample_matches_at(sample, sweeps) *
                                                           schedule->matches.rounds;
}

double cg_sample_stored_score(const CgSample *sample)
{
    const CgSchedule *schedule = sample->schedule;
    double sum = 0;
    for (guint k = 0; k < schedule->opponents->len; k++) {
        guint32 points = 0;
        if (cg_sample_is_matched(sample, k) ||
            !cg_pairing_stored_points(sample->pairings[k], &points))
            return NAN;
        sum += points;
    }
    return 100 * sum / ((double)schedule->n_cases * schedule->opponents->len);
}

static gsize match_offset(const CgSample *sample, guint32 match, guint slot)
{
    return ((gsize)match * sample->n_matched + slot) * sample->schedule->matches.rounds;
}

/* All samples of a batch ask for the stretch from @first, so that none displaces another's. */
static void request_cases(CgSample *sample, guint32 first, guint32 sweeps)
{
    const CgSchedule *schedule = sample->schedule;
    guint32 end = MIN(sweeps, schedule->n_cases);
    for (guint k = 0; k < schedule->opponents->len && sample->sweeps < end; k++) {
        if (cg_sample_is_matched(sample, k))
            continue;
        const CgCase *cases = cg_shuffle_stretch(schedule->shuffles[k], first, end);
        cg_round_cache_request(schedule->cache, sample->pairings[k],
                               cases + (sample->sweeps - first), end - sample->sweeps);
    }
}

static void request_match(CgSample *sample, guint32 match, guint k)
{
    const CgSchedule *schedule = sample->schedule;
    const CgNamedWarrior *opponent = g_ptr_array_index(schedule->opponents, k);
    guint32 rounds = schedule->matches.rounds;
    g_autofree CgCase *cases = g_new(CgCase, rounds);
    CgJob job = {
        .kind = CG_JOB_MATCH,
        .rules = &schedule->rules,
        .warriors = {sample->warrior->image, opponent->image},
        .cases = cases,
        .n_cases = rounds,
        .outcomes = sample->matches->data + match_offset(sample, match, sample->slots[k]),
    };
    for (guint32 i = 0; i < rounds; i++) {
        cases[i] = cg_schedule_match_case(schedule, k, match * rounds + i);
        job.outcomes[i] = CG_OUTCOME_UNPLAYED;
    }
    cg_round_cache_request_job(schedule->cache, &job);
}

static void request_matches(CgSample *sample, guint32 sweeps)
{
    guint32 n_matches = cg_sample_matches_at(sample, sweeps);
    if (n_matches > sample->n_matches)
        g_byte_array_set_size(sample->matches, (guint)match_offset(sample, n_matches, 0));
    for (guint32 match = sample->n_matches; match < n_matches; match++)
        for (guint k = 0; k < sample->schedule->opponents->len; k++)
            if (cg_sample_is_matched(sample, k))
                request_match(sample, match, k);
}

static gboolean is_known(const CgSample *sample, guint32 sweep)
{
    const CgSchedule *schedule = sample->schedule;
    if (sweep < sample->sweeps)
        return TRUE;
    if (cg_sample_matches_at(sample, sweep + 1) > sample->n_matches)
        return FALSE;
    for (guint k = 0; k < schedule->opponents->len && sweep < schedule->n_cases; k++)
        if (!cg_sample_is_matched(sample, k) &&
            cg_pairing_outcome(sample->pairings[k], cg_schedule_case(schedule, k, sweep)) ==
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
        cg_round_cache_batch_size(schedule->cache, &schedule->rules,
                                  schedule->matches.for_all ? schedule->matches.rounds : 0);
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
        request_matches(samples[i], target);
        request_cases(samples[i], fewest, target);
    }
    if (!cg_round_cache_play(samples[0]->schedule->cache))
        return FALSE;
    for (guint i = 0; i < n_samples; i++) {
        samples[i]->sweeps = MAX(samples[i]->sweeps, target);
        samples[i]->n_matches = cg_sample_matches_at(samples[i], samples[i]->sweeps);
    }
    return TRUE;
}
