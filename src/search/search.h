/* The search of tune and evolve, generation by generation. Its course depends on its setup alone:
 * never on time, threads or backends, nor on where it is interrupted.
 *
 * A generation's newcomers are the next of the breeder's list, or else the children that have
 * beaten their parents on the islands. They race the leader on the judging stages, which never
 * change, and enter the ranking. */
#pragma once

#include "search/race.h"

typedef struct {
    const CgRules *rules;
    const CgBreeder *breeder;
    GArray *field;         /* CgWeightedOpponent */
    GArray *held_out;      /* the same, or none; they take no part in any choice */
    GPtrArray *incumbents; /* CgWarrior: those to be beaten, or none */
    guint32 seed;
    guint n_islands;     /* 0 for as many as suit the breeder */
    guint32 most_cases;  /* that a variant plays against an opponent; 0 for as many as suit */
    gboolean exhaustive; /* no listed variant drops out */
} CgSearchSetup;

/* Where the leader stood after a generation. */
typedef struct {
    guint32 generation;
    double score;
    double held_out_score; /* 0 if there are none */
} CgMilestone;

typedef struct CgIslands CgIslands;

/* Only cg_search_advance() changes it. */
typedef struct {
    CgSearchSetup setup;
    CgStages *judging;
    CgStages *held_out; /* or NULL */
    CgIslands *islands; /* NULL if the breeder has a list */

    guint32 generations; /* that are complete, like all that follows */
    guint64 rounds;
    guint64 n_tried;
    guint64 n_broken;   /* skipped, because they stand for no warrior */
    guint64 n_alike;    /* skipped, because another has their load image */
    GPtrArray *ranking; /* CgVariant, best first; at most CG_MAX_RANKED */
    GArray *milestones; /* CgMilestone: changes of the leader, thinned out as they grow many */
    guint incumbent;    /* the best of those in the setup */
    double incumbent_score;
} CgSearch;

#define CG_MAX_RANKED 1000

/* How many of a short list play every stage. */
#define CG_FINALISTS 20

/* Borrows all that @setup points to. */
CgSearch *cg_search_new(const CgSearchSetup *setup);
void cg_search_free(CgSearch *search);

/* Plays one generation. FALSE if it was ended early, and then counts for nothing. */
gboolean cg_search_advance(CgSearch *search, const CgTrack *track);

/* The generations that the breeder's list takes; G_MAXUINT32 if it has none. */
guint32 cg_search_length(const CgSearch *search);

/* About the rounds of the next generation. */
guint64 cg_search_generation_rounds(const CgSearch *search);

/* NULL until there is one. */
const CgVariant *cg_search_leader(const CgSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSearch, cg_search_free)
