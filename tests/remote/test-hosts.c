/* --hosts, through the real GNU parallel and an sshd of the test's own on the loopback address. */
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <sys/prctl.h>

#define QUICK " --hill tiny --cycles 200 --seed 5 --no-cache --json "
#define SCORE "score stone.red --vs field --rounds 200" QUICK
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* A name that a shell or parallel would take apart. */
#define WORKER "it's {} $(a) `b`;"

/* The folder is also the TMPDIR of the programs under test, so what they leave behind shows. */
typedef struct {
    char *folder;
    GSubprocess *sshd;
    GSocket *closed; /* a port of ours at which nothing listens */
} Fixture;

static GSocket *take_port(void)
{
    GSocket *socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    g_autoptr(GSocketAddress) any_port = g_inet_socket_address_new_from_string("127.0.0.1", 0);
    g_assert_true(g_socket_bind(socket, any_port, FALSE, NULL));
    return socket;
}

static guint port_of(GSocket *socket)
{
    g_autoptr(GSocketAddress) address = g_socket_get_local_address(socket, NULL);
    return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address));
}

static char *read_or_nothing(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static void pause_until(gint64 deadline, const char *awaited)
{
    if (g_get_monotonic_time() > deadline)
        g_error("Waited in vain for %s", awaited);
    g_usleep(2 * G_TIME_SPAN_MILLISECOND);
}

/* Even if an assertion fails. */
static void end_with_the_test(gpointer unused)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void start_sshd(Fixture *fixture)
{
    g_autoptr(GSocket) socket = take_port();
    g_autofree char *port = g_strdup_printf("%u", port_of(socket));
    g_socket_close(socket, NULL);
    g_autofree char *log = g_build_filename(fixture->folder, "sshd.log", NULL);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    g_subprocess_launcher_set_stderr_file_path(launcher, log);
    g_subprocess_launcher_set_child_setup(launcher, end_with_the_test, NULL, NULL);
    fixture->sshd = g_subprocess_launcher_spawn(launcher, NULL, TEST_FOLDER "/private-sshd",
                                                fixture->folder, port, NULL);
    for (gint64 deadline = g_get_monotonic_time() + PATIENCE;; pause_until(deadline, "sshd")) {
        gboolean running = g_subprocess_get_identifier(fixture->sshd) != NULL;
        g_autofree char *said = read_or_nothing(fixture->folder, "sshd.log");
        if (strstr(said, "Server listening"))
            return;
        if (!running)
            g_error("sshd has ended: %s", said);
    }
}

static gboolean has_program(const char *name)
{
    g_autofree char *path = g_find_program_in_path(name);
    return path != NULL;
}

static gboolean set_up(Fixture *fixture)
{
    if (!has_program("parallel") || !has_program("ssh") ||
        !(has_program("sshd") || has_program("/usr/sbin/sshd"))) {
        g_test_skip("needs GNU parallel, ssh and sshd");
        return FALSE;
    }
    g_free(cg_test_write_file("stone.red", CG_TEST_STONE(76)));
    g_free(cg_test_write_file("sulker.red", CG_TEST_SULKER));
    g_free(cg_test_write_file("field/clear.red", CG_TEST_CLEAR));
    g_free(cg_test_write_file("field/duck.red", CG_TEST_DUCK));
    fixture->folder = g_dir_make_tmp("cg-hosts-XXXXXX", NULL);
    fixture->closed = take_port();
    g_setenv("TMPDIR", fixture->folder, TRUE);
    start_sshd(fixture);
    return TRUE;
}

/* 0 for a process that has ended. */
static pid_t parent_of(const char *pid)
{
    g_autofree char *folder = g_build_filename("/proc", pid, NULL);
    g_autofree char *status = read_or_nothing(folder, "stat");
    const char *state = strrchr(status, ')');
    return state && state[2] != 'Z' ? (pid_t)g_ascii_strtoll(state + 3, NULL, 10) : 0;
}

/* The test adopts all orphans, so whatever is left of a run descends from it or from its sshd. */
static gboolean has_processes_left(const Fixture *fixture)
{
    const char *sshd = g_subprocess_get_identifier(fixture->sshd);
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
    for (const char *pid = NULL; (pid = g_dir_read_name(processes));) {
        pid_t parent = g_ascii_isdigit(*pid) && !g_str_equal(pid, sshd) ? parent_of(pid) : 0;
        if (parent == getpid() || parent == g_ascii_strtoll(sshd, NULL, 10))
            return TRUE;
    }
    return FALSE;
}

/* The wait is shorter than the time for which ssh would keep an idle connection. */
static void tear_down(Fixture *fixture)
{
    if (!fixture->folder)
        return;
    for (gint64 deadline = g_get_monotonic_time() + PATIENCE / 3; has_processes_left(fixture);)
        pause_until(deadline, "the last process to end");
    g_subprocess_send_signal(fixture->sshd, SIGTERM);
    g_subprocess_wait(fixture->sshd, NULL, NULL);
    g_autoptr(GDir) dir = g_dir_open(fixture->folder, 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(fixture->folder, name, NULL);
        g_assert_no_errno(g_remove(path));
    }
    g_assert_no_errno(g_rmdir(fixture->folder));
    g_object_unref(fixture->sshd);
    g_object_unref(fixture->closed);
    g_free(fixture->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, tear_down)

/* In @lines, SSH stands for the command that reaches the sshd, and DEAD for one that does not. */
static void write_hosts(const Fixture *fixture, const char *lines)
{
    g_autofree char *ssh = g_strdup_printf("ssh -F '%s/ssh_config'", fixture->folder);
    g_autofree char *dead = g_strdup_printf("%s -p %u", ssh, port_of(fixture->closed));
    g_autoptr(GString) text = g_string_new(lines);
    g_string_replace(text, "SSH", "\1", 0);
    g_string_replace(text, "DEAD", dead, 0);
    g_string_replace(text, "\1", ssh, 0);
    g_free(cg_test_write_file("hosts", text->str));
}

/* Adds the options for a worker that runs @script for each shard, with the real one as $cli. The
 * script runs in the fixture's folder. */
static char *with_worker(const Fixture *fixture, const char *arguments, const char *script)
{
    g_autofree char *cli = g_shell_quote(g_getenv("COREGAUGE_CLI"));
    g_autofree char *text = g_strdup_printf("#!/bin/sh\ncli=%s\ncd '%s'\n"
                                            "[ \"$2\" = --greet ] && [ ! -e gone ] && "
                                            "exec \"$cli\" \"$@\"\n%s\n",
                                            cli, fixture->folder, script);
    g_autofree char *path = cg_test_write_file(WORKER, text);
    g_assert_no_errno(g_chmod(path, 0700));
    g_autofree char *quoted = g_shell_quote(path);
    return g_strdup_printf("%s --hosts hosts --worker %s", arguments, quoted);
}

#define NOTE_AND_PLAY "echo $$ >>pids; exec \"$cli\" \"$@\""

/* Waits until that many workers have noted themselves, and returns the last. */
static pid_t await_worker(const Fixture *fixture, guint count)
{
    for (gint64 deadline = g_get_monotonic_time() + PATIENCE;; pause_until(deadline, "a worker")) {
        g_autofree char *text = read_or_nothing(fixture->folder, "pids");
        g_auto(GStrv) pids = g_strsplit(text, "\n", -1);
        if (g_strv_length(pids) > count)
            return (pid_t)g_ascii_strtoll(pids[count - 1], NULL, 10);
    }
}

static gboolean runs_the_real_worker(pid_t pid)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d", pid);
    g_autofree char *program = read_or_nothing(folder, "cmdline");
    return g_str_equal(program, g_getenv("COREGAUGE_CLI"));
}

static void assert_local_result(const char *arguments, const char *got)
{
    g_autofree char *local = cg_test_cli(arguments, 0, NULL);
    cg_test_same_output(got, local);
}

/* The fifth worker gets only the start of its shard, so that it cannot answer before it is killed.
 */
static void test_a_worker_is_killed(void)
{
    g_auto(Fixture) fixture = {0};
    if (!set_up(&fixture))
        return;
    write_hosts(&fixture, "2/SSH one\n1/SSH two\n");
    g_autofree char *arguments =
        with_worker(&fixture, SCORE "--shard-rounds 60",
                    "echo $$ >>pids\n"
                    "[ \"$(sed -n 5p pids)\" = $$ ] || exec \"$cli\" \"$@\"\n"
                    "mkfifo rest; exec 3<>rest; head -c 100 >&3; exec \"$cli\" \"$@\" <&3");
    g_autoptr(GSubprocess) process = cg_test_cli_start(arguments);
    pid_t victim = await_worker(&fixture, 5);
    for (gint64 deadline = g_get_monotonic_time() + PATIENCE; !runs_the_real_worker(victim);)
        pause_until(deadline, "the worker to start");
    g_assert_no_errno(kill(victim, SIGKILL));

    g_autofree char *result = NULL;
    g_autofree char *said = NULL;
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &result, &said, NULL));
    g_assert_true(g_regex_match_simple("^A shard was lost on (one|two), and is played again.\n\\z",
                                       said, 0, 0));
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 0);
    assert_local_result(SCORE, result);
}

