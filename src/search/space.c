#include "search/space.h"

#include "asm/expression.h"
#include "base/error.h"
#include "stats/random.h"

#include <glib/gi18n.h>

#define MAX_VALUE 1000000000
#define MAX_VALUES 100000000

static gboolean read_number(const char **text, gint64 *number)
{
    char *end = NULL;
    *number = g_ascii_strtoll(*text, &end, 10);
    gboolean found = end != *text && *number >= -MAX_VALUE && *number <= MAX_VALUE;
    *text = end + strspn(end, " ");
    return found;
}

static gboolean skip(const char **text, const char *sign)
{
    gboolean found = g_str_has_prefix(*text, sign);
    *text += found ? strlen(sign) : 0;
    return found;
}

static gboolean read_range(const char **text, CgValueRange *range)
{
    if (!read_number(text, &range->low))
        return FALSE;
    gint64 high = range->low;
    range->stride = 1;
    if (skip(text, "..") &&
        (!read_number(text, &high) || (skip(text, ":") && !read_number(text, &range->stride))))
        return FALSE;
    if (high < range->low || range->stride < 1)
        return FALSE;
    range->count = (guint32)((high - range->low) / range->stride + 1);
    return TRUE;
}

static gboolean read_variation(const char *spec, CgVariation *variation, GError **error)
{
    gsize name_length = strcspn(spec, "=");
    const char *text = spec + name_length;
    variation->name = g_strstrip(g_strndup(spec, name_length));
    variation->ranges = g_array_new(FALSE, FALSE, sizeof(CgValueRange));
    gboolean valid = skip(&text, "=");
    do {
        CgValueRange range = {0};
        valid = valid && read_range(&text, &range);
        if (range.count > MAX_VALUES - variation->count)
            return cg_fail(error, CG_ERROR_USAGE, _("“%s” has too many values; the limit is %d"),
                           spec, MAX_VALUES);
        g_array_append_val(variation->ranges, range);
        variation->count += range.count;
    } while (valid && skip(&text, ","));
    if (!valid || *text)
        return cg_fail(
            error, CG_ERROR_USAGE,
            _("Cannot read “%s”. Write NAME=LOW..HIGH, NAME=LOW..HIGH:STEP or NAME=A,B,C, with "
              "whole numbers within ±%d."),
            spec, MAX_VALUE);
    return TRUE;
}

static gboolean add_variation(CgSpace *space, const char *spec, GError **error)
{
    if (space->n_variations == CG_MAX_VARIATIONS)
        return cg_fail(error, CG_ERROR_USAGE, _("At most %d constants can vary at once"),
                       CG_MAX_VARIATIONS);
    guint index = space->n_variations++;
    CgVariation *variation = &space->variations[index];
    if (!read_variation(spec, variation, error) ||
        !cg_constant_find(space->source, space->original, variation->name, &space->sites[index],
                          error))
        return FALSE;
    for (guint i = 0; i < index; i++)
        if (space->sites[i].start == space->sites[index].start)
            return cg_fail(error, CG_ERROR_USAGE, _("The constant “%s” is varied twice"),
                           variation->name);
    return TRUE;
}

typedef struct {
    const CgSpace *space;
    const CgChoice *choice;
} Scope;

static gboolean look_up(const char *name, gint64 *value, gpointer data)
{
    const Scope *scope = data;
    for (guint i = 0; i < scope->space->n_variations; i++) {
        if (g_str_equal(scope->space->variations[i].name, name)) {
            *value = cg_space_value(scope->space, scope->choice, i);
            return TRUE;
        }
    }
    *value = scope->space->rules.core_size;
    return g_str_equal(name, "CORESIZE");
}

static CgEvaluation evaluate_condition(const CgSpace *space, const CgChoice *choice)
{
    return cg_expression_evaluate_with_names(space->condition, space->rules.pmars,
                                             &(CgRegisters){0}, look_up, &(Scope){space, choice});
}

/* Dividing by zero only rules out the values at hand. */
static gboolean check_condition(const CgSpace *space, GError **error)
{
    CgEvaluation context = evaluate_condition(space, &(CgChoice){0});
    if (context.fault == CG_EXPRESSION_UNKNOWN_NAME ||
        (context.fault == CG_EXPRESSION_OK && context.unset_register >= 0))
        return cg_fail(error, CG_ERROR_USAGE,
                       _("The condition “%s” may name only the varied constants and CORESIZE"),
                       space->condition);
    if (context.fault != CG_EXPRESSION_OK && context.fault != CG_EXPRESSION_DIVISION_BY_ZERO)
        return cg_fail(error, CG_ERROR_USAGE, _("Cannot read the condition “%s”: %s"),
                       space->condition, cg_expression_fault_message(context.fault));
    return TRUE;
}

