#include "result/result.h"

CgResult *cg_result_new(const char *kind)
{
    CgResult *result = g_atomic_rc_box_new0(CgResult);
    result->kind = g_strdup(kind);
    result->notes = cg_named_values_new();
    result->warnings = cg_named_values_new();
    result->method = cg_named_values_new();
    result->figures = cg_named_values_new();
    result->charts = g_ptr_array_new_with_free_func((GDestroyNotify)cg_chart_free);
    result->tables = g_ptr_array_new_with_free_func((GDestroyNotify)cg_table_free);
    return result;
}

CgResult *cg_result_ref(const CgResult *result)
{
    return g_atomic_rc_box_acquire((CgResult *)result);
}

static void clear_result(gpointer data)
{
    CgResult *result = data;
    g_free(result->kind);
    g_free(result->command);
    g_free(result->hypothesis);
    g_clear_pointer(&result->evidence, cg_evidence_free);
    cg_value_unref(result->title);
    cg_value_unref(result->finding);
    g_array_unref(result->notes);
    g_array_unref(result->warnings);
    g_array_unref(result->method);
    g_array_unref(result->figures);
    g_ptr_array_unref(result->charts);
    g_ptr_array_unref(result->tables);
}

void cg_result_unref(CgResult *result)
{
    g_atomic_rc_box_release_full(result, clear_result);
}

void cg_result_note(CgResult *result, const char *id, CgValue *sentence)
{
    cg_named_values_add(result->notes, id, sentence);
}

void cg_result_warn(CgResult *result, const char *id, CgValue *sentence)
{
    cg_named_values_add(result->warnings, id, sentence);
}

void cg_result_explain(CgResult *result, const char *id, CgValue *sentence)
{
    cg_named_values_add(result->method, id, sentence);
}

void cg_result_figure(CgResult *result, const char *key, CgValue *value)
{
    cg_named_values_add(result->figures, key, value);
}

CgTable *cg_result_add_table(CgResult *result, const char *id, CgValue *title)
{
    CgTable *table = cg_table_new(id, title);
    g_ptr_array_add(result->tables, table);
    return table;
}

CgChart *cg_result_add_chart(CgResult *result, const char *id, CgChartKind kind, CgValue *title,
                             const CgTable *table, const char *key)
{
    CgChart *chart = cg_chart_new(id, kind, title, table, key);
    g_ptr_array_add(result->charts, chart);
    return chart;
}

const CgTable *cg_result_find_table(const CgResult *result, const char *id)
{
    for (guint i = 0; i < result->tables->len; i++) {
        const CgTable *table = g_ptr_array_index(result->tables, i);
        if (g_str_equal(table->id, id))
            return table;
    }
    return NULL;
}

guint64 cg_result_total_rounds(const CgResult *result)
{
    const CgValue *total = cg_named_values_find(result->figures, "total_rounds");
    return total ? (guint64)total->number : result->rounds;
}