/* The last batch is shorter than the one before, of which nothing may be left over. */
static void test_no_shard_is_sent_twice(void)
{
    g_auto(Fixture) fixture = {0};
    if (!set_up(&fixture))
        return;
    write_hosts(&fixture, "1/:\n");
    g_autofree char *arguments =
        with_worker(&fixture, SCORE "--shard-rounds 60",
                    "cat >shard; [ -s shard ] || exit 0\n"
                    "sum=$(cksum <shard); ! grep -qsx \"$sum\" sums || echo repeated >>faults\n"
                    "echo \"$sum\" >>sums; \"$cli\" \"$@\" <shard || echo refused >>faults");
    g_autofree char *result = cg_test_cli(arguments, 0, NULL);
    g_autofree char *faults = read_or_nothing(fixture.folder, "faults");
    g_assert_cmpstr(faults, ==, "");
    assert_local_result(SCORE, result);
}

typedef struct {
    const char *name;
    const char *experiment;
    const char *shard_rounds;
    const char *hosts;
    const char *script;
    const char *message;
} Run;

#define PLAY "\"$cli\" \"$@\""

static const Run runs[] = {
    {"matches-and-metrics", "duel stone.red sulker.red" QUICK, "2000", "1/SSH one\n1/:\n1/DEAD two",
     "echo Welcome; " PLAY, "Playing without two: ssh: "},
    {"host-lost", SCORE, "200", "1/SSH one\n1/:",
     "[ -n \"$ON_THE_SSHD\" ] || exec " PLAY "\n"
     "touch gone; echo 'Out of memory' >&2; exit 1",
     "Playing without one: Out of memory\n"},
    {"bad-answers", SCORE, "200", "1/SSH one",
     "if mkdir cut 2>&-; then " PLAY " | head -c 60\n"
     "elif mkdir foreign 2>&-; then " PLAY " | sed 's/^\\([^ ]* [0-9]* \\)/\\19/'\n"
     "else " PLAY " | sed p; fi",
     "A shard was lost on one"},
    {"host-hangs", SCORE, "200 --shard-timeout 1", "1/SSH one\n1/:",
     "[ -z \"$ON_THE_SSHD\" ] || exec sleep 600\n" PLAY, "Playing without one: its worker hangs"},
    {"all-lost", SCORE, "600", "1/SSH one", "exit 1", "No host is left"},
};

