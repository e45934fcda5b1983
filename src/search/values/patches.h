/* Makes a variant's load image without the assembler, which takes as long as dozens of short
 * rounds. It serves variables that only add a multiple of themselves to fields, as most do. */
#pragma once

#include "search/values/space.h"

typedef struct CgPatches CgPatches;

/* Borrows @space. */
CgPatches *cg_patches_new(const CgSpace *space);
void cg_patches_free(CgPatches *patches);

/* NULL if @genome changes a variable that needs the assembler. Safe on any thread. */
CgWarrior *cg_patches_apply(const CgPatches *patches, const CgGenome *genome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPatches, cg_patches_free)
