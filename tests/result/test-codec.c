/* A result's stored form. */
#include "base/gzip.h"
#include "report/report.h"
#include "result/codec.h"
#include "result/sources.h"
#include "result/value-codec.h"
#include "support/support.h"

#include <math.h>

static const double hard_numbers[] = {0.1, -0.0, 1e-320, 1e308, INFINITY, -INFINITY, NAN};

static void add_chart(CgResult *result, const CgTable *table)
{
    CgChart *chart = cg_result_add_chart(result, "c", CG_CHART_ROWS, cg_text("T"), table, "row");
    chart->subtitle = cg_text("S");
    chart->group = g_intern_string("g");
    chart->name = g_intern_string("n");
    chart->key_axis = (CgAxis){cg_text("K"), TRUE, FALSE};
    chart->value_axis = (CgAxis){NULL, FALSE, TRUE};
    cg_chart_add_series(chart, (CgSeries){cg_text("L"), CG_STYLE_BARS, "x", "lo", "hi", 3});
    cg_chart_add_guide(chart, (CgGuide){TRUE, 2.5, cg_text("G")});
}

static CgResult *sample(void)
{
    CgResult *result = cg_result_new("sample");
    result->state = CG_RESULT_STOPPED;
    result->seed = G_MAXUINT32;
    result->rounds = G_GUINT64_CONSTANT(1) << 40;
    result->command = g_strdup("coregauge-cli score caf\xe9.red");
    result->title = cg_keyword("level", "about level");
    result->finding = cg_plural("{n} win by {who}", "{n} wins by {who}", 2, "who",
                                cg_phrase("“{name}”", "name", cg_text("{n}")));
    cg_result_warn(result, "w", cg_share(0.25, 1));
    cg_result_figure(result, "none", NULL);
    cg_result_figure(result, "truth", cg_boolean(TRUE));

    CgTable *list = cg_result_add_table(result, "list", cg_text("List"));
    list->shape = CG_JSON_LIST;
    cg_table_add_column(list, "name", cg_text("Name"));
    cg_table_add(list, cg_text("only"));
    CgTable *table = cg_result_add_table(result, "numbers", NULL);
    table->shape = CG_JSON_NESTED;
    table->detail = TRUE;
    cg_table_add_column(table, "row", NULL);
    cg_table_add_column(table, "x", cg_text("X"));
    for (guint i = 0; i < G_N_ELEMENTS(hard_numbers); i++)
        cg_table_add(table, cg_integer(0), cg_signed(hard_numbers[i], 2));
    add_chart(result, table);

    result->evidence = cg_evidence_new(cg_test_rules("nano"));
    cg_evidence_add(result->evidence->versions, "Imp", "imp.red", "mov 0, 1\n");
    cg_evidence_add(result->evidence->opponents, "Duck", "duck.red", "jmp 0\n");
    CgOutcomes *outcomes = cg_outcomes_new(cg_case_count(&result->evidence->rules));
    cg_outcomes_set(outcomes, outcomes->n_cases - 1, CG_OUTCOME_WIN);
    g_ptr_array_add(result->evidence->tables, outcomes);
    return result;
}

static void test_round_trip(void)
{
    g_autoptr(CgResult) original = sample();
    g_autoptr(GHashTable) sources = cg_sources_new();
    g_autoptr(GBytes) stored = cg_result_encode(original, sources);
    g_autoptr(CgResult) result = cg_result_decode(stored, sources);
    g_autoptr(GBytes) again = cg_result_encode(result, sources);
    g_assert_true(g_bytes_equal(stored, again));
    g_autofree char *expected = cg_report_json(original);
    g_autofree char *json = cg_report_json(result);
    g_assert_cmpstr(json, ==, expected);

    g_assert_cmpstr(result->finding->plural, ==, "{n} wins by {who}");
    const CgChart *chart = g_ptr_array_index(result->charts, 0);
    g_assert_true(chart->table == cg_result_find_table(result, "numbers") && chart->table->detail);
    for (guint i = 0; i < G_N_ELEMENTS(hard_numbers); i++)
        g_assert_cmpmem(&cg_table_cell(chart->table, i, 1)->number, sizeof(double),
                        &hard_numbers[i], sizeof(double));
    const CgSeries *series = &g_array_index(chart->series, CgSeries, 0);
    g_assert_true(chart->key_axis.logarithmic && chart->value_axis.from_zero);
    g_assert_true(chart->group == g_intern_string("g") && chart->name == g_intern_string("n"));
    g_assert_true(series->high == g_intern_string("hi") && series->colour == 3);
    g_assert_cmpfloat(g_array_index(chart->guides, CgGuide, 0).position, ==, 2.5);
    const CgOutcomes *outcomes = cg_evidence_table(result->evidence, 0, 0);
    g_assert_cmpint(cg_outcomes_get(outcomes, outcomes->n_cases - 1), ==, CG_OUTCOME_WIN);
    g_assert_cmpstr(g_array_index(result->evidence->opponents, CgNamedSource, 0).source, ==,
                    "jmp 0\n");

    g_hash_table_remove_all(sources);
    g_assert_null(cg_result_decode(stored, sources));
}

