#include "play/tallies.h"

static void add_outcomes(CgOutcomeTally *tally, const CgJob *job)
{
    guint32 wins = 0;
    guint32 ties = 0;
    guint32 losses = 0;
    for (guint32 i = 0; i < job->n_cases; i++) {
        wins += job->outcomes[i] == CG_OUTCOME_WIN;
        ties += job->outcomes[i] == CG_OUTCOME_TIE;
        losses += job->outcomes[i] == CG_OUTCOME_LOSS;
    }
    *tally = (CgOutcomeTally){tally->wins + wins, tally->ties + ties, tally->losses + losses};
}

static void play_batch(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs,
                       CgOutcomeTally *tallies)
{
    g_autofree CgJob *batch = g_memdup2(jobs, n_jobs * sizeof *jobs);
    g_autofree guint8 *outcomes = g_new0(guint8, cg_jobs_rounds(jobs, n_jobs) + 1);
    for (gsize i = 0, used = 0; i < n_jobs; used += batch[i++].n_cases)
        batch[i].outcomes = outcomes + used;
    cg_dispatcher_play(dispatcher, batch, n_jobs);
    for (guint i = 0; i < n_jobs; i++)
        add_outcomes(&tallies[i], &batch[i]);
}

gboolean cg_play_tallies(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs,
                         CgOutcomeTally *tallies)
{
    for (guint done = 0; done < n_jobs && !cg_dispatcher_is_stopped(dispatcher);) {
        guint count = cg_dispatcher_count_batch(dispatcher, jobs + done, n_jobs - done);
        play_batch(dispatcher, jobs + done, count, tallies + done);
        done += count;
    }
    return !cg_dispatcher_is_stopped(dispatcher);
}