static void test_gives_the_local_result(gconstpointer data)
{
    const Run *run = data;
    g_auto(Fixture) fixture = {0};
    if (!set_up(&fixture))
        return;
    write_hosts(&fixture, run->hosts);
    g_autofree char *remote = with_worker(&fixture, run->experiment, run->script);
    g_autofree char *arguments = g_strconcat(remote, " --shard-rounds ", run->shard_rounds, NULL);
    g_autofree char *result = cg_test_cli(arguments, 0, run->message);
    assert_local_result(run->experiment, result);
}

/* What the connections of a run are set to, when the user's configuration adds @settings. ssh is
 * asked with the very options that the login gets. */
static char *settings_in_force(const Fixture *fixture, const char *settings)
{
    g_autofree char *ssh = g_find_program_in_path("ssh");
    g_autofree char *spy = g_strdup_printf(
        "#!/bin/sh\ncase \" $* \" in *' -T '*) '%s' -G \"$@\" >'%s/in-force' ;; esac\n"
        "exec '%s' \"$@\"\n",
        ssh, fixture->folder, ssh);
    g_autofree char *spy_path = cg_test_write_file("spy/ssh", spy);
    g_assert_no_errno(g_chmod(spy_path, 0700));
    g_autofree char *usual = read_or_nothing(fixture->folder, "ssh_config");
    g_autofree char *config =
        g_strconcat(usual, "Host other\nConnectTimeout 99\nHost one\n", settings, NULL);
    g_autofree char *config_path = cg_test_write_file("my config", config);
    g_assert_no_errno(g_chmod(config_path, 0600));
    write_hosts(fixture, "1/spy/ssh -F 'my config' one");
    g_free(cg_test_cli(SCORE "--rounds 4 --hosts hosts --worker '~/my worker'", 0, NULL));
    return read_or_nothing(fixture->folder, "in-force");
}

