/* The selection half of tuning: finds the variant of a warrior that scores best. */
#pragma once

#include "search/race.h"
#include "search/space.h"
#include "studies/context.h"

typedef struct {
    CgChoice choice;
    CgNamedWarrior *warrior;
} CgVariant;

typedef struct {
    CgStudyContext *context;
    CgRace race;
    CgSpace *space;
    GArray *variants;          /* CgVariant, one for each candidate of the race */
    GHashTable *digests;       /* of those */
    guint capacity;            /* the most variants to try */
    gboolean lists_all;        /* else it goes generation by generation */
    guint generations;         /* begun so far */
    guint n_broken;            /* skipped, because they do not assemble */
    guint n_alike;             /* skipped, because an earlier one has their load image */
    const CgCandidate *winner; /* NULL until the search is over */
} CgSearch;

/* Refuses a space that cannot be read or holds no variant. @between_batches is as in CgRace. */
CgSearch *cg_search_new(CgStudyContext *context, void (*between_batches)(gpointer data),
                        gpointer data, GError **error);
void cg_search_free(CgSearch *search);

/* The rounds that it will play. */
guint64 cg_search_budget(const CgSearch *search);

/* FALSE if it was stopped. */
gboolean cg_search_run(CgSearch *search);

/* The winner, or else the best of those that have played most; NULL before any has. */
const CgCandidate *cg_search_leader(const CgSearch *search);

const CgChoice *cg_search_choice(const CgSearch *search, const CgCandidate *candidate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSearch, cg_search_free)