/* Changes the bytes beneath the compression, where its checksum cannot tell. */
/* It can be shown, and stored again with no change. */
static void assert_usable(const CgResult *result)
{
    g_autofree char *text = cg_report_text(result, 80, TRUE);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_autofree char *json = cg_report_json(result);
    g_assert_true(g_utf8_validate(json, -1, NULL));
    g_autoptr(GHashTable) sources = cg_sources_new();
    g_autoptr(GBytes) stored = cg_result_encode(result, sources);
    g_autoptr(CgResult) again = cg_result_decode(stored, sources);
    g_assert_nonnull(again);
    g_autofree char *json_again = cg_report_json(again);
    g_assert_cmpstr(json_again, ==, json);
}

static void test_damage_is_refused_or_harmless(void)
{
    g_autoptr(CgResult) original = sample();
    g_autoptr(GHashTable) sources = cg_sources_new();
    g_autoptr(GBytes) stored = cg_result_encode(original, sources);
    gsize size = 0;
    g_autofree guint8 *plain = g_bytes_unref_to_data(cg_gunzip(stored), &size);
    const guint8 changes[] = {0x01, 0x02, 0x08, 0x40, 0x80, 0xff};
    guint n_opened = 0;
    for (gsize at = 0; at < size; at++) {
        g_autoptr(GBytes) cut = cg_gzip(plain, at);
        g_assert_null(cg_result_decode(cut, sources));
        for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
            plain[at] ^= changes[i];
            g_autoptr(GBytes) changed = cg_gzip(plain, size);
            plain[at] ^= changes[i];
            g_autoptr(CgResult) result = cg_result_decode(changed, sources);
            if (result)
                assert_usable(result);
            n_opened += result != NULL;
        }
    }
    g_assert_cmpuint(n_opened, >, 0);
    g_assert_cmpuint(n_opened, <, size * G_N_ELEMENTS(changes));
}

static void put_text_field(GByteArray *out, const char *name, const char *text)
{
    cg_put_string(out, name);
    guint start = out->len;
    cg_put_string(out, text);
    cg_put_size_before(out, start);
}

/* A result with the field @name, between two that no version has. */
static CgResult *decode_one_field(guint format, const char *name, const char *text)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    g_autofree char *long_text = g_strnfill(20000, 'x');
    cg_put_number(out, CG_RESULT_MARK);
    cg_put_number(out, format);
    put_text_field(out, "mood", long_text);
    put_text_field(out, name, text);
    put_text_field(out, "weather", "fine");
    cg_put_string(out, NULL);
    g_autoptr(GBytes) stored = cg_gzip(out->data, out->len);
    return cg_result_decode(stored, NULL);
}

static void test_missing_and_unknown_fields(void)
{
    g_autoptr(CgResult) result = decode_one_field(CG_RESULT_FORMAT, "kind", "score");
    g_assert_cmpstr(result->kind, ==, "score");
    g_assert_true(!result->title && result->rounds == 0 && result->tables->len == 0);
    g_assert_null(decode_one_field(CG_RESULT_FORMAT, "command", "there is no kind"));
    g_assert_null(decode_one_field(CG_RESULT_FORMAT + 1, "kind", "score"));
}

static void test_summary_in_both_formats(void)
{
    g_autoptr(CgResult) result = sample();
    g_autoptr(GByteArray) by_position = g_byte_array_new();
    cg_put_value(by_position, result->title);
    cg_put_value(by_position, result->finding);
    GBytes *forms[] = {cg_gzip(by_position->data, by_position->len),
                       cg_result_encode_summary(result)};
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GBytes) stored = forms[i];
        g_autoptr(CgValue) title = NULL;
        g_autoptr(CgValue) finding = NULL;
        cg_result_decode_summary(stored, &title, &finding);
        g_assert_cmpstr(title->text, ==, "level");
        g_assert_cmpstr(finding->plural, ==, result->finding->plural);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/codec/round-trip", test_round_trip);
    g_test_add_func("/codec/damage", test_damage_is_refused_or_harmless);
    g_test_add_func("/codec/missing-and-unknown-fields", test_missing_and_unknown_fields);
    g_test_add_func("/codec/summary", test_summary_in_both_formats);
    return g_test_run();
}
