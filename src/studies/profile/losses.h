/* A sample of a warrior's lost rounds, each played again to see how it came about. */
#pragma once

#include "behaviour/loss.h"
#include "studies/context.h"

typedef struct {
    guint opponent;
    guint32 round; /* of their pairing, from 0 */
    CgLoss loss;
    double weight; /* the share of all rounds that it stands for */
} CgLostRound;

/* The share of its rounds against @opponent that the warrior has lost. */
double cg_loss_rate(const CgRunningInterval *running, guint opponent);

/* CgLostRound, by opponent and round; NULL after a stop. The caller frees it. */
GArray *cg_examine_losses(const CgStudyContext *context, const CgRunningInterval *running);

/* What that costs, as in CgStudy. */
double cg_examination_draws(const CgStudyContext *context);

/* Which of them a row of the profile is about. */
typedef struct {
    enum {
        CG_ANY_LOSS,
        CG_BY_CLASS,
        CG_BY_OPPONENT,
        CG_BY_CAUSE,
        CG_BY_LINE
    } by;
    guint value;
} CgLossFilter;

typedef struct {
    double share; /* of all losses */

    /* Of the most common cause, one that hits its most common line, in the median cycle of those.
     * Borrowed; NULL if there are no such losses. */
    const CgLostRound *typical;
} CgLossSummary;

CgLossSummary cg_summarize_losses(const GArray *losses, const CgSchedule *schedule,
                                  CgLossFilter filter);
