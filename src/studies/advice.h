/* Warnings that a measurement is too small for its question. The wizard shows them before it
 * starts, from a pilot run. */
#pragma once

#include "studies/context.h"

void cg_advise_on_field(CgResult *result, guint n_opponents);

/* If the user set the rounds: how wide @running's interval will be when they are played. */
void cg_advise_on_budget(CgResult *result, const CgStudyContext *context,
                         const CgRunningInterval *running);
