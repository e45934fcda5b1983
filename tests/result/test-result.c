#include "result/result.h"

#include "result/duration.h"
#include "support/support.h"

#include <math.h>

/* Takes @value. */
static void assert_renders(CgValue *value, const char *for_people, const char *for_programs)
{
    g_autofree char *localised = cg_value_render(value);
    g_autofree char *neutral = cg_value_render_neutral(value);
    g_assert_cmpstr(localised, ==, for_people);
    g_assert_cmpstr(neutral, ==, for_programs);
    cg_value_unref(value);
}

static void test_numbers(void)
{
    assert_renders(cg_integer(1234567), "1,234,567", "1234567");
    assert_renders(cg_real(-999.96, 1), "−1,000.0", "-1000.0");
    assert_renders(cg_signed(2.5, 2), "+2.50", "+2.50");
    assert_renders(cg_signed(-0.004, 2), "0.00", "0.00");
    assert_renders(cg_share(0.125, 1), "12.5%", "12.5%");
    assert_renders(cg_real(NAN, 1), "–", "–");
    assert_renders(cg_real(-INFINITY, 1), "−∞", "-∞");
    assert_renders(NULL, "", "");
}

static void test_huge_number_keeps_its_size(void)
{
    g_autoptr(CgValue) value = cg_real(-G_MAXDOUBLE, 2);
    g_autofree char *text = cg_value_render_neutral(value);
    g_assert_cmpfloat(g_ascii_strtod(text, NULL), ==, -G_MAXDOUBLE);
}

static void test_words(void)
{
    assert_renders(cg_boolean(TRUE), "yes", "yes");
    assert_renders(cg_keyword("better", "Better"), "Better", "Better");
    assert_renders(cg_text("a\033\377"), "a\uFFFD\uFFFD", "a\uFFFD\uFFFD");
    assert_renders(cg_phrase("{name} {n}", "name", cg_text("{n} %s"), "n", cg_integer(1000)),
                   "{n} %s 1,000", "{n} %s 1000");
    assert_renders(cg_duration(0.2), "1 second", "1 second");
    assert_renders(cg_duration(170), "3 minutes", "3 minutes");
    assert_renders(cg_duration(3600 * 2000), "2,000 hours", "2000 hours");
}

static void test_tables(void)
{
    g_autoptr(CgResult) result = cg_result_new("score");
    CgTable *table = cg_result_add_table(result, "scores", NULL);
    g_assert_cmpuint(cg_table_row_count(table), ==, 0);
    cg_table_add_column(table, "name", NULL);
    cg_table_add_column(table, "score", NULL);
    cg_table_add(table, cg_text("Imp"), NULL, cg_text("Dwarf"), cg_real(80, 1));
    g_assert_cmpuint(cg_table_row_count(table), ==, 2);
    g_assert_cmpfloat(cg_table_lookup(table, 1, "score")->number, ==, 80);
    g_assert_null(cg_table_lookup(table, 0, "score"));
    g_assert_null(cg_table_lookup(table, 1, "absent"));
    g_assert_null(cg_table_lookup(table, 1, NULL));
    g_assert_true(cg_result_find_table(result, "scores") == table);
    g_assert_null(cg_result_find_table(result, "absent"));
}

static void test_chart_copy_stands_alone(void)
{
    g_autoptr(CgTable) table = cg_table_new("points", NULL);
    CgChart *chart = cg_chart_new("noise", CG_CHART_PLOT, cg_text("Noise"), table, "rounds");
    chart->key_axis = (CgAxis){cg_text("Rounds"), .logarithmic = TRUE};
    cg_chart_add_series(chart, (CgSeries){cg_text("Spread"), CG_STYLE_LINE, "spread"});
    g_autoptr(CgChart) copy = cg_chart_copy(chart);
    cg_chart_add_guide(copy, (CgGuide){FALSE, 5, NULL});
    g_assert_cmpuint(chart->guides->len, ==, 0);
    cg_chart_free(chart);

    g_assert_true(copy->table == table && copy->key_axis.logarithmic);
    g_assert_cmpstr(copy->key_axis.label->text, ==, "Rounds");
    g_assert_cmpstr(g_array_index(copy->series, CgSeries, 0).label->text, ==, "Spread");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/result/numbers", test_numbers);
    g_test_add_func("/result/huge-number-keeps-its-size", test_huge_number_keeps_its_size);
    g_test_add_func("/result/words", test_words);
    g_test_add_func("/result/tables", test_tables);
    g_test_add_func("/result/chart-copy-stands-alone", test_chart_copy_stands_alone);
    return g_test_run();
}
