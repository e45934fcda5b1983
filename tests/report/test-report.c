#include "report/report.h"
#include "support/command.h"

#include "support/support.h"

#include <math.h>

static CgResult *sample_result(void)
{
    CgResult *result = cg_result_new("score");
    result->state = CG_RESULT_FINISHED;
    result->seed = 4000000000;
    result->rounds = 15602;
    result->exact = TRUE;
    result->title = cg_phrase("Score of {name}", "name", cg_text("Flint"));
    result->finding = cg_phrase("It scores {score} against them all.", "score", cg_real(1234.5, 1));
    cg_result_note(result, "best", cg_phrase("It beats imps."));
    cg_result_warn(result, "small", cg_phrase("The field is small."));
    cg_result_explain(result, "cases", cg_phrase("Every case is played."));
    cg_result_figure(result, "mean", cg_real(1.0 / 3, 1));

    CgTable *warriors = cg_result_add_table(result, "warriors", cg_phrase("Warriors"));
    warriors->shape = CG_JSON_LIST;
    cg_table_add_column(warriors, "name", cg_phrase("Name"));
    cg_table_add_column(warriors, "score", cg_phrase("Mean score"));
    cg_table_add_column(warriors, "verdict", NULL);
    cg_table_add(warriors, cg_text("火打石"), cg_real(0.1, 1), cg_keyword("better", "Better"));
    cg_table_add(warriors, cg_text("e\u0301\tx"), cg_real(-120, 1), NULL);

    CgTable *opponents = cg_result_add_table(result, "opponents", cg_phrase("Opponents"));
    opponents->shape = CG_JSON_NESTED;
    opponents->detail = TRUE;
    cg_table_add_column(opponents, "warrior", NULL);
    cg_table_add_column(opponents, "wins", cg_phrase("Wins"));
    cg_table_add(opponents, cg_integer(1), cg_integer(7801));

    CgTable *values = cg_result_add_table(result, "values", NULL);
    values->shape = CG_JSON_MAP;
    cg_table_add_column(values, "name", NULL);
    cg_table_add_column(values, "value", NULL);
    cg_table_add(values, cg_text("STEP"), cg_integer(3044));
    return result;
}

static void test_text(void)
{
    g_autoptr(CgResult) result = sample_result();
    g_autofree char *text = cg_report_text(result, 30, FALSE);
    g_assert_cmpstr(text, ==,
                    "Score of Flint\n\n"
                    "It scores 1,234.5 against them\nall.\nIt beats imps.\n\n"
                    "Warning: The field is small.\n\n"
                    "Warriors\n"
                    "Name    Mean score\n"
                    "──────  ──────────\n"
                    "火打石         0.1\n"
                    "e\u0301 x         −120.0\n\n"
                    "15,602 rounds, exact. Seed 4000000000.\n");
}

static void test_text_narrow_verbose_and_stopped(void)
{
    g_autoptr(CgResult) result = sample_result();
    result->state = CG_RESULT_STOPPED;
    g_autofree char *text = cg_report_text(result, 15, TRUE);
    g_assert_nonnull(strstr(text, "          Mean\nName     score\n"));
    g_assert_nonnull(strstr(text, "7,801\n"));
    g_assert_true(g_str_has_suffix(
        text, "Every case is\nplayed.\n\n15,602 rounds, stopped early. Seed 4000000000.\n"));
}

