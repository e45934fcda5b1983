#include "search/brood.h"

CgBrood cg_brood_new(void)
{
    return (CgBrood){cg_variants_new(), g_array_new(FALSE, FALSE, sizeof(CgWinner))};
}

void cg_brood_clear(CgBrood *brood)
{
    g_ptr_array_unref(brood->variants);
    g_array_unref(brood->winners);
}

CgVariant *cg_brood_add(CgBrood *brood, CgGenome *genome)
{
    CgVariant *variant = cg_variant_new(genome, NULL);
    g_ptr_array_add(brood->variants, variant);
    return variant;
}

typedef struct {
    const CgBreeder *breeder;
    GPtrArray *variants;
} Work;

static void express_one(guint index, gpointer data)
{
    const Work *work = data;
    CgVariant *variant = work->variants->pdata[index];
    variant->image = work->breeder->express(work->breeder, variant->genome);
}

gboolean cg_brood_express(CgBrood *brood, const CgBreeder *breeder, CgDispatcher *dispatcher)
{
    Work work = {breeder, brood->variants};
    if (!cg_dispatcher_for_each(dispatcher, brood->variants->len, express_one, &work))
        return FALSE;
    for (guint i = 0; i < brood->variants->len; i++)
        brood->n_broken += !((const CgVariant *)brood->variants->pdata[i])->image;
    return TRUE;
}
