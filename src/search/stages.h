/* The rounds on which variants are compared, in stages. Each stage has about three times the rounds
 * of the one before, and includes them: first more opponents, and then more cases. */
#pragma once

#include "redcode/case.h"
#include "redcode/warrior.h"

#define CG_MAX_STAGES 20

typedef struct {
    CgWarrior *image;
    double weight; /* above 0 */
} CgWeightedOpponent;

typedef struct {
    guint n_opponents; /* the first so many */
    guint32 n_cases;   /* against each */
    double weight;     /* of those opponents together */
} CgStage;

typedef struct {
    const CgRules *rules;
    CgWeightedOpponent *opponents; /* in the order in which they are met */
    guint n_opponents;
    CgCase *cases; /* by opponent, then by round */
    CgStage at[CG_MAX_STAGES];
    guint count;
} CgStages;

/* The least that the first stage has, and the cases of the last. */
typedef struct {
    guint first_opponents;
    guint32 first_rounds;
    guint32 first_cases;
    guint32 last_cases;
} CgStagePlan;

/* @field holds CgWeightedOpponent, and at least one. It borrows @rules and the warriors. */
CgStages *cg_stages_new(const CgRules *rules, const GArray *field, CgStagePlan plan, guint64 seed);
void cg_stages_free(CgStages *stages);

/* Of one variant, up to the end of @stage. */
static inline guint64 cg_stage_rounds(const CgStages *stages, guint stage)
{
    return (guint64)stages->at[stage].n_opponents * stages->at[stage].n_cases;
}

/* How many stages it takes to come near to @rounds: at least one, and at most all. */
guint cg_stages_for_rounds(const CgStages *stages, guint64 rounds);

static inline const CgCase *cg_stages_cases(const CgStages *stages, guint opponent)
{
    return stages->cases + (gsize)opponent * stages->at[stages->count - 1].n_cases;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgStages, cg_stages_free)
