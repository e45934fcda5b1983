#include "support/command.h"

static GSubprocess *start(const char *const *argv)
{
    g_assert_no_errno(g_mkdir_with_parents(g_get_home_dir(), 0700));

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, g_get_home_dir());
    g_subprocess_launcher_setenv(launcher, "HOME", g_get_home_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    g_assert_no_error(error);
    return process;
}

GSubprocess *cg_test_cli_start(const char *arguments)
{
    g_autofree char *program = g_shell_quote(g_getenv("COREGAUGE_CLI"));
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    return start((const char *const *)argv);
}

static char *finish(GSubprocess *process, const char *arguments, int status, const char *message)
{
    char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &out, &err, NULL));
    int got = g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1;
    if (got != status || (message && !strstr(err, message)))
        g_error("“%s” ended with %d and said: %s", arguments, got, err);
    return out;
}

char *cg_test_cli(const char *arguments, int status, const char *message)
{
    g_autoptr(GSubprocess) process = cg_test_cli_start(arguments);
    return finish(process, arguments, status, message);
}

char *cg_test_shell(const char *script, int status, const char *message)
{
    g_autofree char *folder = g_path_get_dirname(g_getenv("COREGAUGE_CLI"));
    g_autofree char *whole = g_strconcat("PATH=$1:$PATH; ", script, NULL);
    g_autoptr(GSubprocess) process =
        start((const char *const[]){"sh", "-ec", whole, "sh", folder, NULL});
    return finish(process, script, status, message);
}

json_t *cg_test_cli_json(const char *arguments)
{
    g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
    g_autofree char *out = cg_test_cli(with_json, 0, NULL);
    return cg_test_json(out);
}

json_t *cg_test_json(const char *text)
{
    g_autoptr(GError) error = NULL;
    json_t *json = cg_json_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return json;
}

double cg_test_json_number(const json_t *object, const char *key)
{
    const json_t *number = json_object_get(object, key);
    g_assert_true(json_is_number(number));
    return json_number_value(number);
}

char *cg_test_read_file(const char *relative)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), relative, NULL);
    char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    return contents;
}

void cg_test_same_output(const char *a, const char *b)
{
    g_autoptr(GRegex) played = g_regex_new("\n  \"rounds_played\" : [0-9]+,", 0, 0, NULL);
    g_autofree char *first = g_regex_replace_literal(played, a, -1, 0, "", 0, NULL);
    g_autofree char *second = g_regex_replace_literal(played, b, -1, 0, "", 0, NULL);
    g_assert_cmpstr(first, ==, second);
}

void cg_test_same_json(json_t *a, json_t *b)
{
    g_autoptr(json_t) first = json_copy(a);
    json_object_set(first, "rounds_played", json_object_get(b, "rounds_played"));
    g_assert_true(json_equal(first, b));
}
