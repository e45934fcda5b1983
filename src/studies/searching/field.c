#include "studies/searching/field.h"

#include "base/error.h"
#include "search/stages.h"
#include "stats/random.h"

#include <glib/gi18n.h>

#define ONE_KEPT_BACK_IN 4
#define MAX_WEIGHT 1000

/* A later one overrides an earlier, so a class can stand out from its family. */
static gboolean read_weights(const GPtrArray *specs, double weights[CG_N_CLASSES], GError **error)
{
    for (CgClass behaviour = 0; behaviour < CG_N_CLASSES; behaviour++)
        weights[behaviour] = 1;
    for (guint i = 0; i < specs->len; i++) {
        const char *spec = specs->pdata[i];
        g_auto(GStrv) parts = g_strsplit(spec, "=", 2);
        char *end = NULL;
        double weight = parts[0] && parts[1] ? g_ascii_strtod(parts[1], &end) : -1;
        if (!(weight >= 0 && weight <= MAX_WEIGHT) || end == parts[1] || *end)
            return cg_fail(error, CG_ERROR_USAGE,
                           _("Cannot read “%s”. Write CLASS=WEIGHT, with a weight from 0 to %d."),
                           spec, MAX_WEIGHT);
        CgClassSet classes = cg_class_set_parse(g_strstrip(parts[0]), error);
        if (classes == 0)
            return FALSE;
        for (CgClass behaviour = 0; behaviour < CG_N_CLASSES; behaviour++)
            if (classes & 1U << behaviour)
                weights[behaviour] = weight;
    }
    return TRUE;
}

static int compare_classes(gconstpointer a, gconstpointer b)
{
    return (int)(*(const CgNamedWarrior *const *)a)->behaviour -
           (int)(*(const CgNamedWarrior *const *)b)->behaviour;
}

/* Every class gives its share. */
static void keep_back(CgSearchField *field, guint32 seed)
{
    guint n = field->opponents->len;
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint k = 0; k < n; k++)
        g_ptr_array_add(
            order, field->opponents->pdata[cg_shuffle_at(cg_seed_for_name(seed, "keep"), n, k)]);
    g_ptr_array_sort(order, compare_classes);
    for (guint k = seed % ONE_KEPT_BACK_IN; k < n; k += ONE_KEPT_BACK_IN) {
        g_ptr_array_add(field->held_out, order->pdata[k]);
        g_ptr_array_remove(field->opponents, order->pdata[k]);
    }
    field->has_kept_back = TRUE;
}

static void add_named_holdout(CgSearchField *field, const CgStudyContext *context)
{
    g_autoptr(GHashTable) digests = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint k = 0; k < context->opponents->items->len; k++)
        g_hash_table_add(digests, (gpointer)cg_warrior_list_at(context->opponents, k)->digest);
    for (guint k = 0; k < context->holdout->items->len; k++)
        if (!g_hash_table_contains(digests, cg_warrior_list_at(context->holdout, k)->digest))
            g_ptr_array_add(field->held_out, context->holdout->items->pdata[k]);
}

/* @weights is NULL where all count alike. */
static GArray *weigh(const GPtrArray *opponents, const double *weights)
{
    GArray *weighted = g_array_new(FALSE, FALSE, sizeof(CgWeightedOpponent));
    for (guint k = 0; k < opponents->len; k++) {
        const CgNamedWarrior *opponent = opponents->pdata[k];
        CgWeightedOpponent entry = {opponent->image, weights ? weights[opponent->behaviour] : 1};
        g_array_append_val(weighted, entry);
    }
    return weighted;
}

gboolean cg_search_field_init(CgSearchField *field, const CgStudyContext *context,
                              gboolean keeps_back, GError **error)
{
    double weights[CG_N_CLASSES];
    if (!read_weights(context->experiment->weights, weights, error))
        return FALSE;
    field->opponents = g_ptr_array_new();
    field->held_out = g_ptr_array_new();
    for (guint k = 0; k < context->opponents->items->len; k++)
        if (weights[cg_warrior_list_at(context->opponents, k)->behaviour] > 0)
            g_ptr_array_add(field->opponents, context->opponents->items->pdata[k]);
    if (field->opponents->len == 0)
        return cg_fail(error, CG_ERROR_USAGE, _("With these weights no opponent counts"));
    add_named_holdout(field, context);
    if (keeps_back && context->holdout->items->len == 0 &&
        field->opponents->len >= CG_LEAST_FIELD_TO_SPLIT)
        keep_back(field, context->experiment->seed);
    field->weighted = weigh(field->opponents, weights);
    field->weighted_held_out = weigh(field->held_out, NULL);
    return TRUE;
}

void cg_search_field_clear(CgSearchField *field)
{
    g_clear_pointer(&field->opponents, g_ptr_array_unref);
    g_clear_pointer(&field->held_out, g_ptr_array_unref);
    g_clear_pointer(&field->weighted, g_array_unref);
    g_clear_pointer(&field->weighted_held_out, g_array_unref);
}
