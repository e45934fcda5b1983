/* The values that tuning may give a warrior's constants. */
#pragma once

#include "asm/constants.h"

#define CG_MAX_VARIATIONS 16

typedef struct {
    gint64 low;
    gint64 stride;
    guint32 count;
} CgValueRange;

typedef struct {
    char *name;
    GArray *ranges; /* CgValueRange */
    guint32 count;
} CgVariation;

/* One choice for each variation, as an index into its values. */
typedef struct {
    guint32 at[CG_MAX_VARIATIONS];
} CgChoice;

typedef struct {
    const char *source;
    CgRules rules;
    CgAssembly *original;
    const char *condition; /* may be NULL */
    guint n_variations;
    CgVariation variations[CG_MAX_VARIATIONS];
    CgConstantSite sites[CG_MAX_VARIATIONS];
} CgSpace;

/* Each of @variations reads NAME=ITEM,ITEM,… where an item is VALUE, LOW..HIGH or LOW..HIGH:STEP.
 * It borrows @source and @condition. */
CgSpace *cg_space_new(const char *source, const CgRules *rules, const GPtrArray *variations,
                      const char *condition, GError **error);
void cg_space_free(CgSpace *space);

/* Before the condition. */
double cg_space_size(const CgSpace *space);

gint64 cg_space_value(const CgSpace *space, const CgChoice *choice, guint variation);

/* Whether the condition holds. */
gboolean cg_space_allows(const CgSpace *space, const CgChoice *choice);

/* The source with those values. The caller frees it. */
char *cg_space_source(const CgSpace *space, const CgChoice *choice);

/* Steps through all choices, from all zeros. FALSE after the last. */
gboolean cg_space_next(const CgSpace *space, CgChoice *choice);

CgChoice cg_space_random(const CgSpace *space, GRand *rand);

/* The choice nearest to the source's own values. */
CgChoice cg_space_origin(const CgSpace *space);

/* @parent with one value changed: nudged, drawn afresh, or taken from @other. */
CgChoice cg_space_breed(const CgSpace *space, GRand *rand, const CgChoice *parent,
                        const CgChoice *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSpace, cg_space_free)
