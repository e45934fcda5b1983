#include "search/variant.h"

#include <math.h>

#define NORMAL_95 1.96
#define TOP_SCORE 300

CgVariant *cg_variant_new(CgGenome *genome, CgWarrior *image)
{
    CgVariant *variant = g_new0(CgVariant, 1);
    variant->genome = genome;
    variant->image = image;
    return variant;
}

void cg_variant_free(CgVariant *variant)
{
    if (!variant)
        return;
    g_free(variant->genome);
    g_clear_pointer(&variant->image, cg_warrior_unref);
    g_free(variant);
}

CgVariant *cg_variant_afresh(const CgVariant *variant)
{
    return cg_variant_new(cg_genome_copy(variant->genome), cg_warrior_ref(variant->image));
}

GPtrArray *cg_variants_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cg_variant_free);
}

gboolean cg_same_image(const CgWarrior *a, const CgWarrior *b)
{
    if (a->length != b->length || a->start != b->start || a->has_pin != b->has_pin ||
        a->pin != b->pin)
        return FALSE;
    return memcmp(a->code, b->code, a->length * sizeof *a->code) == 0;
}

gboolean cg_variants_have(const GPtrArray *variants, const CgVariant *variant)
{
    for (guint i = 0; i < variants->len; i++)
        if (cg_same_image(((const CgVariant *)variants->pdata[i])->image, variant->image))
            return TRUE;
    return FALSE;
}

double cg_variant_score(const CgVariant *variant)
{
    return variant->played.scores[variant->played.n_stages - 1];
}

CgInterval cg_variant_interval(const CgVariant *variant, const CgStages *stages)
{
    const CgStage *stage = &stages->at[variant->played.n_stages - 1];
    double score = cg_variant_score(variant);
    double mean_square = 100 * 100 * variant->played.squares / (stage->weight * stage->n_cases);
    double unplayed = 1 - (double)stage->n_cases / cg_case_count(stages->rules);
    double half = NORMAL_95 * sqrt(MAX(mean_square - score * score, 0) * unplayed /
                                   ((double)stage->n_opponents * stage->n_cases));
    return (CgInterval){score, MAX(score - half, 0), MIN(score + half, TOP_SCORE)};
}

static int compare_best_first(gconstpointer a, gconstpointer b)
{
    const CgVariant *first = *(const CgVariant *const *)a;
    const CgVariant *second = *(const CgVariant *const *)b;
    if (first->played.n_stages != second->played.n_stages)
        return first->played.n_stages > second->played.n_stages ? -1 : 1;
    double lead = cg_variant_score(first) - cg_variant_score(second);
    return (lead < 0) - (lead > 0);
}

void cg_variants_sort(GPtrArray *variants)
{
    g_ptr_array_sort(variants, compare_best_first);
}
