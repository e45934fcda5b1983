/* The P-space of one match, for both engines. Warriors with the same PIN share their cells, except
 * for cell 0: that is always private, and holds the last round's result. */
#pragma once

#include "redcode/rules.h"
#include "redcode/warrior.h"

typedef struct CgPspace CgPspace;

CgPspace *cg_pspace_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors);
CgPspace *cg_pspace_copy(const CgPspace *pspace);

/* How many P-spaces @warriors have: fewer than they are, if PINs make them share. */
guint cg_pspace_count(CgWarrior *const *warriors, guint n_warriors);

void cg_pspace_free(CgPspace *pspace);

/* Makes it as fresh as before the first round. */
void cg_pspace_reset(CgPspace *pspace);

/* An @index wraps around at the P-space size. */
guint32 cg_pspace_load(const CgPspace *pspace, guint warrior, guint32 index);
void cg_pspace_store(CgPspace *pspace, guint warrior, guint32 index, guint32 value);

/* @survivors is 0 for a warrior that died. */
void cg_pspace_set_result(CgPspace *pspace, guint warrior, guint survivors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPspace, cg_pspace_free)
