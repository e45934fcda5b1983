/* Plays rounds of one pairing on the stepper, and works out how the first warrior loses them. */
#pragma once

#include "behaviour/loss.h"
#include "redcode/case.h"
#include "redcode/warrior.h"

typedef struct CgAutopsy CgAutopsy;

/* Begins a match with fresh P-space. */
CgAutopsy *cg_autopsy_new(const CgRules *rules, CgWarrior *victim, CgWarrior *opponent);
void cg_autopsy_free(CgAutopsy *autopsy);

/* The next round finds P-space fresh again. */
void cg_autopsy_new_match(CgAutopsy *autopsy);

void cg_autopsy_start_round(CgAutopsy *autopsy, CgCase round);

/* Plays on for some milliseconds at most. FALSE once the round is over. */
gboolean cg_autopsy_play(CgAutopsy *autopsy);

/* Fills in @loss if the round is over and the victim has lost it. */
gboolean cg_autopsy_read(const CgAutopsy *autopsy, CgLoss *loss);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgAutopsy, cg_autopsy_free)
