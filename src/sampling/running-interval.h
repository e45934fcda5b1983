/* A running interval reads a sample sweep by sweep into a score, or two samples into their
 * difference. What it shows depends only on how many sweeps it has read. */
#pragma once

#include "sampling/sample.h"
#include "stats/ranking.h"
#include "stats/sequence.h"
#include "stats/tally.h"
#include "stats/verdict.h"

/* Points, or their differences, summed so that the luck in them shows. A unit is a round of a table
 * or a whole match, and each opponent deals its units in turn into the blocks. */
typedef struct {
    guint32 units; /* against each opponent */
    gint64 halves[2];
    gint64 blocks[CG_BLOCKS];
} CgUnitSums;

typedef struct {
    const CgSample *sample;
    const CgSample *baseline; /* NULL for a lone score */
    guint n_opponents;
    guint32 sweeps;
    CgTally *tallies; /* one for each opponent */

    /* The pairings that have tables. */
    CgUnitSums of_tables;
    CgSequence sequence;
    gint8 *values;        /* of the latest sweep */
    gint32 *sums;         /* the sequence's */
    GPtrArray *opponents; /* each one's own sequence, which is fed only once it is asked for */
    GHashTable *classes;  /* likewise, by CgClassSet */

    /* Those that are played in matches. */
    CgUnitSums of_matches;
    CgMoments *matches; /* the matches' scores, for each slot of the sample */
    CgMoments pooled;   /* the same, averaged over the opponents */
} CgRunningInterval;

static inline guint cg_block_of(const CgSchedule *schedule, guint opponent, guint32 unit)
{
    return (guint)((schedule->shuffles[opponent]->seed + unit) % CG_BLOCKS);
}

/* Borrows both samples, which must have the same opponents and seed, and meet the same ones in
 * matches. */
CgRunningInterval *cg_running_interval_new(const CgSample *sample, const CgSample *baseline);
void cg_running_interval_free(CgRunningInterval *running);

/* Reads one more sweep, or returns FALSE if it has not been played. */
gboolean cg_running_interval_read(CgRunningInterval *running);

/* Reads all that has been played, up to @sweeps. */
void cg_running_interval_read_to(CgRunningInterval *running, guint32 sweeps);

/* The same for several that have one schedule and a baseline, each as far as both its samples have
 * been played. They share the work of shuffling, which is most of rereading. */
void cg_running_intervals_catch_up(CgRunningInterval *const *intervals, guint n);

/* The estimate alone is much quicker to find than its interval. */
double cg_running_interval_estimate(const CgRunningInterval *running);
CgInterval cg_running_interval_overall(const CgRunningInterval *running);

/* Rereads the rounds that have come since it was last asked, so only one thread may ask. */
CgInterval cg_running_interval_opponent(const CgRunningInterval *running, guint opponent);

/* The same for the opponents of @classes together. There must be at least one. */
CgInterval cg_running_interval_classes(const CgRunningInterval *running, CgClassSet classes);

gboolean cg_running_interval_is_exact(const CgRunningInterval *running);

/* Whether more sweeps would add no round. */
gboolean cg_running_interval_is_complete(const CgRunningInterval *running);

/* Its estimate with the ordinary standard error, for forecasts. Before it can tell, a usual guess.
 */
CgGap cg_running_interval_gap(const CgRunningInterval *running);

/* For a ranking, after two sweeps or more. */
CgMeasuredScore cg_running_interval_measured(const CgRunningInterval *running);

/* For one warrior, over all opponents. */
guint64 cg_running_interval_rounds(const CgRunningInterval *running);

/* Joins the interval of @n_tables pairings to that of @n_matched with the matches @strata. */
CgInterval cg_join_intervals(CgInterval tables, guint n_tables, const CgMoments *strata,
                             guint n_matched, gboolean of_difference);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRunningInterval, cg_running_interval_free)
