/* What a source's assertions say about the rules that it is written for. Only the text down to its
 * last assertion is read, which makes this much quicker than assembling. */
#pragma once

#include "redcode/rules.h"

/* The hill on which they all hold: @near itself, or else the one most like it. NULL if there is
 * none. */
const CgHill *cg_hill_for_assertions(const char *source, const CgHill *near, CgPmars pmars);

/* The line that tells @rules from the other hills', such as ";assert CORESIZE == 800". The caller
 * frees it. */
char *cg_assertion_for_rules(const CgRules *rules);
