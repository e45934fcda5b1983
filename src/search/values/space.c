#include "search/values/space.h"

#include "asm/expression.h"
#include "base/error.h"
#include "search/variant.h"

#include <glib/gi18n.h>

static CgVariable *append_variable(CgSpace *space)
{
    g_array_set_size(space->variables, space->variables->len + 1);
    return &g_array_index(space->variables, CgVariable, space->variables->len - 1);
}

/* Makes the last variable's name known. */
static gboolean enter_name(CgSpace *space, GError **error)
{
    char *name = cg_space_variable(space, space->variables->len - 1)->name;
    if (!g_hash_table_insert(space->indices, name, GUINT_TO_POINTER(space->variables->len)))
        return cg_fail(error, CG_ERROR_USAGE, _("The constant “%s” is varied twice"), name);
    return TRUE;
}

static gboolean add_variation(CgSpace *space, const char *spec, GError **error)
{
    if (space->variables->len == CG_MAX_VARIATIONS)
        return cg_fail(error, CG_ERROR_USAGE, _("At most %d constants can vary at once"),
                       CG_MAX_VARIATIONS);
    CgVariable *variable = append_variable(space);
    return cg_variable_parse(variable, spec, error) &&
           cg_constant_find(space->source, space->original, variable->name, &variable->site,
                            error) &&
           enter_name(space, error);
}

/* It must reach the load image, and not be a count of instructions. An assertion may rule out some
 * values, so several are tried. */
static gboolean can_matter(const CgSpace *space, const CgNumber *number)
{
    static const gint64 steps[] = {1, 4, 30, -1};
    const CgWarrior *original = space->original->warrior;
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        gint64 value = number->site.value + steps[i];
        g_autofree char *source = cg_constants_replace(space->source, &number->site, &value, 1);
        g_autoptr(CgAssembly) assembly = cg_assemble(source, &space->rules);
        const CgWarrior *image = assembly->warrior;
        if (image && !cg_same_image(image, original))
            return image->length == original->length;
    }
    return FALSE;
}

static char *name_in(const char *derivation)
{
    return g_strstrip(g_strndup(derivation, strcspn(derivation, "=")));
}

static gboolean is_to_be_derived(const CgSpace *space, const GPtrArray *derivations,
                                 const CgNumber *number)
{
    for (guint i = 0; i < derivations->len; i++) {
        g_autofree char *name = name_in(derivations->pdata[i]);
        CgConstantSite site;
        if (cg_constant_find(space->source, space->original, name, &site, NULL) &&
            number->site.start >= site.start && number->site.start < site.end)
            return TRUE;
    }
    return FALSE;
}

/* One that the condition or a derivation names acts through them. */
static gboolean is_named(CgSpaceSpec spec, const CgNumber *number)
{
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", number->name);
    gboolean found = spec.condition && g_regex_match_simple(pattern, spec.condition, 0, 0);
    for (guint i = 0; i < spec.derivations->len; i++)
        found |= g_regex_match_simple(pattern, spec.derivations->pdata[i], 0, 0);
    return found;
}

static gboolean add_all_numbers(CgSpace *space, CgSpaceSpec spec, GError **error)
{
    g_autoptr(GArray) numbers = cg_numbers_find(space->source, space->original);
    if (numbers->len > CG_MAX_NUMBERS)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("The warrior has more than %d numbers. Name the constants to vary."),
                       CG_MAX_NUMBERS);
    for (guint i = 0; i < numbers->len; i++) {
        const CgNumber *number = &g_array_index(numbers, CgNumber, i);
        if (is_to_be_derived(space, spec.derivations, number) ||
            !(is_named(spec, number) || can_matter(space, number)))
            continue;
        *append_variable(space) = cg_variable_for_number(number, space->rules.core_size);
        if (!enter_name(space, error))
            return FALSE;
    }
    return space->variables->len > 0 ||
           cg_fail(error, CG_ERROR_INPUT,
                   _("The warrior has no number to vary, apart from any on lines marked “;fixed”"));
}

typedef struct {
    const CgSpace *space;
    const CgGenome *genome;
} Scope;

static gboolean look_up(const char *name, gint64 *value, gpointer data)
{
    const Scope *scope = data;
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(scope->space->indices, name));
    *value = found > 0 ? scope->genome->genes[found - 1] : (gint64)scope->space->rules.core_size;
    return found > 0 || g_str_equal(name, "CORESIZE");
}

static CgEvaluation evaluate(const CgSpace *space, const CgGenome *genome, const char *expression)
{
    return cg_expression_evaluate_with_names(expression, space->rules.pmars, &(CgRegisters){0},
                                             look_up, &(Scope){space, genome});
}

gboolean cg_space_evaluate(const CgSpace *space, const CgGenome *genome, const char *expression,
                           gint64 *value)
{
    CgEvaluation evaluation = evaluate(space, genome, expression);
    *value = evaluation.ordinary_value;
    return evaluation.fault == CG_EXPRESSION_OK;
}