CgSpace *cg_space_new(const char *source, const CgRules *rules, const GPtrArray *variations,
                      const char *condition, GError **error)
{
    g_autoptr(CgSpace) space = g_new(CgSpace, 1);
    *space = (CgSpace){source, *rules, cg_assemble(source, rules), condition};
    if (variations->len == 0) {
        cg_fail(error, CG_ERROR_USAGE, _("Name a constant to vary, such as step=1..100"));
        return NULL;
    }
    for (guint i = 0; i < variations->len; i++)
        if (!add_variation(space, g_ptr_array_index(variations, i), error))
            return NULL;
    return !condition || check_condition(space, error) ? g_steal_pointer(&space) : NULL;
}

void cg_space_free(CgSpace *space)
{
    for (guint i = 0; i < space->n_variations; i++) {
        g_free(space->variations[i].name);
        g_array_unref(space->variations[i].ranges);
    }
    cg_assembly_unref(space->original);
    g_free(space);
}

double cg_space_size(const CgSpace *space)
{
    double size = 1;
    for (guint i = 0; i < space->n_variations; i++)
        size *= space->variations[i].count;
    return size;
}

gint64 cg_space_value(const CgSpace *space, const CgChoice *choice, guint variation)
{
    const CgValueRange *range =
        &g_array_index(space->variations[variation].ranges, CgValueRange, 0);
    guint32 index = choice->at[variation];
    for (; index >= range->count; range++)
        index -= range->count;
    return range->low + range->stride * index;
}

gboolean cg_space_allows(const CgSpace *space, const CgChoice *choice)
{
    if (!space->condition)
        return TRUE;
    CgEvaluation evaluation = evaluate_condition(space, choice);
    return evaluation.fault == CG_EXPRESSION_OK && evaluation.ordinary_value != 0;
}

char *cg_space_source(const CgSpace *space, const CgChoice *choice)
{
    gint64 values[CG_MAX_VARIATIONS] = {0};
    for (guint i = 0; i < space->n_variations; i++)
        values[i] = cg_space_value(space, choice, i);
    return cg_constants_replace(space->source, space->sites, values, space->n_variations);
}

gboolean cg_space_next(const CgSpace *space, CgChoice *choice)
{
    for (guint i = space->n_variations; i-- > 0;) {
        if (++choice->at[i] < space->variations[i].count)
            return TRUE;
        choice->at[i] = 0;
    }
    return FALSE;
}

CgChoice cg_space_random(const CgSpace *space, GRand *rand)
{
    CgChoice choice = {0};
    for (guint i = 0; i < space->n_variations; i++)
        choice.at[i] = cg_rand_below(rand, space->variations[i].count);
    return choice;
}

static guint32 nearest_index(const CgVariation *variation, gint64 wanted)
{
    wanted = CLAMP(wanted, -MAX_VALUE, MAX_VALUE);
    guint32 nearest = 0;
    guint32 before = 0;
    gint64 least = G_MAXINT64;
    for (guint i = 0; i < variation->ranges->len; i++) {
        const CgValueRange *range = &g_array_index(variation->ranges, CgValueRange, i);
        gint64 index = CLAMP((wanted - range->low) / range->stride, 0, (gint64)range->count - 1);
        gint64 distance = ABS(range->low + range->stride * index - wanted);
        if (distance < least) {
            least = distance;
            nearest = before + (guint32)index;
        }
        before += range->count;
    }
    return nearest;
}

CgChoice cg_space_origin(const CgSpace *space)
{
    CgChoice choice = {0};
    for (guint i = 0; i < space->n_variations; i++)
        choice.at[i] = nearest_index(&space->variations[i], space->sites[i].value);
    return choice;
}

/* A step's neighbours are no more like it than any other value, but a gap's are; so both kinds of
 * change are needed, and nudges come at every scale. */
CgChoice cg_space_breed(const CgSpace *space, GRand *rand, const CgChoice *parent,
                        const CgChoice *other)
{
    CgChoice child = *parent;
    guint i = cg_rand_below(rand, space->n_variations);
    guint32 count = space->variations[i].count;
    double way = g_rand_double(rand);
    if (way < 0.2) {
        child.at[i] = other->at[i];
    } else if (way < 0.6) {
        child.at[i] = cg_rand_below(rand, count);
    } else {
        gint64 nudge = 1 + cg_rand_below(rand, 1U << cg_rand_below(rand, g_bit_storage(count)));
        gint64 moved = child.at[i] + (g_rand_boolean(rand) ? nudge : -nudge);
        child.at[i] = (guint32)CLAMP(moved, 0, (gint64)count - 1);
    }
    return child;
}
