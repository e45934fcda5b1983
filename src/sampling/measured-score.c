/* The luck in a running score: how far each block lies from what its opponents' means lead one to
 * expect. Candidates deal common cases into the same blocks, so luck that they share shows as such.
 */
#include "sampling/running-interval.h"

#include <math.h>

/* A few rounds can all end alike, so allow for one more that differs by this many points. */
#define UNSEEN_POINTS 1.5

/* Fewer rounds than this say too little, and a usual round and gap stand in. */
#define TELLING_ROUNDS 30
#define USUAL_SIGMA 120
#define USUAL_GAP 20

CgGap cg_running_interval_gap(const CgRunningInterval *running)
{
    double rounds = (double)cg_running_interval_rounds(running);
    if (rounds < TELLING_ROUNDS)
        return (CgGap){0, USUAL_GAP, USUAL_SIGMA};
    double sigma = USUAL_SIGMA;
    if (running->sweeps > 1)
        sigma = cg_field_sigma(running->tallies, running->n_opponents) *
                sqrt(running->sweeps / (running->sweeps - 1.0));
    return (CgGap){cg_running_interval_estimate(running), sigma / sqrt(rounds), sigma};
}

static void add_part(CgMeasuredScore *measured, const CgRunningInterval *running, gboolean matched)
{
    const CgSchedule *schedule = running->sample->schedule;
    const CgUnitSums *sums = matched ? &running->of_matches : &running->of_tables;
    guint32 n = sums->units;
    if (n < 2)
        return;
    double length = matched ? schedule->matches.rounds : 1;
    double per_point = 100 / (length * running->n_opponents);
    for (guint half = 0; half < 2; half++) {
        guint32 units = (n + 1 - half) / 2;
        measured->halves[half] += (double)sums->halves[half] / units * per_point;
    }

    double means[CG_BLOCKS] = {0}; /* of a unit, summed by the opponent's first block */
    for (guint k = 0; k < running->n_opponents; k++)
        if (cg_sample_is_matched(running->sample, k) == matched)
            means[cg_block_of(schedule, k, 0)] +=
                cg_tally_mean(&running->tallies[k]) / 100 * length;
    double unplayed = matched ? 1 : 1 - (double)n / schedule->n_cases;
    double scale = per_point / n * sqrt(unplayed);
    double used = MIN(n, CG_BLOCKS);
    for (guint block = 0; block < CG_BLOCKS; block++) {
        double surplus = (double)sums->blocks[block];
        for (guint turn = 0; turn < CG_BLOCKS; turn++) {
            guint32 units = (n + CG_BLOCKS - 1 - turn) / CG_BLOCKS;
            surplus -= units * means[(block + CG_BLOCKS - turn) % CG_BLOCKS];
        }
        measured->luck[block] += surplus * scale * sqrt(used / (used - 1));
    }
    measured->own_luck = hypot(measured->own_luck, UNSEEN_POINTS * scale);
}

CgMeasuredScore cg_running_interval_measured(const CgRunningInterval *running)
{
    CgMeasuredScore measured = {cg_running_interval_estimate(running)};
    add_part(&measured, running, FALSE);
    add_part(&measured, running, TRUE);
    return measured;
}
