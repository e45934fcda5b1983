/* Outcomes so rare that a pairing looks one-sided without them, and the rounds in which they
 * happened, so that a player can watch one. */
#pragma once

#include "sampling/candidates.h"
#include "sampling/observed-rounds.h"
#include "studies/context.h"

/* Both add a note for each such outcome, in the first few pairings that have one. */
void cg_note_rare_outcomes(CgResult *result, const CgCandidates *candidates);
void cg_note_rare_duel_outcomes(CgResult *result, const CgStudyContext *context,
                                const CgObservedRounds *observed);
