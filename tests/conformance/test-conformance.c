/* Holds `battle`, on both engines, to a file of answers. README.md has its format.
 *
 *     test-conformance ANSWERS [OPTION…]
 */
#include "support/command.h"
#include "support/support.h"

#define EXIT_BAD_WARRIOR 3

typedef struct {
    json_t *answer;
    char *command;
    char *warrior; /* the first, which the case is about */
} Case;

static void free_case(gpointer data)
{
    Case *c = data;
    json_decref(c->answer);
    g_free(c->command);
    g_free(c->warrior);
    g_free(c);
}

static char *fold_blanks(const char *text)
{
    g_autoptr(GRegex) blanks = g_regex_new("\\h+", 0, 0, NULL);
    g_autoptr(GRegex) breaks = g_regex_new("\\s*\\n\\s*", 0, 0, NULL);
    g_autofree char *words = g_regex_replace_literal(blanks, text, -1, 0, " ", 0, NULL);
    return g_strstrip(g_regex_replace_literal(breaks, words, -1, 0, "\n", 0, NULL));
}

static void assert_answer(const Case *c)
{
    const char *says = json_string_value(json_object_get(c->answer, "says"));
    const char *recorded = json_string_value(json_object_get(c->answer, "stdout"));
    if (!recorded) {
        g_autofree char *place = g_strdup_printf("%s:%d:", c->warrior,
                                                 (int)cg_test_json_number(c->answer, "refused_at"));
        g_free(cg_test_shell(c->command, EXIT_BAD_WARRIOR, place));
        if (says)
            g_free(cg_test_shell(c->command, EXIT_BAD_WARRIOR, says));
        return;
    }
    g_autofree char *out = cg_test_shell(c->command, 0, says);
    g_autofree char *printed = fold_blanks(out);
    g_autofree char *expected = fold_blanks(recorded);
    g_assert_cmpstr(printed, ==, expected);
}

static void test_case(gconstpointer c)
{
    g_unsetenv("COREGAUGE_ENGINE");
    assert_answer(c);
    g_setenv("COREGAUGE_ENGINE", "stepper", TRUE);
    assert_answer(c);
}

static void add_case(const char *line, const char *battle)
{
    Case *c = g_new0(Case, 1);
    c->answer = cg_test_json(line);
    GString *command = g_string_new(battle);
    const json_t *args = json_object_get(c->answer, "args");
    for (gsize i = 0; i < json_array_size(args); i++) {
        const char *arg = json_string_value(json_array_get(args, i));
        g_autofree char *quoted = g_shell_quote(arg);
        g_string_append_printf(command, " %s", quoted);
        if (!c->warrior && g_str_has_suffix(arg, ".red"))
            c->warrior = g_strdup(arg);
    }
    c->command = g_string_free(command, FALSE);
    g_autofree char *name = g_strdup_printf(
        "/%s/%s", json_string_value(json_object_get(c->answer, "group")), c->warrior);
    g_test_add_data_func_full(name, c, test_case, free_case);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_assert_cmpint(argc, >=, 2);
    g_autofree char *answers = NULL;
    g_assert_true(g_file_get_contents(argv[1], &answers, NULL, NULL));

    g_autofree char *path = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *quoted = g_shell_quote(folder);
    g_autofree char *options = g_strjoinv(" ", argv + 2);
    g_autofree char *battle = g_strdup_printf("cd %s; coregauge-cli battle %s", quoted, options);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(answers), "\n", -1);
    g_assert_nonnull(lines[0]);
    for (char **line = lines; *line; line++)
        add_case(*line, battle);
    return g_test_run();
}
