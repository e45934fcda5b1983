/* What a warrior does when it runs with no opponent, counted after its opening of quick-scan and
 * boot. The same warrior and rules always give the same counts. */
#pragma once

#include "redcode/rules.h"
#include "redcode/warrior.h"

typedef enum {
    CG_ALONE,
    CG_WITH_BAIT, /* a block of harmless instructions lies across the core, to be found */
} CgCompany;

typedef struct {
    guint steps; /* instructions run */

    /* Steps of imps, which copy themselves to where they run next. An A-imp has its stride in the
     * A-field. */
    guint a_imp_steps;
    guint b_imp_steps;

    /* The rest count each cell once. */
    guint copiers; /* were written by a copy, and went on to copy something themselves */
    guint scanned; /* were compared, or tested for zero */
    guint bombed;  /* were overwritten by a loop, far from where it wrote before */
    guint wiped;   /* the same, but next to where it wrote before */
    guint wiped_while_scanning;
    guint scanned_after_attack;
} CgTraits;

CgTraits cg_traits_observe(CgWarrior *warrior, const CgRules *rules, CgCompany company);
