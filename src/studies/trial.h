/* What a study works with: an experiment that has been checked and assembled, the arena to play it
 * in, and the way to tell the watcher how it is going. */
#pragma once

#include "measure/squad.h"
#include "studies/study.h"

/* P-space needs at least this many whole matches for an interval. */
#define CG_MIN_MATCHES 30

/* Where a trial's news goes. It is called on the trial's thread. */
typedef struct {
    void (*expect)(gpointer data, guint64 rounds, gboolean open_ended);
    void (*publish)(gpointer data, CgResult *result);
    gpointer data;
} CgWatcher;

struct CgTrial {
    const CgStudy *study;
    const CgExperiment *experiment;
    CgBudget budget; /* never CG_BUDGET_DEFAULT */
    guint32 rounds;
    CgLineup *warriors;
    CgLineup *opponents;
    CgLineup *holdout;
    char *pspace_readers; /* the names of those that contain LDP, or NULL */
    CgRunner *runner;
    CgArena *arena;
    CgWatcher watcher;
    gint64 next_update;
};

/* Refuses an experiment that cannot run. It borrows all its arguments. */
CgTrial *cg_trial_new(const CgExperiment *experiment, CgRunner *runner, CgArena *arena,
                      CgWatcher watcher, GError **error);
void cg_trial_free(CgTrial *trial);

/* The most pairings whose outcomes fit in memory, and the refusal of more. */
guint64 cg_trial_most_pairings(const CgTrial *trial);
gboolean cg_trial_check_pairings(const CgTrial *trial, guint64 pairings, GError **error);

/* The sweeps that the budget allows. */
guint32 cg_trial_sweeps(const CgTrial *trial);

/* The rounds that the budget allows a bout under @rules. */
guint32 cg_trial_bout_rounds(const CgTrial *trial, const CgRules *rules);

/* Whether it may reach a verdict before the sweeps run out. */
gboolean cg_trial_is_open_ended(const CgTrial *trial);

/* A schedule against @opponents, of whole matches if anyone in the trial reads P-space. */
CgSchedule *cg_trial_schedule(const CgTrial *trial, GPtrArray *opponents, guint64 seed);

/* The trial's warriors against its opponents. It announces the cost of playing out the budget. */
CgSquad *cg_trial_squad(CgTrial *trial);

/* Announces the rounds of the whole trial. */
void cg_trial_expect(CgTrial *trial, guint64 rounds, gboolean open_ended);

/* Corrects that to what has been played, plus @rounds. */
void cg_trial_expect_more(CgTrial *trial, guint64 rounds);

/* Whether it is time for a fresh result. */
gboolean cg_trial_wants_update(const CgTrial *trial);

/* Takes @result. */
void cg_trial_publish(CgTrial *trial, CgResult *result);

gboolean cg_trial_is_stopped(const CgTrial *trial);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgTrial, cg_trial_free)
