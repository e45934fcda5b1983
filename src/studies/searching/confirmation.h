/* A search's winner on cases that had no part in choosing it. */
#pragma once

#include "stats/verdict.h"
#include "studies/context.h"

/* All zeros until it begins. */
typedef struct {
    CgSample *samples[2]; /* the winner's, and the incumbent's if there is one */
    CgRunningInterval *score;
    CgRunningInterval *gain; /* NULL without an incumbent */
    gboolean done;
} CgConfirmation;

typedef struct {
    CgStudyContext *context;
    const CgNamedWarrior *winner;
    const CgNamedWarrior *incumbent; /* may be NULL */
    gboolean to_the_end;             /* it plays every case, however soon the figures are close */
    void (*between_batches)(gpointer data);
    gpointer data;
} CgConfirmer;

/* Plays until the gain, or else the score, is known to two points. FALSE after a stop. */
gboolean cg_confirm(const CgConfirmer *confirmer, GPtrArray *opponents,
                    CgConfirmation *confirmation);
void cg_confirmation_clear(CgConfirmation *confirmation);

/* About the rounds that it takes. */
guint64 cg_confirmation_cost(const CgStudyContext *context, GPtrArray *opponents);

static inline gboolean cg_confirmation_has_figures(const CgConfirmation *confirmation)
{
    return confirmation->score && confirmation->score->sweeps > 0;
}

/* Undecided without an incumbent. */
CgVerdict cg_confirmation_verdict(const CgStudyContext *context,
                                  const CgConfirmation *confirmation);

/* Of both warriors. */
guint64 cg_confirmation_rounds(const CgConfirmation *confirmation);
