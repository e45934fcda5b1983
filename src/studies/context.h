/* What a study works with: an experiment that has been checked and assembled, the round cache to
 * play it in, and the way to tell the watcher how it is going. */
#pragma once

#include "experiment/hill-choice.h"
#include "sampling/candidates.h"
#include "studies/study.h"

/* P-space needs at least this many whole matches for an interval, over all of a warrior's pairings.
 */
#define CG_MIN_MATCHES 30

/* Where a study's news goes. It is called on the measurement's thread. */
typedef struct {
    void (*expect)(gpointer data, guint64 rounds, gboolean open_ended);
    void (*publish)(gpointer data, CgResult *result);
    gpointer data;
} CgWatcher;

struct CgStudyContext {
    const CgStudy *study;
    const CgExperiment *experiment;
    CgBudget budget; /* never CG_BUDGET_DEFAULT */
    guint32 rounds;
    CgHillChoice choice; /* of the warriors, whether or not the rules follow it */
    CgWarriorList *warriors;
    CgWarriorList *opponents;
    CgWarriorList *holdout;
    char *pspace_readers; /* the names of those that contain LDP, or NULL */
    CgDispatcher *dispatcher;
    CgRoundCache *cache;
    CgWatcher watcher;
    gint64 next_update;
    CgValue *recalled; /* a sentence, and its figure; see stored.h */
    CgValue *recalled_difference;
    CgRoundRange likely; /* the rounds at which an open-ended study may stop; it keeps this fresh */
    GCancellable *cancellable;
    gboolean was_stopped; /* and has carried on */
};

/* Refuses an experiment that cannot run. It borrows all its arguments. */
CgStudyContext *cg_study_context_new(const CgExperiment *experiment, CgDispatcher *dispatcher,
                                     CgRoundCache *cache, CgWatcher watcher,
                                     GCancellable *cancellable, GError **error);
void cg_study_context_free(CgStudyContext *context);

/* The most pairings whose outcomes fit in memory, and the refusal of more. */
guint64 cg_study_most_pairings(const CgStudyContext *context);
gboolean cg_study_check_pairings(const CgStudyContext *context, guint64 pairings, GError **error);

/* The sweeps that the budget allows. */
guint32 cg_study_sweeps(const CgStudyContext *context);

/* The rounds that the budget allows to observe under @rules. */
guint32 cg_study_observed_rounds(const CgStudyContext *context, const CgRules *rules);

/* Whether it may reach a verdict before the sweeps run out. */
gboolean cg_study_is_open_ended(const CgStudyContext *context);

/* The matches that P-space needs and the budget allows. */
CgMatchPlan cg_study_plan_matches(const CgStudyContext *context);

/* A schedule against @opponents, with those matches. */
CgSchedule *cg_study_schedule(const CgStudyContext *context, GPtrArray *opponents, guint64 seed);

/* The experiment's warriors against its opponents. It announces the cost of playing out the budget.
 */
CgCandidates *cg_study_candidates(CgStudyContext *context);

/* Announces the rounds of the whole measurement. */
void cg_study_expect(CgStudyContext *context, guint64 rounds, gboolean open_ended);

/* Corrects that to what has been played, plus @rounds. */
void cg_study_expect_more(CgStudyContext *context, guint64 rounds);

/* Whether it is time for a fresh result. */
gboolean cg_study_wants_update(const CgStudyContext *context);

/* Takes @result. */
void cg_study_publish(CgStudyContext *context, CgResult *result);

gboolean cg_study_is_stopped(const CgStudyContext *context);

/* After a stop, lets the study play on this machine what it needs to close, until another stop.
 * FALSE if nobody wants its result. */
gboolean cg_study_carry_on(CgStudyContext *context);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgStudyContext, cg_study_context_free)