static void test_json(void)
{
    g_autoptr(CgResult) result = sample_result();
    cg_result_warn(result, "small", cg_phrase("Very."));
    g_autofree char *json = cg_report_json(result);
    g_autoptr(json_t) root = cg_test_json(json);
    g_autofree char *compact = g_strdelimit(cg_json_print(root, JSON_COMPACT), "\"", '\'');
    g_assert_cmpstr(
        compact, ==,
        "{'kind':'score','seed':4000000000,'rounds':15602,'exact':true,'finished':true,"
        "'command':null,'title':'Score of Flint','hypothesis':null,"
        "'finding':'It scores 1234.5 against them all.',"
        "'notes':{'best':'It beats imps.'},'warnings':{'small':'The field is small. Very.'},"
        "'method':{'cases':'Every case is played.'},'mean':0.33333333333333331,"
        "'warriors':[{'name':'火打石','score':0.10000000000000001,'verdict':'better',"
        "'opponents':[]},"
        "{'name':'e\u0301\\tx','score':-120.0,'verdict':null,'opponents':[{'wins':7801}]}],"
        "'values':{'STEP':3044},"
        "'tables':[{'id':'warriors','columns':['name','score','verdict'],"
        "'rows':[['火打石',0.10000000000000001,'better'],['e\u0301\\tx',-120.0,null]]},"
        "{'id':'opponents','columns':['warrior','wins'],'rows':[[1,7801]]},"
        "{'id':'values','columns':['name','value'],'rows':[['STEP',3044]]}]}");
}

static void test_json_awkward_values(void)
{
    const char *name = "a\033[2J\037\177\302\233\"\\<b>:{}\\";
    g_autoptr(CgResult) result = cg_result_new("score");
    result->command = g_strdup("score \377.red");
    cg_result_figure(result, "name", cg_text(name));
    cg_result_figure(result, "nan", cg_real(NAN, 1));
    cg_result_figure(result, "infinite", cg_signed(-INFINITY, 1));
    cg_result_figure(result, "small", cg_real(1e-5, 1));
    cg_result_figure(result, "round", cg_real(1e20, 1));
    g_autofree char *json = cg_report_json(result);
    g_assert_true(g_utf8_validate(json, -1, NULL));
    g_assert_null(strpbrk(json, "\033\037\177\233"));
    g_assert_nonnull(strstr(json, "\n  \"notes\" : {  },\n"));
    g_assert_nonnull(strstr(json, "a\\u001b[2J\\u001f\\u007f\\u009b"));
    g_assert_nonnull(strstr(json, "1.0000000000000001e-05,\n  \"round\" : 1e+20,"));

    g_autoptr(json_t) object = cg_test_json(json);
    g_assert_cmpstr(json_string_value(json_object_get(object, "name")), ==, name);
    g_assert_true(json_is_null(json_object_get(object, "nan")));
    g_assert_true(json_is_null(json_object_get(object, "infinite")));
    g_assert_cmpfloat(json_real_value(json_object_get(object, "round")), ==, 1e20);
    g_assert_true(json_is_false(json_object_get(object, "finished")));
}

static void test_csv(void)
{
    g_autoptr(CgTable) table = cg_table_new("cells", NULL);
    cg_table_add_column(table, "name", cg_phrase("Name"));
    cg_table_add_column(table, "value", NULL);
    cg_table_add(table, cg_text("a, \"b\"\nc"), cg_real(0.1, 0));
    cg_table_add(table, cg_text("=1+1"), cg_signed(-1.0 / 3, 1));
    cg_table_add(table, cg_text(" @x"), cg_integer(15602));
    cg_table_add(table, cg_text("x;=1"), cg_share(0.25, 0));
    cg_table_add(table, cg_text("\033"), cg_real(NAN, 1));
    cg_table_add(table, cg_keyword("better", "Better"), cg_boolean(TRUE));
    cg_table_add(table, cg_text(""), NULL);
    g_autofree char *csv = cg_report_csv(table);
    g_assert_cmpstr(csv, ==,
                    "name,value\r\n"
                    "\"a, \"\"b\"\"\nc\",0.1\r\n"
                    "'=1+1,-0.3333333333333333\r\n"
                    "' @x,15602\r\n"
                    "\"x;=1\",0.25\r\n"
                    "\uFFFD,\r\n"
                    "better,true\r\n"
                    ",\r\n");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/report/text", test_text);
    g_test_add_func("/report/text/narrow-verbose-stopped", test_text_narrow_verbose_and_stopped);
    g_test_add_func("/report/json", test_json);
    g_test_add_func("/report/json/awkward-values", test_json_awkward_values);
    g_test_add_func("/report/csv", test_csv);
    return g_test_run();
}
