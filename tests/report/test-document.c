/* The exported report, and the parts of the text that it shares. */
#include "report/report.h"

#include "base/error.h"
#include "support/support.h"

#define OLD_SOURCE "STEP equ 3044\nadd #STEP, 3\nmov 2, @2\njmp -2\n"
#define NEW_SOURCE "STEP equ 3048\nspl 0\nadd #STEP, 3\nmov 2, @2\n"

static void add_table(CgResult *result, const char *id, const char *name, gboolean detail)
{
    CgTable *table = cg_result_add_table(result, id, cg_text(name));
    table->detail = detail;
    cg_table_add_column(table, "name", cg_text(name));
    cg_table_add_column(table, "score", cg_phrase("Score"));
    cg_table_add_column(table, "hidden", NULL);
    cg_table_add(table, cg_text(name), cg_real(120.5, 1), cg_text("for programs"));
    CgChart *chart = cg_result_add_chart(result, id, CG_CHART_ROWS, cg_text(name), table, "name");
    cg_chart_add_series(chart, (CgSeries){.style = CG_STYLE_POINTS, .column = "score"});
}

/* @name stands in every place that a user's text can reach. */
static CgResult *comparison(const char *name, const char *old_source, const char *new_source)
{
    CgResult *result = cg_result_new("compare");
    result->state = CG_RESULT_FINISHED;
    result->title = cg_text(name);
    result->finding = cg_phrase("{name} is better.", "name", cg_text(name));
    result->hypothesis = g_strdup(name);
    result->command = g_strconcat("coregauge-cli compare ", name, NULL);
    cg_result_note(result, "note", cg_text(name));
    cg_result_warn(result, "warning", cg_text(name));
    cg_result_explain(result, "cases", cg_phrase("Every case is played."));
    add_table(result, "main", name, FALSE);
    add_table(result, "detail", name, TRUE);
    result->evidence = cg_evidence_new(cg_test_rules("94"));
    cg_evidence_add(result->evidence->versions, name, name, old_source);
    cg_evidence_add(result->evidence->versions, name, name, new_source);
    return result;
}

static void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_test_fail_printf("missing: %s", part);
}

/* What the first group of @pattern matches, throughout @text. */
static GPtrArray *find_all(const char *pattern, const char *text)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

static void test_html(void)
{
    g_autoptr(CgResult) result = comparison("Flint", OLD_SOURCE, NEW_SOURCE);
    g_autofree char *html = cg_report_document(result, CG_REPORT_HTML, NULL);
    const char *const parts[] = {
        "<title>Flint</title>",
        "prefers-color-scheme: dark",
        ">Hypothesis: Flint<",
        ">Flint is better.<",
        ">Warning: Flint<",
        "<h3>Flint</h3>",
        "<summary>Flint</summary>",
        "<td class=\"number\">120.5</td>",
        "STEP equ <del>3044</del>",
        "STEP equ <ins>3048</ins>",
        "<td class=\"ins\">spl 0</td>",
        "<td class=\"del\">jmp -2</td>",
        ">Every case is played.<",
        "<code>coregauge-cli compare Flint</code>",
    };
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_holds(html, parts[i]);
    g_assert_null(strstr(html, "for programs"));
    g_assert_false(g_regex_match_simple("<script|<link|<\\?xml|@import|src=", html, 0, 0));
}

static void test_html_refers_only_to_its_own_ids(void)
{
    g_autoptr(CgResult) result = comparison("Flint", OLD_SOURCE, NEW_SOURCE);
    g_autofree char *html = cg_report_document(result, CG_REPORT_HTML, NULL);
    g_autoptr(GPtrArray) pictures = find_all("(<svg)", html);
    g_autoptr(GPtrArray) ids = find_all(" id=\"([^\"]*)", html);
    g_autoptr(GPtrArray) references = find_all("(?:href=\"|url\\()#?([^\")]*)", html);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    g_assert_cmpuint(pictures->len, ==, 4);
    g_assert_cmpuint(references->len, >, 0);
    for (guint i = 0; i < ids->len; i++)
        g_assert_true(g_hash_table_add(known, ids->pdata[i]));
    for (guint i = 0; i < references->len; i++)
        g_assert_true(g_hash_table_contains(known, references->pdata[i]));
}

