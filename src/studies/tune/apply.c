#include "asm/constants.h"
#include "base/error.h"
#include "studies/catalogue.h"
#include "studies/tune/tune.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

gboolean cg_result_is_tuning(const CgResult *result)
{
    return g_str_equal(result->kind, cg_tune_study.id);
}

/* A number without a name is known by its line's text, and of several such lines by the nearest. */
static gboolean find_number(const GArray *numbers, const char *name, const char *line,
                            CgConstantSite *site, GError **error)
{
    char *colon = NULL;
    gint64 line_number = g_ascii_strtoll(name, &colon, 10);
    guint64 nth = g_ascii_strtoull(colon + (*colon != '\0'), NULL, 10);
    gint64 least = G_MAXINT64;
    for (guint i = 0; i < numbers->len; i++) {
        const CgNumber *number = &g_array_index(numbers, CgNumber, i);
        gint64 distance = ABS(number->line_number - line_number);
        if (number->nth == nth && g_strcmp0(number->line, line) == 0 && distance < least) {
            least = distance;
            *site = number->site;
        }
    }
    return least < G_MAXINT64 ||
           cg_fail(error, CG_ERROR_INPUT, _("The warrior no longer has the line “%s”"), line);
}

char *cg_tune_apply(const CgResult *result, const char *source, const CgRules *rules,
                    GError **error)
{
    g_return_val_if_fail(cg_result_is_tuning(result) && cg_result_has_winner(result), NULL);
    if (g_strcmp0(source, cg_result_best_source(result)) == 0)
        return g_strdup(source);
    const CgTable *table = cg_result_find_table(result, "values");
    guint n = cg_table_row_count(table);
    g_autofree CgConstantSite *sites = g_new(CgConstantSite, n);
    g_autofree gint64 *values = g_new(gint64, n);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    g_autoptr(GArray) numbers = cg_numbers_find(source, assembly);
    for (guint row = 0; row < n; row++) {
        const char *name = cg_table_lookup(table, row, "name")->text;
        const CgValue *line = cg_table_lookup(table, row, "line");
        values[row] = (gint64)cg_table_lookup(table, row, "value")->number;
        if (line ? !find_number(numbers, name, line->text, &sites[row], error)
                 : !cg_constant_find(source, assembly, name, &sites[row], error))
            return NULL;
    }
    return cg_constants_replace(source, sites, values, n);
}
