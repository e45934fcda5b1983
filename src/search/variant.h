/* A warrior that a search tries, and how it has done on the stages that it has played. */
#pragma once

#include "search/breeder.h"
#include "search/stages.h"
#include "stats/moments.h"

/* How many stages keep a fingerprint. */
#define CG_EARLY_STAGES 2

typedef struct {
    guint n_stages;
    double scores[CG_MAX_STAGES]; /* up to the end of each */
    double points;                /* these two are sums over all rounds, by weight */
    double squares;
    guint32 fingerprints[CG_EARLY_STAGES]; /* of the tallies up to there */
} CgStageScores;

typedef struct {
    CgGenome *genome;
    CgWarrior *image;
    CgStageScores played;
} CgVariant;

/* Takes both; either may be NULL. */
CgVariant *cg_variant_new(CgGenome *genome, CgWarrior *image);
void cg_variant_free(CgVariant *variant);

/* The same warrior, with nothing played. */
CgVariant *cg_variant_afresh(const CgVariant *variant);

/* An empty array that owns its variants. */
GPtrArray *cg_variants_new(void);

/* Whether one of @variants has the load image of @variant. */
gboolean cg_variants_have(const GPtrArray *variants, const CgVariant *variant);

/* Those that have come furthest go first, by score. Equal ones keep their order. */
void cg_variants_sort(GPtrArray *variants);

/* After at least one stage. The interval allows for the luck of the draw, but not for having been
 * picked as the best. */
double cg_variant_score(const CgVariant *variant);
CgInterval cg_variant_interval(const CgVariant *variant, const CgStages *stages);

gboolean cg_same_image(const CgWarrior *a, const CgWarrior *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgVariant, cg_variant_free)
