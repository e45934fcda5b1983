/* Looks through the cases of a duel for a round in which something happens. */
#pragma once

#include "redcode/case.h"
#include "replay/replay.h"
#include "sim/job.h"

typedef struct CgCaseSearch CgCaseSearch;

/* Either an outcome for the first warrior, or else a stop at any of some breakpoints. */
typedef struct {
    CgOutcome outcome;
    guint32 before_cycle; /* a loss or a win must come before it, which is at least 2; or 0 */
    GArray *breakpoints;  /* CgBreakpoint, if the outcome is CG_OUTCOME_UNPLAYED */
} CgWantedRound;

/* It copies what it needs. Every case is played with P-space as the round of @replay found it. */
CgCaseSearch *cg_case_search_new(const CgReplay *replay, const CgWantedRound *wanted);
void cg_case_search_free(CgCaseSearch *search);

/* Tries the cases in order from @first, and round at the end, on any one thread. It counts them in
 * @control. Returns FALSE if none fits, or after a stop. @moment is when it happens. */
gboolean cg_case_search_run(CgCaseSearch *search, CgCase first, CgPlayControl *control,
                            CgCase *found, CgGoal *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgCaseSearch, cg_case_search_free)
