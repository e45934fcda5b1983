#include "search/values/patches.h"

#include "search/variant.h"
#include "stats/random.h"

#define PROBES 3

/* What one more in a variable adds to a field. */
typedef struct {
    guint32 place;
    gboolean of_a;
    guint32 slope;
} Patch;

struct CgPatches {
    const CgSpace *space;
    GArray **of; /* Patch, for each variable; NULL if it needs the assembler */
};

static CgWarrior *assemble(const CgSpace *space, const CgGenome *genome)
{
    g_autofree char *source = cg_space_source(space, genome);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, &space->rules);
    return assembly->warrior ? cg_warrior_ref(assembly->warrior) : NULL;
}

CgWarrior *cg_patches_apply(const CgPatches *patches, const CgGenome *genome)
{
    if (!patches->space->is_automatic)
        return NULL;
    const CgWarrior *original = patches->space->original->warrior;
    gint64 size = patches->space->rules.core_size;
    g_autoptr(CgWarrior) image = cg_warrior_new(original->code, original->length, original->start);
    image->has_pin = original->has_pin;
    image->pin = original->pin;
    for (guint i = 0; i < genome->n_genes; i++) {
        gint64 change = genome->genes[i] - cg_space_variable(patches->space, i)->site.value;
        if (change != 0 && !patches->of[i])
            return NULL;
        for (guint p = 0; change != 0 && p < patches->of[i]->len; p++) {
            const Patch *patch = &g_array_index(patches->of[i], Patch, p);
            CgInstruction *cell = &image->code[patch->place];
            guint32 *field = patch->of_a ? &cell->a : &cell->b;
            *field = (guint32)((*field + (change % size + size) * patch->slope) % size);
        }
    }
    return g_steal_pointer(&image);
}

static GArray *find_slopes(const CgSpace *space, guint variable)
{
    const CgWarrior *original = space->original->warrior;
    guint32 size = space->rules.core_size;
    g_autofree CgGenome *genome = cg_space_origin(space);
    genome->genes[variable]++;
    g_autoptr(CgWarrior) image = assemble(space, genome);
    if (!image || image->length != original->length)
        return NULL;
    GArray *slopes = g_array_new(FALSE, FALSE, sizeof(Patch));
    for (guint32 i = 0; i < image->length; i++) {
        const Patch both[] = {{i, TRUE, (image->code[i].a + size - original->code[i].a) % size},
                              {i, FALSE, (image->code[i].b + size - original->code[i].b) % size}};
        for (guint side = 0; side < 2; side++)
            if (both[side].slope != 0)
                g_array_append_val(slopes, both[side]);
    }
    return slopes;
}

/* Draws all variables up to @last that have patches, and so also finds their products. */
static gboolean agrees_with_assembler(const CgPatches *patches, guint last, GRand *rand)
{
    const CgSpace *space = patches->space;
    g_autofree CgGenome *genome = cg_space_origin(space);
    for (guint i = 0; i <= last; i++)
        if (patches->of[i])
            genome->genes[i] = cg_variable_value(cg_space_variable(space, i),
                                                 cg_rand_below(rand, space->rules.core_size));
    g_autoptr(CgWarrior) patched = cg_patches_apply(patches, genome);
    g_autoptr(CgWarrior) assembled = assemble(space, genome);
    return assembled && cg_same_image(patched, assembled);
}

/* Random values show up a product or a remainder, but not the few values that a comparison or an
 * assertion picks out, nor a quotient that is nearly always 0. */
static gboolean may_have_exceptions(const CgSpace *space)
{
    const char *signs = "^[^;\\n]*(?:[=!|/%]|&&|[\\d)]\\s*[<>]|(?:\\(|(?i:equ))[^;\\n,]*[<>])";
    return g_regex_match_simple(signs, space->source, G_REGEX_MULTILINE, 0);
}

static gboolean is_asserted(const CgSpace *space)
{
    for (guint i = 0; i < space->original->symbols->len; i++) {
        const CgSymbol *symbol = space->original->symbols->pdata[i];
        g_autofree char *pattern = g_strdup_printf(";(?i:assert).*\\b%s\\b", symbol->name);
        if (symbol->kind == CG_SYMBOL_EQU && g_regex_match_simple(pattern, space->source, 0, 0))
            return TRUE;
    }
    return FALSE;
}

CgPatches *cg_patches_new(const CgSpace *space)
{
    CgPatches *patches = g_new(CgPatches, 1);
    *patches = (CgPatches){space, g_new0(GArray *, space->variables->len)};
    if (!space->is_automatic || may_have_exceptions(space) || is_asserted(space))
        return patches;
    g_autoptr(GRand) rand = cg_rand_new(0);
    for (guint i = 0; i < space->n_free; i++) {
        patches->of[i] = find_slopes(space, i);
        for (guint probe = 0; probe < PROBES && patches->of[i]; probe++)
            if (!agrees_with_assembler(patches, i, rand))
                g_clear_pointer(&patches->of[i], g_array_unref);
    }
    return patches;
}

void cg_patches_free(CgPatches *patches)
{
    for (guint i = 0; i < patches->space->variables->len; i++)
        g_clear_pointer(&patches->of[i], g_array_unref);
    g_free(patches->of);
    g_free(patches);
}
