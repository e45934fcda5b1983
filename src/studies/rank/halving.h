/* Successive halving: candidates are played for as long as each deserves, on common cases. */
#pragma once

#include "sampling/candidates.h"

typedef struct {
    CgCandidates *candidates;
    const CgDispatcher *dispatcher;
    void (*between_batches)(gpointer data); /* a chance to publish a result */
    gpointer data;
} CgHalving;

/* The arrays below hold borrowed CgCandidate. FALSE always means that play was stopped. */

/* A new array of all candidates, best first. */
GPtrArray *cg_halving_ranking(const CgHalving *halving);

/* Brings each of @members up to @sweeps. */
gboolean cg_halving_extend(const CgHalving *halving, const GPtrArray *members, guint32 sweeps);

/* Successive halving: splits @rounds equally over the stages, each of which extends the survivors'
 * cases and keeps the better half. It leaves @members sorted by how far each came. */
gboolean cg_halve(const CgHalving *halving, GPtrArray *members, guint64 rounds);

/* The rounds that halving @n candidates deserves, unless the user gave a budget. */
guint64 cg_halving_budget(guint n);

double cg_candidate_score(const CgCandidate *candidate);
