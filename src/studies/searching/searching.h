/* What tune and evolve share: the field, a search within its budget, and the winner's confirmation.
 */
#pragma once

#include "search/search.h"
#include "studies/searching/confirmation.h"

typedef struct CgSearching CgSearching;

/* The first member of each study's own struct. The study fills in the first group. */
struct CgSearching {
    CgStudyContext *context;
    const CgBreeder *breeder;
    guint32 default_generations;
    gboolean keeps_back; /* part of the field, unless the player has named held-out opponents */
    char *(*write_source)(const CgSearching *self, const CgVariant *variant);
    CgResult *(*describe)(const CgSearching *self);

    GPtrArray *field;    /* CgNamedWarrior: those that choose the winner */
    GPtrArray *held_out; /* those that are not also in the field */
    gboolean has_kept_back;
    CgSearch *search;
    gboolean cut_short; /* by the time or a stop, and not by a count */

    CgSource source;        /* these four are set once the search is over */
    CgNamedWarrior *winner; /* assembled from that source */
    CgConfirmation fresh;
    CgConfirmation holdout;
};

/* Runs it all, and returns the last result. */
CgResult *cg_searching_run(CgSearching *self, GError **error);

/* The best of the player's warriors, which the winner is held against; NULL if there is none. */
const CgNamedWarrior *cg_searching_incumbent(const CgSearching *self);

/* The command that reaches the present point by count. The caller frees it. */
char *cg_searching_command(const CgSearching *self);
