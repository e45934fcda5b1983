#include "measure/bout.h"

#include "stats/random.h"

/* Jobs have a fixed size, so that the archive knows them again whatever the batches are. */
#define JOB_ROUNDS 50

static CgCase case_of_round(const CgBout *bout, guint64 seed, guint32 round)
{
    guint32 n_positions = cg_case_count(&bout->rules) / 2;
    guint starter = round % 2;
    if (bout->match_rounds > 0)
        return 2 * (guint32)(cg_seed_for_index(seed, round) % n_positions) + starter;
    return 2 * cg_shuffle_at(cg_seed_for_index(seed, starter), n_positions, round / 2) + starter;
}

CgBout *cg_bout_new(const CgRules *rules, const CgFighter *first, const CgFighter *second,
                    guint64 seed, guint32 rounds, guint32 match_rounds)
{
    CgBout *bout = g_new0(CgBout, 1);
    guint32 unit = match_rounds > 0 ? match_rounds : 2;
    bout->rules = *rules;
    bout->warriors[0] = cg_warrior_ref(first->warrior);
    bout->warriors[1] = cg_warrior_ref(second->warrior);
    bout->match_rounds = match_rounds;
    bout->n_rounds = (rounds + unit - 1) / unit * unit;
    if (match_rounds == 0)
        bout->n_rounds = MIN(bout->n_rounds, cg_case_count(rules));
    bout->cases = g_new(CgCase, bout->n_rounds);
    bout->outcomes = g_new0(guint8, bout->n_rounds);
    bout->metrics = g_new0(CgRoundMetrics, bout->n_rounds);

    /* In exact play the order does not matter, and a fixed one lets any seed reuse the rounds. */
    gboolean exact = match_rounds == 0 && bout->n_rounds == cg_case_count(rules);
    guint64 own_seed = cg_seed_for_name(exact ? 0 : seed, second->digest);
    for (guint32 round = 0; round < bout->n_rounds; round++)
        bout->cases[round] = case_of_round(bout, own_seed, round);
    return bout;
}

void cg_bout_free(CgBout *bout)
{
    cg_warrior_unref(bout->warriors[0]);
    cg_warrior_unref(bout->warriors[1]);
    g_free(bout->cases);
    g_free(bout->outcomes);
    g_free(bout->metrics);
    g_free(bout);
}

gboolean cg_bout_advance(CgBout *bout, CgArena *arena)
{
    gboolean matches = bout->match_rounds > 0;
    guint32 job_rounds = matches ? bout->match_rounds : JOB_ROUNDS;
    guint64 wanted = bout->played + (matches ? cg_arena_match_batch_size(arena, job_rounds)
                                             : cg_arena_batch_size(arena));
    guint32 next = bout->played;
    while (next < MIN(wanted, bout->n_rounds)) {
        CgJob job = {
            .kind = matches ? CG_JOB_MATCH : CG_JOB_METRICS,
            .rules = &bout->rules,
            .warriors = {bout->warriors[0], bout->warriors[1]},
            .cases = bout->cases + next,
            .n_cases = MIN(job_rounds, bout->n_rounds - next),
            .outcomes = bout->outcomes + next,
            .metrics = bout->metrics + next,
        };
        cg_arena_request_job(arena, &job);
        next += job.n_cases;
    }
    if (!cg_arena_play(arena))
        return FALSE;
    bout->played = next;
    return bout->played < bout->n_rounds;
}

gboolean cg_bout_is_exact(const CgBout *bout)
{
    return bout->match_rounds == 0 && bout->played == cg_case_count(&bout->rules);
}
