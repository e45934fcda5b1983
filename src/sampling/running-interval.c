#include "sampling/running-interval.h"

/* A lone score is measured as the difference from a tie in every round. */
#define TIE_POINTS 1

CgRunningInterval *cg_running_interval_new(const CgSample *sample, const CgSample *baseline)
{
    const CgSchedule *schedule = sample->schedule;
    CgRunningInterval *running = g_new0(CgRunningInterval, 1);
    running->sample = sample;
    running->baseline = baseline;
    running->n_opponents = schedule->opponents->len;
    running->tallies = g_new0(CgTally, running->n_opponents);
    running->opponents = g_new0(CgEstimator, running->n_opponents);
    for (guint k = 0; k < running->n_opponents; k++)
        running->opponents[k].sequence = (CgSequence){schedule->n_cases, 1};
    running->overall.sequence = (CgSequence){schedule->n_cases, running->n_opponents};
    return running;
}

void cg_running_interval_free(CgRunningInterval *running)
{
    g_free(running->tallies);
    g_free(running->opponents);
    g_free(running);
}

static void estimator_add(CgEstimator *estimator, const CgSchedule *schedule, gint64 sum,
                          gint64 squares)
{
    double rounds = (double)estimator->sequence.n_opponents * schedule->sweep_rounds;
    if (schedule->match_rounds > 0)
        cg_moments_add(&estimator->matches, 100 * (double)sum / rounds);
    else
        cg_sequence_add(&estimator->sequence, sum, squares);
}

/* Tallies the next sweep against one opponent, and returns its difference in points. */
static gint64 read_opponent(CgRunningInterval *running, guint k)
{
    const CgSchedule *schedule = running->sample->schedule;
    gint64 sum = 0;
    for (guint32 i = 0; i < schedule->sweep_rounds; i++) {
        guint32 round = running->sweeps * schedule->sweep_rounds + i;
        CgCase c = cg_schedule_case(schedule, k, round);
        int value = cg_outcome_points(cg_sample_outcome(running->sample, k, round, c));
        if (running->baseline)
            value -= cg_outcome_points(cg_sample_outcome(running->baseline, k, round, c));
        cg_tally_add(&running->tallies[k], cg_case_starter(c), value);
        sum += running->baseline ? value : value - TIE_POINTS;
    }
    return sum;
}

gboolean cg_running_interval_read(CgRunningInterval *running)
{
    if (running->sweeps >= running->sample->sweeps ||
        (running->baseline && running->sweeps >= running->baseline->sweeps))
        return FALSE;
    const CgSchedule *schedule = running->sample->schedule;
    gint64 sum = 0;
    gint64 squares = 0;
    for (guint k = 0; k < running->n_opponents; k++) {
        gint64 difference = read_opponent(running, k);
        estimator_add(&running->opponents[k], schedule, difference, difference * difference);
        sum += difference;
        squares += difference * difference;
    }
    estimator_add(&running->overall, schedule, sum, squares);
    cg_blocks_add(&running->blocks,
                  100 * (double)sum / ((double)running->n_opponents * schedule->sweep_rounds));
    running->sweeps++;
    return TRUE;
}

void cg_running_interval_read_to(CgRunningInterval *running, guint32 sweeps)
{
    while (running->sweeps < sweeps && cg_running_interval_read(running))
        continue;
}

static CgInterval interval_of(const CgRunningInterval *running, const CgEstimator *estimator)
{
    CgInterval interval = running->sample->matches ? cg_moments_interval(&estimator->matches)
                                                   : cg_sequence_interval(&estimator->sequence);
    if (running->baseline)
        return cg_interval_clip(interval, -300, 300);
    const double tie = 100 * TIE_POINTS;
    return cg_interval_clip(
        (CgInterval){interval.estimate + tie, interval.low + tie, interval.high + tie}, 0, 300);
}

double cg_running_interval_estimate(const CgRunningInterval *running)
{
    const CgEstimator *overall = &running->overall;
    double difference = running->sample->matches
                            ? overall->matches.mean
                            : 100.0 * (double)overall->sequence.sum /
                                  (double)MAX(cg_running_interval_rounds(running), 1);
    return running->baseline ? difference : difference + 100 * TIE_POINTS;
}

CgInterval cg_running_interval_overall(const CgRunningInterval *running)
{
    return interval_of(running, &running->overall);
}

CgInterval cg_running_interval_opponent(const CgRunningInterval *running, guint opponent)
{
    return interval_of(running, &running->opponents[opponent]);
}

gboolean cg_running_interval_is_exact(const CgRunningInterval *running)
{
    return !running->sample->matches && running->sweeps == running->sample->schedule->n_cases;
}

guint64 cg_running_interval_rounds(const CgRunningInterval *running)
{
    return (guint64)running->sweeps * running->n_opponents *
           running->sample->schedule->sweep_rounds;
}
