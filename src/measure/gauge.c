#include "measure/gauge.h"

/* A lone score is measured as the difference from a tie in every round. */
#define TIE_POINTS 1

CgGauge *cg_gauge_new(const CgRecord *record, const CgRecord *baseline)
{
    const CgSchedule *schedule = record->schedule;
    CgGauge *gauge = g_new0(CgGauge, 1);
    gauge->record = record;
    gauge->baseline = baseline;
    gauge->n_opponents = schedule->opponents->len;
    gauge->tallies = g_new0(CgTally, gauge->n_opponents);
    gauge->opponents = g_new0(CgEstimator, gauge->n_opponents);
    for (guint k = 0; k < gauge->n_opponents; k++)
        gauge->opponents[k].sequence = (CgSequence){schedule->n_cases, 1};
    gauge->overall.sequence = (CgSequence){schedule->n_cases, gauge->n_opponents};
    return gauge;
}

void cg_gauge_free(CgGauge *gauge)
{
    g_free(gauge->tallies);
    g_free(gauge->opponents);
    g_free(gauge);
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
static gint64 read_opponent(CgGauge *gauge, guint k)
{
    const CgSchedule *schedule = gauge->record->schedule;
    gint64 sum = 0;
    for (guint32 i = 0; i < schedule->sweep_rounds; i++) {
        guint32 round = gauge->sweeps * schedule->sweep_rounds + i;
        CgCase c = cg_schedule_case(schedule, k, round);
        int value = cg_outcome_points(cg_record_outcome(gauge->record, k, round, c));
        if (gauge->baseline)
            value -= cg_outcome_points(cg_record_outcome(gauge->baseline, k, round, c));
        cg_tally_add(&gauge->tallies[k], cg_case_starter(c), value);
        sum += gauge->baseline ? value : value - TIE_POINTS;
    }
    return sum;
}

gboolean cg_gauge_read(CgGauge *gauge)
{
    if (gauge->sweeps >= gauge->record->sweeps ||
        (gauge->baseline && gauge->sweeps >= gauge->baseline->sweeps))
        return FALSE;
    const CgSchedule *schedule = gauge->record->schedule;
    gint64 sum = 0;
    gint64 squares = 0;
    for (guint k = 0; k < gauge->n_opponents; k++) {
        gint64 difference = read_opponent(gauge, k);
        estimator_add(&gauge->opponents[k], schedule, difference, difference * difference);
        sum += difference;
        squares += difference * difference;
    }
    estimator_add(&gauge->overall, schedule, sum, squares);
    cg_blocks_add(&gauge->blocks,
                  100 * (double)sum / ((double)gauge->n_opponents * schedule->sweep_rounds));
    gauge->sweeps++;
    return TRUE;
}

void cg_gauge_read_to(CgGauge *gauge, guint32 sweeps)
{
    while (gauge->sweeps < sweeps && cg_gauge_read(gauge))
        continue;
}

static CgInterval interval_of(const CgGauge *gauge, const CgEstimator *estimator)
{
    CgInterval interval = gauge->record->matches ? cg_moments_interval(&estimator->matches)
                                                 : cg_sequence_interval(&estimator->sequence);
    if (gauge->baseline)
        return cg_interval_clip(interval, -300, 300);
    const double tie = 100 * TIE_POINTS;
    return cg_interval_clip(
        (CgInterval){interval.estimate + tie, interval.low + tie, interval.high + tie}, 0, 300);
}

double cg_gauge_estimate(const CgGauge *gauge)
{
    const CgEstimator *overall = &gauge->overall;
    double difference = gauge->record->matches ? overall->matches.mean
                                               : 100.0 * (double)overall->sequence.sum /
                                                     (double)MAX(cg_gauge_rounds(gauge), 1);
    return gauge->baseline ? difference : difference + 100 * TIE_POINTS;
}

CgInterval cg_gauge_overall(const CgGauge *gauge)
{
    return interval_of(gauge, &gauge->overall);
}

CgInterval cg_gauge_opponent(const CgGauge *gauge, guint opponent)
{
    return interval_of(gauge, &gauge->opponents[opponent]);
}

gboolean cg_gauge_is_exact(const CgGauge *gauge)
{
    return !gauge->record->matches && gauge->sweeps == gauge->record->schedule->n_cases;
}

guint64 cg_gauge_rounds(const CgGauge *gauge)
{
    return (guint64)gauge->sweeps * gauge->n_opponents * gauge->record->schedule->sweep_rounds;
}
