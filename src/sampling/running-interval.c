#include "sampling/running-interval.h"

typedef struct {
    CgSequence sequence;
    gint32 sum;
    CgMoments matches;
} Opponent;

static CgSequence new_sequence(const CgRunningInterval *running, guint n_opponents)
{
    const CgSchedule *schedule = running->sample->schedule;
    return (CgSequence){schedule->n_cases, n_opponents, running->baseline != NULL,
                        schedule->sequence};
}

CgRunningInterval *cg_running_interval_new(const CgSample *sample, const CgSample *baseline)
{
    CgRunningInterval *running = g_new0(CgRunningInterval, 1);
    running->sample = sample;
    running->baseline = baseline;
    running->n_opponents = sample->schedule->opponents->len;
    running->tallies = g_new0(CgTally, running->n_opponents);
    running->sequence = new_sequence(running, running->n_opponents);
    running->values = g_new(gint8, running->n_opponents);
    running->sums = g_new0(gint32, running->n_opponents);
    running->opponents = g_array_new(FALSE, TRUE, sizeof(Opponent));
    return running;
}

void cg_running_interval_free(CgRunningInterval *running)
{
    g_free(running->tallies);
    g_free(running->values);
    g_free(running->sums);
    g_array_unref(running->opponents);
    g_free(running);
}

/* The points of one sweep against one opponent, or their difference. @tally may be NULL. */
static int value_of(const CgRunningInterval *running, guint k, guint32 sweep, CgTally *tally)
{
    const CgSchedule *schedule = running->sample->schedule;
    int sum = 0;
    for (guint32 i = 0; i < schedule->sweep_rounds; i++) {
        guint32 round = sweep * schedule->sweep_rounds + i;
        CgCase c = cg_schedule_case(schedule, k, round);
        int value = cg_outcome_points(cg_sample_outcome(running->sample, k, round, c));
        if (running->baseline)
            value -= cg_outcome_points(cg_sample_outcome(running->baseline, k, round, c));
        if (tally)
            cg_tally_add(tally, cg_case_starter(c), value);
        sum += value;
    }
    return sum;
}

gboolean cg_running_interval_read(CgRunningInterval *running)
{
    if (running->sweeps >= running->sample->sweeps ||
        (running->baseline && running->sweeps >= running->baseline->sweeps))
        return FALSE;
    double sum = 0;
    for (guint k = 0; k < running->n_opponents; k++) {
        int value = value_of(running, k, running->sweeps, &running->tallies[k]);
        running->values[k] = (gint8)value;
        sum += value;
    }
    double score =
        100 * sum / ((double)running->n_opponents * running->sample->schedule->sweep_rounds);
    if (running->sample->matches)
        cg_moments_add(&running->matches, score);
    else
        cg_sequence_add(&running->sequence, running->values, running->sums);
    cg_blocks_add(&running->blocks, score);
    running->sweeps++;
    return TRUE;
}

void cg_running_interval_read_to(CgRunningInterval *running, guint32 sweeps)
{
    while (running->sweeps < sweeps && cg_running_interval_read(running))
        continue;
}

static CgInterval of_matches(const CgRunningInterval *running, const CgMoments *matches)
{
    return cg_interval_clip(cg_moments_interval(matches), running->baseline ? -300 : 0, 300);
}

double cg_running_interval_estimate(const CgRunningInterval *running)
{
    return running->sample->matches ? running->matches.mean
                                    : cg_sequence_estimate(&running->sequence);
}

CgInterval cg_running_interval_overall(const CgRunningInterval *running)
{
    return running->sample->matches ? of_matches(running, &running->matches)
                                    : cg_sequence_interval(&running->sequence);
}

CgInterval cg_running_interval_opponent(const CgRunningInterval *running, guint opponent)
{
    if (cg_running_interval_is_exact(running)) {
        double exact = cg_tally_mean(&running->tallies[opponent]);
        return (CgInterval){exact, exact, exact};
    }
    while (running->opponents->len <= opponent)
        g_array_append_vals(running->opponents, &(Opponent){new_sequence(running, 1)}, 1);
    Opponent *own = &g_array_index(running->opponents, Opponent, opponent);
    if (running->sample->matches) {
        while (own->matches.count < running->sweeps)
            cg_moments_add(&own->matches,
                           100.0 * value_of(running, opponent, (guint32)own->matches.count, NULL) /
                               running->sample->schedule->sweep_rounds);
        return of_matches(running, &own->matches);
    }
    while (own->sequence.sweeps < running->sweeps) {
        gint8 value = (gint8)value_of(running, opponent, own->sequence.sweeps, NULL);
        cg_sequence_add(&own->sequence, &value, &own->sum);
    }
    return cg_sequence_interval(&own->sequence);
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