/* Dividing by zero only rules out the values at hand. */
static CgExpressionFault find_fault(const CgSpace *space, const char *expression)
{
    g_autofree CgGenome *origin = cg_space_origin(space);
    CgEvaluation evaluation = evaluate(space, origin, expression);
    if (evaluation.fault == CG_EXPRESSION_OK && evaluation.unset_register >= 0)
        return CG_EXPRESSION_UNKNOWN_NAME;
    return evaluation.fault == CG_EXPRESSION_DIVISION_BY_ZERO ? CG_EXPRESSION_OK : evaluation.fault;
}

static gboolean check_condition(const CgSpace *space, GError **error)
{
    CgExpressionFault fault = find_fault(space, space->condition);
    if (fault == CG_EXPRESSION_UNKNOWN_NAME)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("The condition “%s” may name only the varied constants and CORESIZE"),
                       space->condition);
    if (fault != CG_EXPRESSION_OK)
        return cg_fail(error, CG_ERROR_USAGE, _("Cannot read the condition “%s”: %s"),
                       space->condition, cg_expression_fault_message(fault));
    return TRUE;
}

static gboolean add_derivation(CgSpace *space, const char *spec, GError **error)
{
    const char *equals = strchr(spec, '=');
    if (!equals)
        return cg_fail(error, CG_ERROR_USAGE, _("Cannot read “%s”. Write NAME=EXPRESSION."), spec);
    CgExpressionFault fault = find_fault(space, equals + 1);
    if (fault == CG_EXPRESSION_UNKNOWN_NAME)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("“%s” may be derived only from the varied constants, those derived before "
                         "it, and CORESIZE"),
                       spec);
    if (fault != CG_EXPRESSION_OK)
        return cg_fail(error, CG_ERROR_USAGE, _("Cannot read “%s”: %s"), spec,
                       cg_expression_fault_message(fault));
    CgVariable *variable = append_variable(space);
    variable->name = name_in(spec);
    variable->expression = g_strdup(equals + 1);
    return cg_constant_find(space->source, space->original, variable->name, &variable->site,
                            error) &&
           enter_name(space, error);
}

CgSpace *cg_space_new(const char *source, const CgRules *rules, CgSpaceSpec spec, GError **error)
{
    g_autoptr(CgSpace) space = g_new(CgSpace, 1);
    *space = (CgSpace){
        .source = source,
        .rules = *rules,
        .original = cg_assemble(source, rules),
        .is_automatic = spec.variations->len == 0,
        .variables = g_array_new(FALSE, TRUE, sizeof(CgVariable)),
        .indices = g_hash_table_new(g_str_hash, g_str_equal),
        .condition = spec.condition,
    };
    g_array_set_clear_func(space->variables, (GDestroyNotify)cg_variable_clear);
    if (space->is_automatic && !add_all_numbers(space, spec, error))
        return NULL;
    for (guint i = 0; i < spec.variations->len; i++)
        if (!add_variation(space, spec.variations->pdata[i], error))
            return NULL;
    space->n_free = space->variables->len;
    for (guint i = 0; i < spec.derivations->len; i++)
        if (!add_derivation(space, spec.derivations->pdata[i], error))
            return NULL;
    return !spec.condition || check_condition(space, error) ? g_steal_pointer(&space) : NULL;
}

void cg_space_free(CgSpace *space)
{
    g_hash_table_unref(space->indices);
    g_array_unref(space->variables);
    cg_assembly_unref(space->original);
    g_free(space);
}

CgGenome *cg_space_origin(const CgSpace *space)
{
    CgGenome *genome = cg_genome_new(space->variables->len);
    for (guint i = 0; i < genome->n_genes; i++) {
        const CgVariable *variable = cg_space_variable(space, i);
        genome->genes[i] =
            variable->wraps || !variable->ranges
                ? (gint32)variable->site.value
                : cg_variable_value(variable, cg_variable_nearest(variable, variable->site.value));
    }
    return genome;
}

gboolean cg_space_derive(const CgSpace *space, CgGenome *genome)
{
    for (guint i = space->n_free; i < genome->n_genes; i++) {
        gint64 value = 0;
        if (!cg_space_evaluate(space, genome, cg_space_variable(space, i)->expression, &value) ||
            value < -CG_MAX_VALUE || value > CG_MAX_VALUE)
            return FALSE;
        genome->genes[i] = (gint32)value;
    }
    return TRUE;
}

gboolean cg_space_rewrites(const CgSpace *space, const CgGenome *genome, guint variable)
{
    return !space->is_automatic ||
           genome->genes[variable] != cg_space_variable(space, variable)->site.value;
}

char *cg_space_source(const CgSpace *space, const CgGenome *genome)
{
    g_autofree CgConstantSite *sites = g_new(CgConstantSite, genome->n_genes);
    g_autofree gint64 *values = g_new(gint64, genome->n_genes);
    guint count = 0;
    for (guint i = 0; i < genome->n_genes; i++) {
        sites[count] = cg_space_variable(space, i)->site;
        values[count] = genome->genes[i];
        count += cg_space_rewrites(space, genome, i);
    }
    return cg_constants_replace(space->source, sites, values, count);
}
