/* A job: two-warrior rounds to play. It borrows everything that it points to. */
#pragma once

#include "redcode/case.h"
#include "redcode/warrior.h"

#include <stdatomic.h>

/* Raise it whenever a correction changes the outcome or the metrics of any round, so that rounds
 * which were played before are not used again. */
#define CG_BEHAVIOUR_VERSION 1

typedef enum {
    CG_JOB_CASES,   /* independent rounds, each with fresh P-space */
    CG_JOB_MATCH,   /* consecutive rounds that share P-space, fresh at the first */
    CG_JOB_METRICS, /* independent rounds, observed */
} CgJobKind;

/* What one warrior did in one round. */
typedef struct {
    guint32 cycles_survived; /* not counting the cycle in which it died */
    guint32 cells_written;   /* writes, increments and decrements, repeats included */
    guint32 cells_owned;     /* cells that it was the last to load or write */
    guint32 processes;       /* at the end */
    guint32 deaths;          /* processes lost */
} CgSideMetrics;

typedef struct {
    guint32 cycles; /* the length of the round, counting an unfinished last cycle */
    CgSideMetrics sides[2];
} CgRoundMetrics;

typedef struct {
    CgJobKind kind;
    const CgRules *rules;
    CgWarrior *warriors[2];
    const CgCase *cases;
    guint32 n_cases;

    /* Filled in, one for each of the cases. The caller sets the outcomes to CG_OUTCOME_UNPLAYED,
     * and a stop leaves those of unfinished rounds so. */
    guint8 *outcomes;
    CgRoundMetrics *metrics; /* for CG_JOB_METRICS, and for a match if it is not NULL */
} CgJob;

/* What those who play jobs share with whoever waits for them. It starts as all zeros. */
typedef struct {
    atomic_bool stop; /* once it is set, play ends within milliseconds */
    char gap[127];    /* keeps the stop, which is read all the time, off the count's cache lines */
    _Atomic guint64 rounds_played;
} CgPlayControl;

static inline guint64 cg_jobs_rounds(const CgJob *jobs, guint n_jobs)
{
    guint64 rounds = 0;
    for (guint i = 0; i < n_jobs; i++)
        rounds += jobs[i].n_cases;
    return rounds;
}

/* The same job for @count of its cases, from the one at @first. */
static inline CgJob cg_job_part(const CgJob *job, guint32 first, guint32 count)
{
    CgJob part = *job;
    part.cases += first;
    part.n_cases = count;
    part.outcomes += first;
    if (part.metrics)
        part.metrics += first;
    return part;
}
