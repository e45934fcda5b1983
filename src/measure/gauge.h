/* Reads a record sweep by sweep into a score with its interval, or two records into their
 * difference. What it shows depends only on how many sweeps it has read. */
#pragma once

#include "measure/record.h"
#include "stats/ranking.h"
#include "stats/sequence.h"
#include "stats/tally.h"

typedef struct {
    CgSequence sequence; /* for independent rounds */
    CgMoments matches;   /* for whole matches */
} CgEstimator;

typedef struct {
    const CgRecord *record;
    const CgRecord *baseline; /* NULL for a lone score */
    guint n_opponents;
    guint32 sweeps;
    CgTally *tallies; /* one for each opponent */
    CgEstimator *opponents;
    CgEstimator overall;
    CgBlocks blocks;
} CgGauge;

/* Borrows both records, whose schedules must have the same opponents and seed. */
CgGauge *cg_gauge_new(const CgRecord *record, const CgRecord *baseline);
void cg_gauge_free(CgGauge *gauge);

/* Reads one more sweep, or returns FALSE if it has not been played. */
gboolean cg_gauge_read(CgGauge *gauge);

/* Reads all that has been played, up to @sweeps. */
void cg_gauge_read_to(CgGauge *gauge, guint32 sweeps);

/* The estimate alone is much quicker to find than its interval. */
double cg_gauge_estimate(const CgGauge *gauge);
CgInterval cg_gauge_overall(const CgGauge *gauge);
CgInterval cg_gauge_opponent(const CgGauge *gauge, guint opponent);

gboolean cg_gauge_is_exact(const CgGauge *gauge);

/* For one warrior, over all opponents. */
guint64 cg_gauge_rounds(const CgGauge *gauge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgGauge, cg_gauge_free)
