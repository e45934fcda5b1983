/* A race: variants play stage after stage on common cases, each for as long as it could still beat
 * its rival. All heats play a stage in one batch. */
#pragma once

#include "play/round-cache.h"
#include "search/variant.h"

/* Where a race is played. */
typedef struct {
    CgDispatcher *dispatcher;
    CgRoundCache *cache; /* NULL to go beneath it */

    /* Called between batches, with the rounds of the last. FALSE ends the race, as a stop does. */
    gboolean (*goes_on)(gpointer data, guint64 rounds);
    gpointer data;
} CgTrack;

typedef struct {
    CgVariant *variant;
    const CgVariant *rival; /* NULL, or one that has played the stages of the heat */
} CgRunner;

typedef struct {
    GArray *runners; /* CgRunner; those that drop out leave it */
    guint n_stages;

    /* After each stage a runner drops out if it trails its rival by more standard errors than
     * @patience. Of the others, the best one in @thinning plays on, but at least @least_kept. */
    double patience;
    guint thinning;
    guint least_kept;
    gboolean drops_lookalikes; /* whose early rounds all end as their rival's did */
} CgHeat;

/* With no runners yet, and none would ever drop out. */
CgHeat cg_heat_new(guint n_stages);
void cg_heat_clear(CgHeat *heat);

/* Borrows both. @variant has played nothing. */
void cg_heat_enter(CgHeat *heat, CgVariant *variant, const CgVariant *rival);

/* By how many points it leads its rival so far; without one, its score. */
double cg_runner_lead(const CgRunner *runner);

/* FALSE if it was ended early, which leaves the scores of no use. */
gboolean cg_race(const CgTrack *track, const CgStages *stages, CgHeat *heats, guint n_heats);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgHeat, cg_heat_clear)
