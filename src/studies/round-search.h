/* Finds a round of a measurement again, from the experiment's seed. */
#pragma once

#include "experiment/experiment.h"
#include "play/round-store.h"
#include "redcode/case.h"

#include <gio/gio.h>

typedef struct {
    const CgHill *hill; /* one of the further hills, or NULL for the experiment's rules */
    const CgSource *warrior;
    const CgSource *opponent;
    CgOutcome outcome; /* CG_OUTCOME_UNPLAYED for any */
    guint32 from;      /* the search goes on from this round, and round at the end */
    guint32 n_rounds;  /* that the pairing has played */
} CgRoundQuery;

typedef struct {
    CgRules rules;
    const CgSource *warrior; /* those of the query */
    const CgSource *opponent;
    guint32 number; /* from 0 */
    CgOutcome outcome;
    CgCase round;
    GArray *earlier;     /* CgCase: the rounds before it in its match, if P-space is in play */
    guint32 pause_cycle; /* for whoever shows it: where to pause, or 0 to play it from the start */
} CgFoundRound;

/* Rounds that @store lacks are played again, until @cancellable is cancelled. It is an error if no
 * round ended so. */
CgFoundRound *cg_find_round(const CgExperiment *experiment, const CgRoundQuery *query,
                            CgRoundStore *store, GCancellable *cancellable, GError **error);
void cg_found_round_free(CgFoundRound *found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgFoundRound, cg_found_round_free)
