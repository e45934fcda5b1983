/* Reads what encode.c writes, and holds it to all that the renderers take for granted. */
#include "result/codec.h"

#include "base/gzip.h"
#include "redcode/rules-binary.h"
#include "result/value-codec.h"

static gboolean get_flag(CgBinaryReader *in)
{
    return cg_get_number(in, 1) != 0;
}

static void get_table(CgBinaryReader *in, CgResult *result)
{
    const char *id = cg_get_text(in);
    CgTable *table = cg_result_add_table(result, id, cg_get_value(in));
    table->shape = (CgJsonShape)cg_get_number(in, CG_JSON_MAP);
    table->detail = get_flag(in);
    cg_get_named_values(in, table->columns);
    for (guint left = cg_get_count(in); left > 0 && !in->failed; left--)
        cg_table_add(table, cg_get_value(in));
    cg_binary_require(in, table->cells->len == cg_table_row_count(table) * table->columns->len);
}

static gboolean nests_in(const CgTable *table, const CgTable *list)
{
    for (guint row = 0; list && row < cg_table_row_count(table); row++) {
        const CgValue *index = cg_table_cell(table, row, 0);
        if (!cg_value_is_number(index) ||
            !(index->number >= 0 && index->number < cg_table_row_count(list)))
            return FALSE;
    }
    return list != NULL;
}

static gboolean shapes_fit(const GPtrArray *tables)
{
    const CgTable *list = NULL;
    for (guint i = 0; i < tables->len; i++) {
        const CgTable *table = g_ptr_array_index(tables, i);
        if ((table->shape == CG_JSON_NESTED && !nests_in(table, list)) ||
            (table->shape == CG_JSON_MAP && table->columns->len < 2))
            return FALSE;
        if (table->shape == CG_JSON_LIST)
            list = table;
    }
    return TRUE;
}

static void get_axis(CgBinaryReader *in, CgAxis *axis)
{
    axis->label = cg_get_value(in);
    axis->logarithmic = get_flag(in);
    axis->from_zero = get_flag(in);
}

static CgSeries get_series(CgBinaryReader *in)
{
    CgSeries series = {.label = cg_get_value(in)};
    series.style = (CgStyle)cg_get_number(in, CG_STYLE_BARS);
    series.column = cg_get_text(in);
    series.low = cg_get_string(in);
    series.high = cg_get_string(in);
    series.colour = cg_get_word(in);
    return series;
}

static CgGuide get_guide(CgBinaryReader *in)
{
    CgGuide guide = {.on_key_axis = get_flag(in)};
    guide.position = cg_get_real(in);
    guide.label = cg_get_value(in);
    return guide;
}

static void get_chart(CgBinaryReader *in, CgResult *result)
{
    guint table = cg_get_word(in);
    const char *id = cg_get_text(in);
    CgChartKind kind = (CgChartKind)cg_get_number(in, CG_CHART_GRID);
    const char *key = cg_get_text(in);
    if (!cg_binary_require(in, table < result->tables->len))
        return;
    CgChart *chart = cg_result_add_chart(result, id, kind, cg_get_value(in),
                                         g_ptr_array_index(result->tables, table), key);
    chart->subtitle = cg_get_value(in);
    chart->group = g_intern_string(cg_get_string(in));
    chart->name = g_intern_string(cg_get_string(in));
    get_axis(in, &chart->key_axis);
    get_axis(in, &chart->value_axis);
    for (guint left = cg_get_count(in); left > 0 && !in->failed; left--)
        cg_chart_add_series(chart, get_series(in));
    for (guint left = cg_get_count(in); left > 0 && !in->failed; left--)
        cg_chart_add_guide(chart, get_guide(in));
}

static void get_named_sources(CgBinaryReader *in, GArray *named_sources, GHashTable *sources)
{
    for (guint left = cg_get_count(in); left > 0 && !in->failed; left--) {
        const char *name = cg_get_string(in);
        const char *file = cg_get_string(in);
        const char *source = g_hash_table_lookup(sources, cg_get_text(in));
        if (cg_binary_require(in, name && file && source))
            cg_evidence_add(named_sources, name, file, source);
    }
}

static CgEvidence *get_evidence(CgBinaryReader *in, GHashTable *sources)
{
    CgRules rules = cg_get_rules(in);
    CgEvidence *evidence = cg_evidence_new(&rules);
    get_named_sources(in, evidence->versions, sources);
    get_named_sources(in, evidence->opponents, sources);
    guint n_tables = cg_get_count(in);
    guint64 n_pairings = (guint64)evidence->versions->len * evidence->opponents->len;
    cg_binary_require(in, evidence->versions->len > 0 && (n_tables == 0 || n_tables == n_pairings));

    gsize size = cg_outcomes_size(cg_case_count(&rules));
    for (guint i = 0; i < n_tables; i++) {
        const guint8 *bits = cg_get_bytes(in, size);
        if (!bits)
            break;
        CgOutcomes *table = cg_outcomes_new(cg_case_count(&rules));
        memcpy(table->bits, bits, size);
        g_ptr_array_add(evidence->tables, table);
    }
    return evidence;
}

void cg_result_decode_summary(GBytes *stored, CgValue **title, CgValue **finding)
{
    g_autoptr(GBytes) bytes = cg_gunzip(stored);
    CgBinaryReader in = cg_binary_reader(bytes);
    *title = cg_get_value(&in);
    *finding = cg_get_value(&in);
    if (in.failed) {
        g_clear_pointer(title, cg_value_unref);
        g_clear_pointer(finding, cg_value_unref);
    }
}

static CgResult *get_heading(CgBinaryReader *in)
{
    CgValue *title = cg_get_value(in);
    CgValue *finding = cg_get_value(in);
    CgResult *result = cg_result_new(cg_get_text(in));
    result->title = title;
    result->finding = finding;
    result->state = (CgResultState)cg_get_number(in, CG_RESULT_FINISHED);
    result->seed = cg_get_word(in);
    result->rounds = cg_get_number(in, G_MAXINT64);
    result->exact = get_flag(in);
    result->command = g_strdup(cg_get_string(in));
    result->hypothesis = g_strdup(cg_get_string(in));
    return result;
}

CgResult *cg_result_decode(GBytes *stored, GHashTable *sources)
{
    g_autoptr(GBytes) bytes = cg_gunzip(stored);
    CgBinaryReader in = cg_binary_reader(bytes);
    g_autoptr(CgResult) result = get_heading(&in);
    cg_get_named_values(&in, result->notes);
    cg_get_named_values(&in, result->warnings);
    cg_get_named_values(&in, result->method);
    cg_get_named_values(&in, result->figures);
    for (guint left = cg_get_count(&in); left > 0 && !in.failed; left--)
        get_table(&in, result);
    for (guint left = cg_get_count(&in); left > 0 && !in.failed; left--)
        get_chart(&in, result);
    if (get_flag(&in))
        result->evidence = get_evidence(&in, sources);
    gboolean whole = !in.failed && in.left == 0 && shapes_fit(result->tables);
    return whole ? g_steal_pointer(&result) : NULL;
}
