/* What becomes of breakpoints and watches when one match follows another. */
#pragma once

#include "app/battle/matchup.h"

/* Line breakpoints follow their lines through an edit, conditions are read again, and the sources'
 * ";break" and ";trace" take effect. @from is NULL before the first match. */
void cg_carry_breakpoints(GArray *breakpoints, const CgMatchup *from, const CgMatchup *to);

/* Replaces *@formula, if there is one, with its text as @matchup reads it. */
void cg_carry_formula(CgFormula **formula, const CgMatchup *matchup);
