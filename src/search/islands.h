/* The populations of a search. Each island climbs by itself: a child joins it if it beats its
 * parent. Most beginnings lead nowhere, so whenever an island's age has doubled, it starts afresh
 * unless it does as well as half of the islands did at that age. */
#pragma once

#include "search/brood.h"
#include "search/search.h"

/* The ages at which islands are compared. */
#define CG_N_RUNGS 24
#define CG_RUNG_MEMORY 16

typedef struct {
    GPtrArray *members; /* CgVariant, best first; none until it is founded */
    guint32 born;       /* in this generation */
    guint32 nth;        /* among all that the search has founded */
} CgIsland;

/* The scores of the latest islands that have reached an age. */
typedef struct {
    double scores[CG_RUNG_MEMORY];
    guint32 count; /* of all that have */
} CgRung;

struct CgIslands {
    const CgSearchSetup *setup;
    CgStagePlan plan;
    CgStages *stages; /* of the epoch in play, or NULL */
    guint32 epoch;

    CgIsland *at;
    guint count;
    guint32 n_founded;
    guint32 leading; /* the nth island has bred the leader */
    CgRung rungs[CG_N_RUNGS];
};

/* Borrows @setup. @judging is the plan of the judging stages. */
CgIslands *cg_islands_new(const CgSearchSetup *setup, CgStagePlan judging);
void cg_islands_free(CgIslands *islands);

guint64 cg_islands_usual_rounds(const CgIslands *islands);

/* Breeds and races @generation into the empty @brood. FALSE if it was ended early. Either way it
 * can be played again, to the same end. */
gboolean cg_islands_play(CgIslands *islands, guint32 generation, const CgTrack *track,
                         CgBrood *brood);

/* Takes in the winners. @new_leader, unless it is NULL, has the load image of one of them. */
void cg_islands_commit(CgIslands *islands, guint32 generation, const CgBrood *brood,
                       const CgVariant *new_leader);