static void test_configuration_prevails(void)
{
    static const struct {
        const char *settings;
        const char *in_force[7];
    } cases[] = {
        {"",
         {"batchmode yes", "connecttimeout 10", "serveraliveinterval 5", "controlmaster auto",
          "controlpersist 30"}},
        {"ConnectTimeout 77\nServerAliveInterval 60\nServerAliveCountMax 9\nControlPath absent\n",
         {"batchmode yes", "connecttimeout 77", "serveraliveinterval 60", "serveralivecountmax 9",
          "controlpath absent", "controlmaster false"}},
        {"BatchMode no\nServerAliveInterval 0\nControlMaster no\n",
         {"batchmode no", "connecttimeout 10", "serveraliveinterval 0", "controlmaster false"}},
        {"ControlPath none\n", {"controlmaster false", "controlpersist no"}},
    };
    g_auto(Fixture) fixture = {0};
    if (!set_up(&fixture))
        return;
    g_autofree char *worker = g_build_filename(fixture.folder, "my worker", NULL);
    g_assert_no_errno(symlink(g_getenv("COREGAUGE_CLI"), worker));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = settings_in_force(&fixture, cases[i].settings);
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        for (const char *const *wanted = cases[i].in_force; *wanted; wanted++)
            if (!g_strv_contains((const char *const *)lines, *wanted))
                g_error("With “%s”, there is no “%s”", cases[i].settings, *wanted);
    }
}

/* Its shards would take hours. */
static void test_interrupt_leaves_nothing(void)
{
    g_auto(Fixture) fixture = {0};
    if (!set_up(&fixture))
        return;
    write_hosts(&fixture, "1/SSH one\n1/:");
    g_autofree char *arguments = with_worker(
        &fixture, "duel sulker.red field/duck.red --cycles 100000000 --shard-rounds 9000 --json",
        NOTE_AND_PLAY);
    g_autoptr(GSubprocess) process = cg_test_cli_start(arguments);
    await_worker(&fixture, 2);
    g_assert_true(has_processes_left(&fixture));
    g_subprocess_send_signal(process, SIGINT);
    g_autofree char *result = NULL;
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &result, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 1);
    g_assert_true(g_regex_match_simple("\"finished\" ?: false", result, 0, 0));
}

/* With nothing else on the PATH than a link to @program, if that is not NULL. */
static void refuse_with_only(const Fixture *fixture, const char *program, const char *message)
{
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_autofree char *target = program ? g_find_program_in_path(program) : NULL;
    g_autofree char *link = g_build_filename(fixture->folder, program, NULL);
    if (program)
        g_assert_no_errno(symlink(target, link));
    g_setenv("PATH", fixture->folder, TRUE);
    g_free(cg_test_cli(SCORE "--hosts hosts", 1, message));
    g_setenv("PATH", path, TRUE);
}

static void test_what_is_missing_is_named(void)
{
    g_auto(Fixture) fixture = {0};
    if (!set_up(&fixture))
        return;
    write_hosts(&fixture, "DEAD two");
    g_free(cg_test_cli(SCORE "--hosts hosts", 1, "No host answers.\ntwo: ssh: "));
    write_hosts(&fixture, "SSH one");
    g_free(cg_test_cli(SCORE "--hosts hosts --worker ./none", 1,
                       "one: “./none” is not installed there"));
    refuse_with_only(&fixture, NULL, "takes GNU parallel");
    refuse_with_only(&fixture, "parallel", "one: “ssh” is not installed on this machine");

    g_autofree char *gone = g_build_filename(fixture.folder, "gone", NULL);
    g_assert_true(g_file_set_contents(gone, "", 0, NULL));
    g_autofree char *newer = with_worker(&fixture, SCORE, "echo coregauge-worker 1 999 AA== 0");
    g_free(cg_test_cli(newer, 1, "incompatible version of Coregauge (format 1 and engine 999"));

    write_hosts(&fixture, "# none");
    g_free(cg_test_cli(SCORE "--hosts hosts", 1, "hosts: the file names no host"));
    write_hosts(&fixture, ":\na;b");
    g_free(cg_test_cli(SCORE "--hosts hosts", 1, "hosts:2: “a;b” is not a host"));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_assert_no_errno(prctl(PR_SET_CHILD_SUBREAPER, 1));
    g_test_add_func("/hosts/worker-killed", test_a_worker_is_killed);
    for (guint i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *name = g_strconcat("/hosts/", runs[i].name, NULL);
        g_test_add_data_func(name, &runs[i], test_gives_the_local_result);
    }
    g_test_add_func("/hosts/no-shard-twice", test_no_shard_is_sent_twice);
    g_test_add_func("/hosts/configuration", test_configuration_prevails);
    g_test_add_func("/hosts/interrupt", test_interrupt_leaves_nothing);
    g_test_add_func("/hosts/missing", test_what_is_missing_is_named);
    return g_test_run();
}
