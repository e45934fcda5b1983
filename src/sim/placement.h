/* pMARS's series of positions and starters, so that a seed plays the same rounds here as there. */
#pragma once

#include "redcode/rules.h"
#include "redcode/warrior.h"

typedef struct CgPlacer CgPlacer;

/* The seed of `pmars -f`, from a checksum of the warriors' code. */
guint32 cg_placement_seed_for_code(CgWarrior *const *warriors, guint n_warriors);

/* The seed of `pmars -F`. With two warriors it puts the second at @position in the first round.
 * @position is at least the least distance. */
guint32 cg_placement_seed_for_position(const CgRules *rules, guint32 position, gboolean permute);

/* A seed from the system's entropy. */
guint32 cg_placement_seed_fresh(void);

/* @rules must be valid for @n_warriors. With @permute, which needs two warriors, no case comes a
 * second time before all have come, as with `pmars -P`. */
CgPlacer *cg_placer_new(const CgRules *rules, guint n_warriors, guint32 seed, gboolean permute);

/* The same with the series of `pmars -F TEXT`. */
CgPlacer *cg_placer_new_for_text(const CgRules *rules, guint n_warriors, const char *text,
                                 gboolean permute);
void cg_placer_free(CgPlacer *placer);

/* Fills in each warrior's position for the next round, and returns who starts it. */
guint cg_placer_next(CgPlacer *placer, guint32 *positions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPlacer, cg_placer_free)
