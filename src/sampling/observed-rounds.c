#include "sampling/observed-rounds.h"

#include "stats/random.h"

/* Jobs have a fixed size, so that the store knows them again whatever the batches are. */
#define JOB_ROUNDS 50

static CgCase case_of_round(const CgObservedRounds *observed, guint64 seed, guint32 round)
{
    guint32 n_positions = cg_case_count(&observed->rules) / 2;
    guint starter = round % 2;
    if (observed->match_rounds > 0)
        return 2 * (guint32)(cg_seed_for_index(seed, round) % n_positions) + starter;
    return 2 * cg_shuffle_at(cg_seed_for_index(seed, starter), n_positions, round / 2) + starter;
}

CgObservedRounds *cg_observed_rounds_new(const CgRules *rules, const CgNamedWarrior *first,
                                         const CgNamedWarrior *second, guint64 seed, guint32 rounds,
                                         guint32 match_rounds)
{
    CgObservedRounds *observed = g_new0(CgObservedRounds, 1);
    guint32 unit = match_rounds > 0 ? match_rounds : 2;
    observed->rules = *rules;
    observed->warriors[0] = cg_warrior_ref(first->image);
    observed->warriors[1] = cg_warrior_ref(second->image);
    observed->match_rounds = match_rounds;
    observed->n_rounds = (rounds + unit - 1) / unit * unit;
    if (match_rounds == 0)
        observed->n_rounds = MIN(observed->n_rounds, cg_case_count(rules));
    observed->cases = g_new(CgCase, observed->n_rounds);
    observed->outcomes = g_new0(guint8, observed->n_rounds);
    observed->metrics = g_new0(CgRoundMetrics, observed->n_rounds);

    /* In exact play the order does not matter, and a fixed one lets any seed reuse the rounds. */
    gboolean exact = match_rounds == 0 && observed->n_rounds == cg_case_count(rules);
    guint64 own_seed = cg_seed_for_name(exact ? 0 : seed, second->digest);
    for (guint32 round = 0; round < observed->n_rounds; round++)
        observed->cases[round] = case_of_round(observed, own_seed, round);
    return observed;
}

void cg_observed_rounds_free(CgObservedRounds *observed)
{
    cg_warrior_unref(observed->warriors[0]);
    cg_warrior_unref(observed->warriors[1]);
    g_free(observed->cases);
    g_free(observed->outcomes);
    g_free(observed->metrics);
    g_free(observed);
}

gboolean cg_observed_rounds_advance(CgObservedRounds *observed, CgRoundCache *cache)
{
    gboolean matches = observed->match_rounds > 0;
    guint32 job_rounds = matches ? observed->match_rounds : JOB_ROUNDS;
    guint64 wanted = observed->played +
                     cg_round_cache_batch_size(cache, &observed->rules, observed->match_rounds);
    guint32 next = observed->played;
    while (next < MIN(wanted, observed->n_rounds)) {
        CgJob job = {
            .kind = matches ? CG_JOB_MATCH : CG_JOB_METRICS,
            .rules = &observed->rules,
            .warriors = {observed->warriors[0], observed->warriors[1]},
            .cases = observed->cases + next,
            .n_cases = MIN(job_rounds, observed->n_rounds - next),
            .outcomes = observed->outcomes + next,
            .metrics = observed->metrics + next,
        };
        cg_round_cache_request_job(cache, &job);
        next += job.n_cases;
    }
    if (!cg_round_cache_play(cache))
        return FALSE;
    observed->played = next;
    return observed->played < observed->n_rounds;
}

gboolean cg_observed_rounds_is_exact(const CgObservedRounds *observed)
{
    return observed->match_rounds == 0 && observed->played == cg_case_count(&observed->rules);
}
