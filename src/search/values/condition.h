/* Finds the values that meet a space's condition. Drawing each variable alone would hardly ever
 * meet one that ties several together, so it is solved for them instead. */
#pragma once

#include "search/values/space.h"

typedef struct CgCondition CgCondition;

/* Borrows @space, which need not have a condition. */
CgCondition *cg_condition_new(const CgSpace *space);
void cg_condition_free(CgCondition *condition);

/* All genomes that meet it, in an array that owns them. NULL if there are more than @most, or if
 * they would take more than a second or so to find. */
GPtrArray *cg_condition_list(const CgCondition *condition, guint most);

/* Moves the variables that are tied to the one at @changed until the condition holds, and works out
 * the derived ones. FALSE if it finds no way. */
gboolean cg_condition_restore(const CgCondition *condition, GRand *rand, CgGenome *genome,
                              guint changed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgCondition, cg_condition_free)
