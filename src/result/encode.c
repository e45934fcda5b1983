/* Writes what decode.c reads, in the same order. */
#include "result/codec.h"

#include "base/gzip.h"
#include "redcode/rules-binary.h"
#include "result/sources.h"
#include "result/value-codec.h"

static void put_table(GByteArray *out, const CgTable *table)
{
    cg_put_string(out, table->id);
    cg_put_value(out, table->title);
    cg_put_number(out, table->shape);
    cg_put_number(out, !!table->detail);
    cg_put_named_values(out, table->columns);
    cg_put_number(out, table->cells->len);
    for (guint i = 0; i < table->cells->len; i++)
        cg_put_value(out, g_ptr_array_index(table->cells, i));
}

static void put_axis(GByteArray *out, const CgAxis *axis)
{
    cg_put_value(out, axis->label);
    cg_put_number(out, !!axis->logarithmic);
    cg_put_number(out, !!axis->from_zero);
}

static void put_series(GByteArray *out, const CgSeries *series)
{
    cg_put_value(out, series->label);
    cg_put_number(out, series->style);
    cg_put_string(out, series->column);
    cg_put_string(out, series->low);
    cg_put_string(out, series->high);
    cg_put_number(out, series->colour);
}

static void put_guide(GByteArray *out, const CgGuide *guide)
{
    cg_put_number(out, !!guide->on_key_axis);
    cg_put_real(out, guide->position);
    cg_put_value(out, guide->label);
}

static void put_chart(GByteArray *out, const CgChart *chart, GPtrArray *tables)
{
    guint table = tables->len;
    g_ptr_array_find(tables, chart->table, &table);
    cg_put_number(out, table);
    cg_put_string(out, chart->id);
    cg_put_number(out, chart->kind);
    cg_put_string(out, chart->key);
    cg_put_value(out, chart->title);
    cg_put_value(out, chart->subtitle);
    cg_put_string(out, chart->group);
    cg_put_string(out, chart->name);
    put_axis(out, &chart->key_axis);
    put_axis(out, &chart->value_axis);
    cg_put_number(out, chart->series->len);
    for (guint i = 0; i < chart->series->len; i++)
        put_series(out, &g_array_index(chart->series, CgSeries, i));
    cg_put_number(out, chart->guides->len);
    for (guint i = 0; i < chart->guides->len; i++)
        put_guide(out, &g_array_index(chart->guides, CgGuide, i));
}

static void put_named_sources(GByteArray *out, const GArray *named_sources, GHashTable *sources)
{
    cg_put_number(out, named_sources->len);
    for (guint i = 0; i < named_sources->len; i++) {
        const CgNamedSource *named = &g_array_index(named_sources, CgNamedSource, i);
        cg_put_string(out, named->name);
        cg_put_string(out, named->file);
        cg_put_string(out, cg_sources_add(sources, named->source));
    }
}

static void put_evidence(GByteArray *out, const CgEvidence *evidence, GHashTable *sources)
{
    cg_put_rules(out, &evidence->rules);
    put_named_sources(out, evidence->versions, sources);
    put_named_sources(out, evidence->opponents, sources);
    cg_put_number(out, evidence->tables->len);
    for (guint i = 0; i < evidence->tables->len; i++) {
        const CgOutcomes *table = g_ptr_array_index(evidence->tables, i);
        g_byte_array_append(out, table->bits, (guint)cg_outcomes_size(table->n_cases));
    }
}

static GByteArray *start_with_summary(const CgResult *result)
{
    GByteArray *out = g_byte_array_new();
    cg_put_value(out, result->title);
    cg_put_value(out, result->finding);
    return out;
}

GBytes *cg_result_encode_summary(const CgResult *result)
{
    g_autoptr(GByteArray) out = start_with_summary(result);
    return cg_gzip(out->data, out->len);
}

GBytes *cg_result_encode(const CgResult *result, GHashTable *sources)
{
    g_autoptr(GByteArray) out = start_with_summary(result);
    cg_put_string(out, result->kind);
    cg_put_number(out, result->state);
    cg_put_number(out, result->seed);
    cg_put_number(out, result->rounds);
    cg_put_number(out, !!result->exact);
    cg_put_string(out, result->command);
    cg_put_string(out, result->hypothesis);
    cg_put_named_values(out, result->notes);
    cg_put_named_values(out, result->warnings);
    cg_put_named_values(out, result->method);
    cg_put_named_values(out, result->figures);
    cg_put_number(out, result->tables->len);
    for (guint i = 0; i < result->tables->len; i++)
        put_table(out, g_ptr_array_index(result->tables, i));
    cg_put_number(out, result->charts->len);
    for (guint i = 0; i < result->charts->len; i++)
        put_chart(out, g_ptr_array_index(result->charts, i), result->tables);
    cg_put_number(out, result->evidence != NULL);
    if (result->evidence)
        put_evidence(out, result->evidence, sources);
    return cg_gzip(out->data, out->len);
}