static void test_markdown(void)
{
    g_autoptr(CgResult) result = comparison("Flint", OLD_SOURCE, NEW_SOURCE);
    g_autofree char *markdown = cg_report_document(result, CG_REPORT_MARKDOWN, NULL);
    g_assert_true(g_str_has_prefix(markdown, "# Flint\n"));
    assert_holds(markdown, "\n> Hypothesis: Flint\n\n**Flint is better.**\n");
    assert_holds(markdown, "\n![Flint](data:image/png;base64,iVBORw0KGgo");
    assert_holds(markdown, "</summary>\n\n| Flint | Score |\n|---|--:|\n| Flint | 120.5 |\n");
    assert_holds(markdown, "\n```diff\n--- Flint\n+++ Flint\n-STEP equ 3044\n+STEP equ 3048\n"
                           "+spl 0\n add #STEP, 3\n mov 2, @2\n-jmp -2\n```\n");
    g_assert_true(g_str_has_suffix(markdown, "\n```sh\ncoregauge-cli compare Flint\n```\n"));
}

static void test_names_stay_text(void)
{
    const struct {
        const char *name, *html, *markdown;
    } cases[] = {
        {"<b>&", "&lt;b&gt;&amp;", "\\<b\\>\\&"},
        {"\"><b>", "&quot;&gt;&lt;b&gt;", "\"\\>\\<b\\>"},
        {"=1+1", "=1+1", "=1+1"},
        {"$(x)", "$(x)", "\\$(x)"},
        {"`a`|b\\", "`a`|b\\", "\\`a\\`\\|b\\\\"},
        {"![a](b) *c*", "![a](b) *c*", "!\\[a\\](b) \\*c\\*"},
        {"www.a.b c://d", "www.a.b c://d", "www\\.a.b c\\://d"},
        {"1. a", "1. a", "1\\. a"},
        {"- a\n# b", "- a\n# b", "\\- a \\# b"},
        {"\033[2J\r\377", "\uFFFD[2J\uFFFD\uFFFD", "\uFFFD\\[2J\uFFFD\uFFFD"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *source = g_strconcat(";name ", cases[i].name, NULL);
        g_autoptr(CgResult) result = comparison(cases[i].name, ";name x", source);
        g_autofree char *html = cg_report_document(result, CG_REPORT_HTML, NULL);
        g_autofree char *markdown = cg_report_document(result, CG_REPORT_MARKDOWN, NULL);
        g_autofree char *text = cg_report_text(result, 80, TRUE);
        g_autofree char *heading = g_strdup_printf("<h1>%s</h1>", cases[i].html);
        g_autofree char *row = g_strdup_printf("\n| %s | 120.5 |\n", cases[i].markdown);
        assert_holds(html, heading);
        assert_holds(markdown, row);
        g_assert_null(strstr(html, "<b>"));
        g_assert_false(g_regex_match_simple("<summary>.*(<b>|[`*\\[])", markdown, 0, 0));
        const char *const outputs[] = {html, markdown, text};
        for (guint j = 0; j < G_N_ELEMENTS(outputs); j++) {
            g_assert_true(g_utf8_validate(outputs[j], -1, NULL));
            g_assert_null(strpbrk(outputs[j], "\033\r"));
        }
    }
}

static void test_awkward_sources(void)
{
    g_autoptr(CgResult) result = comparison("a\n````", "; é ü\n```\n", "; è ö\n```\n");
    g_autofree char *markdown = cg_report_document(result, CG_REPORT_MARKDOWN, NULL);
    assert_holds(markdown, "\n ```\n`````\n");
    assert_holds(markdown, "\n`````sh\ncoregauge-cli compare a\n````\n`````\n");
    g_autofree char *html = cg_report_document(result, CG_REPORT_HTML, NULL);
    assert_holds(html, "; <del>é ü</del>");
}

static void test_text_and_json(void)
{
    g_autoptr(CgResult) result = comparison("Flint", OLD_SOURCE, NEW_SOURCE);
    const char *changes = "\n-    1  STEP equ 3044\n+    1  STEP equ 3048\n+    2  spl 0\n"
                          "-    4  jmp -2\n\n";
    g_autofree char *two = cg_report_text(result, 80, FALSE);
    g_assert_true(g_str_has_prefix(two, "Flint\nHypothesis: Flint\n\n"));
    assert_holds(two, changes);
    g_autofree char *json = cg_report_json(result);
    assert_holds(json, "\"hypothesis\" : \"Flint\"");

    cg_evidence_add(result->evidence->versions, "Third", "third.red", NEW_SOURCE "jmp -3\n");
    g_autofree char *series = cg_report_text(result, 80, FALSE);
    g_autofree char *verbose = cg_report_text(result, 80, TRUE);
    g_assert_null(strstr(series, "STEP"));
    assert_holds(verbose, changes);
    assert_holds(verbose, "to Third\n+    5  jmp -3\n");
}

static void test_text_prefers_code(void)
{
    g_autoptr(GString) source = g_string_new(NULL);
    for (guint i = 0; i < 40; i++)
        g_string_append(source, i < 20 ? "; history\n" : "dat 0\n");
    g_autoptr(CgResult) result = comparison("Flint", "", source->str);
    g_autofree char *text = cg_report_text(result, 80, FALSE);
    assert_holds(text, "to Flint\n+   21  dat 0\n");
    assert_holds(text, "+   32  dat 0\n28 more lines differ");
}

static void test_save(void)
{
    g_autoptr(CgResult) result = cg_result_new("empty");
    const char *const beginnings[][2] = {
        {"report.HTML", "<!DOCTYPE html>"}, {"report.md", "# "}, {"flint.red", "old"}};
    for (guint i = 0; i < G_N_ELEMENTS(beginnings); i++) {
        g_autofree char *path = cg_test_write_file(beginnings[i][0], "old");
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(cg_report_save(result, path, &error), ==, i < 2);
        g_assert_cmpint(g_error_matches(error, CG_ERROR, CG_ERROR_USAGE), ==, i == 2);
        g_autofree char *contents = NULL;
        g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
        g_assert_true(g_str_has_prefix(contents, beginnings[i][1]));
    }
}

static void test_large_result_stays_small(void)
{
    g_autoptr(CgResult) result = comparison("many", OLD_SOURCE, NEW_SOURCE);
    CgTable *table = cg_result_add_table(result, "pairings", cg_text("Pairings"));
    cg_table_add_column(table, "warrior", cg_text("Warrior"));
    cg_table_add_column(table, "opponent", cg_text("Opponent"));
    cg_table_add_column(table, "score", cg_text("Score"));
    for (guint i = 0; i < 900 * 20; i++)
        cg_table_add(table, cg_integer(i / 20), cg_integer(i % 20), cg_real(i * 7919 % 300, 0));
    CgChart *chart = cg_result_add_chart(result, "pairings", CG_CHART_GRID, NULL, table, "warrior");
    chart->group = "opponent";
    cg_chart_add_series(chart, (CgSeries){.column = "score"});

    g_autofree char *html = cg_report_document(result, CG_REPORT_HTML, NULL);
    g_assert_cmpuint(strlen(html), <, 1000000);
    assert_holds(html, "<img alt=\"\" src=\"data:image/png;base64,");
    assert_holds(html, "Pairings: the first 2,000 of 18,000 rows.");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/document/html", test_html);
    g_test_add_func("/document/html/own-ids", test_html_refers_only_to_its_own_ids);
    g_test_add_func("/document/markdown", test_markdown);
    g_test_add_func("/document/names-stay-text", test_names_stay_text);
    g_test_add_func("/document/awkward-sources", test_awkward_sources);
    g_test_add_func("/document/text-and-json", test_text_and_json);
    g_test_add_func("/document/text-prefers-code", test_text_prefers_code);
    g_test_add_func("/document/large-result", test_large_result_stays_small);
    g_test_add_func("/document/save", test_save);
    return g_test_run();
}
