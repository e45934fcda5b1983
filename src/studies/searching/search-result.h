/* The parts of a result that tune and evolve share. */
#pragma once

#include "studies/searching/searching.h"

/* A result with the figures and sentences of the search and its confirmation, and no table yet.
 * @finding words the headline, unless the winner overfits. */
CgResult *cg_describe_searching(const CgSearching *self, CgValue *title,
                                CgValue *(*finding)(const CgSearching *self));

/* The table "progress" and its chart. */
void cg_describe_progress(CgResult *result, const CgSearching *self);

/* The table "gains" and its chart, and the table "families", as far as they are known. */
void cg_describe_confirmation(CgResult *result, const CgSearching *self);

/* Such as "+3.1 (1.2 to 5.0)". */
CgValue *cg_describe_confirmed_gain(const CgConfirmation *confirmation);
