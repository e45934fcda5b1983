#include "search/race.h"

/* Enough for the last survivors to be known to about a point. */
#define LEAST_HALVING_BUDGET 150000
#define HALVING_ROUNDS_PER_CANDIDATE 750

static void free_candidate(gpointer data)
{
    CgCandidate *candidate = data;
    cg_running_interval_free(candidate->running);
    cg_sample_free(candidate->sample);
    g_clear_pointer(&candidate->own_schedule, cg_schedule_free);
    g_free(candidate);
}

void cg_race_init(CgRace *race, CgStudyContext *context, CgResult *(*describe)(gpointer data),
                  gpointer data)
{
    *race = (CgRace){context, g_ptr_array_new_with_free_func(free_candidate), describe, data};
}

void cg_race_clear(CgRace *race)
{
    g_clear_pointer(&race->candidates, g_ptr_array_unref);
}

CgCandidate *cg_race_add(CgRace *race, const CgNamedWarrior *warrior, const CgSchedule *schedule)
{
    CgCandidate *candidate = g_new(CgCandidate, 1);
    CgSample *sample = cg_sample_new(schedule, warrior);
    *candidate = (CgCandidate){warrior, race->candidates->len, sample,
                               cg_running_interval_new(sample, NULL)};
    g_ptr_array_add(race->candidates, candidate);
    return candidate;
}

double cg_candidate_score(const CgCandidate *candidate)
{
    return cg_running_interval_estimate(candidate->running);
}

static int compare_best_first(gconstpointer a, gconstpointer b)
{
    const CgCandidate *first = *(const CgCandidate *const *)a;
    const CgCandidate *second = *(const CgCandidate *const *)b;
    if ((first->running->sweeps == 0) != (second->running->sweeps == 0))
        return first->running->sweeps == 0 ? 1 : -1;
    double lead = cg_candidate_score(first) - cg_candidate_score(second);
    if (lead != 0)
        return lead > 0 ? -1 : 1;
    return (int)first->index - (int)second->index;
}

GPtrArray *cg_race_ranking(const CgRace *race)
{
    GPtrArray *ranking = g_ptr_array_new();
    g_ptr_array_extend(ranking, race->candidates, NULL, NULL);
    g_ptr_array_sort(ranking, compare_best_first);
    return ranking;
}

static gboolean extend(CgRace *race, CgCandidate **members, guint n, guint32 sweeps)
{
    g_autoptr(GPtrArray) samples = g_ptr_array_new();
    for (;;) {
        g_ptr_array_set_size(samples, 0);
        for (guint i = 0; i < n; i++) {
            cg_running_interval_read_to(members[i]->running, sweeps);
            if (members[i]->running->sweeps < sweeps)
                g_ptr_array_add(samples, members[i]->sample);
        }
        if (samples->len == 0)
            return !cg_study_is_stopped(race->context);
        if (cg_study_wants_update(race->context) && members[0]->running->sweeps > 0)
            cg_study_publish(race->context, race->describe(race->data));
        if (!cg_samples_advance((CgSample **)samples->pdata, samples->len, sweeps))
            return FALSE;
    }
}

gboolean cg_race_extend(CgRace *race, const GPtrArray *members, guint32 sweeps)
{
    return extend(race, (CgCandidate **)members->pdata, members->len, sweeps);
}

gboolean cg_race_halve(CgRace *race, GPtrArray *members, guint64 rounds)
{
    CgCandidate **survivors = (CgCandidate **)members->pdata;
    const CgSchedule *schedule = survivors[0]->sample->schedule;
    guint64 sweep_cost = (guint64)schedule->opponents->len * schedule->sweep_rounds;
    guint64 most =
        schedule->match_rounds > 0 ? CG_MAX_ROUNDS / schedule->match_rounds : schedule->n_cases;
    guint stages = g_bit_storage(members->len - 1);
    guint64 sweeps = 0;
    guint n = members->len;
    for (guint stage = 0; stage < stages; stage++, n = (n + 1) / 2) {
        sweeps = MIN(most, sweeps + MAX(1, rounds / stages / n / sweep_cost));
        if (!extend(race, survivors, n, (guint32)sweeps))
            return FALSE;
        qsort(survivors, n, sizeof(gpointer), compare_best_first);
    }
    return TRUE;
}

guint64 cg_halving_budget(guint n)
{
    return MAX(LEAST_HALVING_BUDGET, (guint64)HALVING_ROUNDS_PER_CANDIDATE * n);
}

guint64 cg_race_rounds(const CgRace *race)
{
    guint64 rounds = 0;
    for (guint i = 0; i < race->candidates->len; i++)
        rounds += cg_running_interval_rounds(
            ((const CgCandidate *)g_ptr_array_index(race->candidates, i))->running);
    return rounds;
}
