/* A running interval reads a sample sweep by sweep into a score, or two samples into their
 * difference. What it shows depends only on how many sweeps it has read. */
#pragma once

#include "sampling/sample.h"
#include "stats/ranking.h"
#include "stats/sequence.h"
#include "stats/tally.h"

typedef struct {
    const CgSample *sample;
    const CgSample *baseline; /* NULL for a lone score */
    guint n_opponents;
    guint32 sweeps;
    CgTally *tallies;     /* one for each opponent */
    CgSequence sequence;  /* for independent rounds */
    gint8 *values;        /* of the latest sweep */
    gint32 *sums;         /* the sequence's */
    CgMoments matches;    /* for whole matches */
    GPtrArray *opponents; /* each one's own interval, which is read only once it is asked for */
    GHashTable *classes;  /* likewise, by CgClassSet */
    CgBlocks blocks;
} CgRunningInterval;

/* Borrows both samples, whose schedules must have the same opponents and seed. */
CgRunningInterval *cg_running_interval_new(const CgSample *sample, const CgSample *baseline);
void cg_running_interval_free(CgRunningInterval *running);

/* Reads one more sweep, or returns FALSE if it has not been played. */
gboolean cg_running_interval_read(CgRunningInterval *running);

/* Reads all that has been played, up to @sweeps. */
void cg_running_interval_read_to(CgRunningInterval *running, guint32 sweeps);

/* The estimate alone is much quicker to find than its interval. */
double cg_running_interval_estimate(const CgRunningInterval *running);
CgInterval cg_running_interval_overall(const CgRunningInterval *running);

/* Rereads the rounds that have come since it was last asked, so only one thread may ask. */
CgInterval cg_running_interval_opponent(const CgRunningInterval *running, guint opponent);

/* The same for the opponents of @classes together. There must be at least one. */
CgInterval cg_running_interval_classes(const CgRunningInterval *running, CgClassSet classes);

gboolean cg_running_interval_is_exact(const CgRunningInterval *running);

/* For one warrior, over all opponents. */
guint64 cg_running_interval_rounds(const CgRunningInterval *running);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRunningInterval, cg_running_interval_free)
