/* Names of warriors, files and folders stay text in everything that the command line writes. */
#include "support/command.h"
#include "support/support.h"

#define ESCAPES "\033[2J\033]0;x\a\xc2\x9b" RIGHT_TO_LEFT_OVERRIDE
#define RIGHT_TO_LEFT_OVERRIDE "\xe2\x80\xae\xe2\x80\xac"
#define SMALL " --hill nano --rounds 4 --seed 1 "

/* Each is a warrior's name and author, and the name of its file in the folder "=f". */
static const char *const names[] = {
    "<b>&", "=1+1", "$(touch hit)`touch hit`'\"", ("e" ESCAPES), "%s%n{n}|[a](b)", "caf\xe9\t;,",
};

static void write_warriors(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *file = g_strconcat("=f/", names[i], NULL);
        g_autofree char *source =
            g_strdup_printf(";name %s\n;author %s\nmov %u, <-1 ; %s\njmp -1\n", names[i], names[i],
                            i + 2, names[i]);
        g_free(cg_test_write_file(file, source));
    }
    g_free(cg_test_write_file("bad/" ESCAPES, "dat " ESCAPES));
    g_free(cg_test_write_file("bad/good", "jmp 0"));
}

static void assert_cannot_steer(const char *text)
{
    g_assert_true(g_utf8_validate(text, -1, NULL));
    for (const char *p = text; *p; p = g_utf8_next_char(p)) {
        gboolean is_layout = *p == '\n' || *p == '\t' || g_str_has_prefix(p, "\r\n");
        if (g_unichar_iscntrl(g_utf8_get_char(p)) && !is_layout)
            g_error("A control character in: %s", text);
    }
}

static void test_terminal(void)
{
    /* Arguments, and what shows that the name is printed at all. */
    const char *const runs[][2] = {
        {"battle -s 80 -l 5 ./=f/*", "e\uFFFD[2J"},
        {"battle bad/*", "bad/\uFFFD[2J"},
        {"battle -r ./=f/e*", "e\uFFFD[2J"},
        {"check --listing ./=f/* bad/*", "%s%n{n}|[a](b) by"},
        {"compare -v ./=f/e* ./=f/c* --vs ./=f --vs bad --hypothesis ./=f/e*" SMALL,
         "; e\uFFFD[2J"},
        {"rank ./=f --vs bad --csv" SMALL, "bad/\uFFFD[2J"},
        {"score bad/*" SMALL, "bad/\uFFFD[2J"},
        {"score --hill ./=f/e* bad/good", "e\uFFFD[2J"},
        {"history --verbose", "e\uFFFD[2J"},
        {"history 1 --verbose", "e\uFFFD[2J"},
        {"history --versions", "e\uFFFD[2J"},
        {"./=f/e*", "e\uFFFD[2J"},
    };
    write_warriors();
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *script =
            g_strdup_printf("coregauge-cli %s 2>&1 || test $? -le 3", runs[i][0]);
        g_autofree char *out = cg_test_shell(script, 0, NULL);
        assert_cannot_steer(out);
        g_assert_null(strstr(out, RIGHT_TO_LEFT_OVERRIDE));
        if (!strstr(out, runs[i][1]))
            g_error("“%s” printed: %s", runs[i][0], out);
    }
}

static void test_csv(void)
{
    const char *const runs[] = {"coregauge-cli rank =f --csv" SMALL,
                                "coregauge-cli check --csv =f/*"};
    write_warriors();
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *csv = cg_test_shell(runs[i], 0, NULL);
        assert_cannot_steer(csv);
        g_assert_nonnull(strstr(csv, "'=1+1,"));
        g_assert_nonnull(strstr(csv, "\"café\t;,\""));
        g_assert_false(g_regex_match_simple("(^|,)\"?=", csv, G_REGEX_MULTILINE, 0));
    }
}

static void test_json(void)
{
    write_warriors();
    g_autofree char *json = cg_test_shell("coregauge-cli check --json =f/e*", 0, NULL);
    assert_cannot_steer(json);
    g_autoptr(json_t) root = cg_test_json(json);
    json_t *warriors = json_object_get(root, "warriors");
    g_assert_cmpstr(json_string_value(json_object_get(json_array_get(warriors, 0), "name")), ==,
                    "e" ESCAPES);
}

static void test_documents_and_charts(void)
{
    write_warriors();
    /* Pango would complain of a name that it took for markup, or that is no UTF-8. */
    g_free(cg_test_shell("run() { coregauge-cli compare =f/[\\<e]* --vs =f" SMALL "\"$@\"; }\n"
                         "export G_DEBUG=fatal-warnings\n"
                         "run --chart c.svg --report r.html; run --chart c.png --report r.md\n"
                         "run --chart c.pdf; grep -q PNG c.png; grep -q '^%PDF' c.pdf",
                         0, NULL));
    g_autofree char *html = cg_test_read_file("r.html");
    assert_cannot_steer(html);
    g_assert_null(strstr(html, "<b>"));
    g_assert_nonnull(strstr(html, "&lt;b&gt;&amp;"));

    g_autofree char *markdown = cg_test_read_file("r.md");
    assert_cannot_steer(markdown);
    g_autoptr(GRegex) fenced =
        g_regex_new("^(```+)\\w+$.*?^\\1$", G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    g_autofree char *prose = g_regex_replace_literal(fenced, markdown, -1, 0, "", 0, NULL);
    g_assert_true(!strstr(prose, "<b>") && !strstr(prose, "[a](b)"));
    g_assert_nonnull(strstr(prose, "\\<b\\>\\&"));

    g_autofree char *svg = cg_test_read_file("c.svg");
    assert_cannot_steer(svg);
    g_assert_null(strstr(svg, "<b>"));
    g_autoptr(GMarkupParseContext) xml =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    g_assert_true(g_markup_parse_context_parse(xml, svg, -1, NULL));
}

/* The command is taken from a report, as a reader would copy it. */
static void test_equivalent_command(void)
{
    write_warriors();
    g_autofree char *first = cg_test_shell(
        "cp =f/=* ./-x; coregauge-cli score =f/* ./-x --vs =f --json --report r.md" SMALL
        "--hypothesis \"$(cat =f/e* =f/\\$*)\"",
        0, NULL);
    g_autofree char *markdown = cg_test_read_file("r.md");
    const char *start = strstr(markdown, "```sh\n") + strlen("```sh\n");
    g_autofree char *command = g_strndup(start, (gsize)(g_strrstr(start, "\n```") - start));
    g_autofree char *script = g_strconcat(command, " --json; test ! -e hit", NULL);
    g_autofree char *again = cg_test_shell(script, 0, NULL);
    cg_test_same_output(again, first);
}

static void test_endless_name(void)
{
    g_autofree char *source = g_strdup_printf(";name %0100000d\njmp 0\n", 0);
    g_free(cg_test_write_file("a.red", source));
    g_autofree char *out = cg_test_cli("check a.red", 0, "pMARS breaks a line");
    g_assert_cmpuint(strlen(out), <, 400);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/names/terminal", test_terminal);
    g_test_add_func("/names/csv", test_csv);
    g_test_add_func("/names/json", test_json);
    g_test_add_func("/names/documents-and-charts", test_documents_and_charts);
    g_test_add_func("/names/equivalent-command", test_equivalent_command);
    g_test_add_func("/names/endless", test_endless_name);
    return g_test_run();
}
