#include "search/values/value-breeder.h"

#include "base/error.h"
#include "stats/random.h"

#include <glib/gi18n.h>

#define MOST_CHANGES 3
#define TRIES_FOR_A_CHILD 8
#define TRIES_FOR_A_FOUNDER 200

/* A number up to this size is more likely a place in the warrior than a distance, and seldom gains
 * by a change. */
#define SMALL_NUMBER 8

static gboolean is_small(const CgSpace *space, const CgGenome *genome, guint index)
{
    return cg_space_variable(space, index)->line && ABS(genome->genes[index]) <= SMALL_NUMBER;
}

static guint pick_variable(const CgSpace *space, GRand *rand, const CgGenome *genome)
{
    guint index = cg_rand_below(rand, space->n_free);
    for (guint tries = 0; tries < 2 && is_small(space, genome, index); tries++)
        index = cg_rand_below(rand, space->n_free);
    return index;
}

static guint32 common_divisor(guint32 a, guint32 b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* A gap's neighbours are like it, so nudges come at every scale. A step's neighbours are not, but
 * those that divide the core as it does may be. */
static gint32 nudged(const CgVariable *variable, GRand *rand, gint32 value)
{
    guint scales = g_bit_storage(variable->count / 8);
    guint scale = cg_rand_below(rand, scales);
    guint other = cg_rand_below(rand, scales);
    gint64 by = 1 + cg_rand_below(rand, 1U << MIN(scale, other));
    if (variable->wraps && value != 0 && cg_rand_below(rand, 3) == 0)
        by *= common_divisor((guint32)ABS(value), variable->count);
    gint64 index = cg_variable_nearest(variable, value) + (g_rand_boolean(rand) ? by : -by);
    gint64 count = variable->count;
    return cg_variable_value(variable, (guint32)(variable->wraps ? (index % count + count) % count
                                                                 : CLAMP(index, 0, count - 1)));
}

/* A step that is written out in several places works only while they agree. */
static void carry_to_equals(const CgSpace *space, CgGenome *genome, gint32 old, gint32 new)
{
    for (guint i = 0; ABS(old) > SMALL_NUMBER && i < space->n_free; i++) {
        const CgVariable *variable = cg_space_variable(space, i);
        if (ABS(genome->genes[i]) == ABS(old))
            genome->genes[i] = cg_variable_value(
                variable, cg_variable_nearest(variable, genome->genes[i] == old ? new : -new));
    }
}

/* Returns the variable that it has changed. */
static guint change(const CgSpace *space, GRand *rand, CgGenome *genome)
{
    guint index = pick_variable(space, rand, genome);
    const CgVariable *variable = cg_space_variable(space, index);
    gint32 old = genome->genes[index];
    gint32 new = g_rand_boolean(rand)
                     ? nudged(variable, rand, old)
                     : cg_variable_value(variable, cg_rand_below(rand, variable->count));
    if (space->is_automatic && g_rand_boolean(rand))
        carry_to_equals(space, genome, old, new);
    genome->genes[index] = new;
    return index;
}

static void cross(GRand *rand, CgGenome *genome, const CgGenome *other)
{
    for (guint i = 0; i < genome->n_genes; i++)
        if (genome->genes[i] != other->genes[i] && g_rand_boolean(rand))
            genome->genes[i] = other->genes[i];
}

static CgGenome *try_to_breed(const CgValueBreeder *self, GRand *rand, CgParents parents)
{
    g_autofree CgGenome *child = cg_genome_copy(parents.parent);
    guint changed = cg_rand_below(rand, self->space->n_free);
    guint way = cg_rand_below(rand, 20);
    if (way < 2) {
        cross(rand, child, way == 0 ? parents.mate : parents.stranger);
    } else {
        guint made = 0;
        do
            changed = change(self->space, rand, child);
        while (++made < MOST_CHANGES && cg_rand_below(rand, 4) == 0);
    }
    return cg_condition_restore(self->condition, rand, child, changed) ? g_steal_pointer(&child)
                                                                       : NULL;
}

static CgGenome *breed(const CgBreeder *breeder, GRand *rand, CgParents parents)
{
    CgGenome *child = NULL;
    for (guint tries = 0; tries < TRIES_FOR_A_CHILD && !child; tries++)
        child = try_to_breed((const CgValueBreeder *)breeder, rand, parents);
    return child;
}

/* Most settings of several numbers are poor, so few founders are drawn at random. */
static CgGenome *found(const CgBreeder *breeder, GRand *rand, guint nth, guint index)
{
    const CgValueBreeder *self = (const CgValueBreeder *)breeder;
    const CgSpace *space = self->space;
    g_autofree CgGenome *genome = cg_space_origin(space);
    if (index > 0 && (space->is_automatic || index % 4 != 0))
        return breed(breeder, rand, (CgParents){genome, genome, genome});
    for (guint i = 0; index > 0 && i < space->n_free; i++) {
        const CgVariable *variable = cg_space_variable(space, i);
        genome->genes[i] = cg_variable_value(variable, cg_rand_below(rand, variable->count));
    }
    return cg_condition_restore(self->condition, rand, genome, cg_rand_below(rand, space->n_free))
               ? g_steal_pointer(&genome)
               : NULL;
}

static CgGenome *listed(const CgBreeder *breeder, guint index)
{
    return cg_genome_copy(((const CgValueBreeder *)breeder)->list->pdata[index]);
}

/* A variant with LDP needs whole matches, which are planned only if the original has it. */
static CgWarrior *express(const CgBreeder *breeder, const CgGenome *genome)
{
    const CgValueBreeder *self = (const CgValueBreeder *)breeder;
    CgWarrior *patched = cg_patches_apply(self->patches, genome);
    if (patched)
        return patched;
    g_autofree char *source = cg_space_source(self->space, genome);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, &self->space->rules);
    CgWarrior *image = assembly->warrior;
    return image && image->length > 0 &&
                   (!cg_warrior_reads_pspace(image) ||
                    cg_warrior_reads_pspace(self->space->original->warrior))
               ? cg_warrior_ref(image)
               : NULL;
}

