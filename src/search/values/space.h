/* The values that tuning may give a warrior's numbers. A genome has one for each variable. */
#pragma once

#include "search/breeder.h"
#include "search/values/variable.h"

/* That the player names, and that the source has. */
#define CG_MAX_VARIATIONS 16
#define CG_MAX_NUMBERS 2000

typedef struct {
    const GPtrArray *variations;  /* as for cg_variable_parse(); none for all that can matter */
    const GPtrArray *derivations; /* NAME=EXPRESSION, over the varied and the earlier derived */
    const char *condition;        /* may be NULL */
} CgSpaceSpec;

typedef struct {
    const char *source;
    CgRules rules;
    CgAssembly *original;
    gboolean is_automatic; /* the player named no variation */
    GArray *variables;     /* CgVariable: those that vary, and then the derived */
    guint n_free;
    GHashTable *indices; /* from a variable's name to its index + 1 */
    const char *condition;
} CgSpace;

/* It borrows @source, which must assemble, and the condition. */
CgSpace *cg_space_new(const char *source, const CgRules *rules, CgSpaceSpec spec, GError **error);
void cg_space_free(CgSpace *space);

static inline const CgVariable *cg_space_variable(const CgSpace *space, guint index)
{
    return &g_array_index(space->variables, CgVariable, index);
}

/* The source's own values, or the nearest to them that the variations have. */
CgGenome *cg_space_origin(const CgSpace *space);

/* The value of an expression over the variables and CORESIZE, with ordinary precedence. FALSE if it
 * divides by zero. */
gboolean cg_space_evaluate(const CgSpace *space, const CgGenome *genome, const char *expression,
                           gint64 *value);

/* Works out the derived values. FALSE if one has none. */
gboolean cg_space_derive(const CgSpace *space, CgGenome *genome);

/* Whether the variable gets new text in the source. */
gboolean cg_space_rewrites(const CgSpace *space, const CgGenome *genome, guint variable);

/* The source with those values. The caller frees it. */
char *cg_space_source(const CgSpace *space, const CgGenome *genome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSpace, cg_space_free)