static gboolean check_for_a_warrior(const CgValueBreeder *self, GError **error)
{
    g_autoptr(GRand) rand = cg_rand_new(0);
    gboolean any = FALSE;
    for (guint i = 0; i < (self->list ? self->list->len : TRIES_FOR_A_FOUNDER); i++) {
        g_autofree CgGenome *genome =
            self->list ? listed(&self->breeder, i) : found(&self->breeder, rand, 0, i);
        g_autoptr(CgWarrior) image = genome ? express(&self->breeder, genome) : NULL;
        if (image)
            return TRUE;
        any |= genome != NULL;
    }
    if (any)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("The warrior does not assemble with any of these values"));
    return cg_fail(error, CG_ERROR_INPUT, _("None of these values meets the condition"));
}

static char *identify(const char *source, CgSpaceSpec spec)
{
    GString *identity = g_string_new("values");
    for (guint i = 0; i < spec.variations->len; i++)
        g_string_append_printf(identity, "\nvary %s", (const char *)spec.variations->pdata[i]);
    for (guint i = 0; i < spec.derivations->len; i++)
        g_string_append_printf(identity, "\nderive %s", (const char *)spec.derivations->pdata[i]);
    g_string_append_printf(identity, "\nwhere %s\n%s", spec.condition ? spec.condition : "",
                           source);
    return g_string_free(identity, FALSE);
}

CgValueBreeder *cg_value_breeder_new(const char *source, const CgRules *rules, CgSpaceSpec spec,
                                     GError **error)
{
    CgSpace *space = cg_space_new(source, rules, spec, error);
    if (!space)
        return NULL;
    g_autoptr(CgValueBreeder) self = g_new(CgValueBreeder, 1);
    self->space = space;
    self->condition = cg_condition_new(space);
    self->list = space->is_automatic && space->n_free > CG_MAX_VARIATIONS
                     ? NULL
                     : cg_condition_list(self->condition, CG_MAX_LISTED);
    self->patches = cg_patches_new(space);
    self->breeder = (CgBreeder){.identity = identify(source, spec),
                                .n_listed = self->list ? self->list->len : 0,
                                .listed = listed,
                                .found = found,
                                .breed = breed,
                                .express = express,
                                .starts_strong = TRUE};
    return check_for_a_warrior(self, error) ? g_steal_pointer(&self) : NULL;
}

void cg_value_breeder_free(CgValueBreeder *self)
{
    g_free(self->breeder.identity);
    cg_patches_free(self->patches);
    g_clear_pointer(&self->list, g_ptr_array_unref);
    cg_condition_free(self->condition);
    cg_space_free(self->space);
    g_free(self);
}
