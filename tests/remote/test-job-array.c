/* --slurm and merge, with the job script run as Slurm runs it: once for each task number. */
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#include <glib/gstdio.h>

#define QUICK " --hill tiny --cycles 200 --seed 5 "
#define FOLDER "it's $(a) %j `b`"
#define QUOTED "'it'\\''s $(a) %j `b`'"
#define WAITING 3

static void write_warriors(void)
{
    g_free(cg_test_write_file("stone.red", CG_TEST_STONE(76)));
    g_free(cg_test_write_file("sulker.red", CG_TEST_SULKER));
    g_free(cg_test_write_file("field/clear.red", CG_TEST_CLEAR));
    g_free(cg_test_write_file("field/duck.red", CG_TEST_DUCK));
    g_free(cg_test_write_file("field/stone.red", CG_TEST_STONE(28)));
}

static char *in_home(const char *relative)
{
    return g_build_filename(g_get_home_dir(), relative, NULL);
}

/* Runs every task of the script in @folder from elsewhere, and returns how many there are. */
static guint run_array(const char *folder, gboolean name_folder)
{
    g_autofree char *relative = g_build_filename(folder, "job.sh", NULL);
    g_autofree char *script = cg_test_read_file(relative);
    g_autofree char *path = in_home(relative);
    g_autofree char *argument = name_folder ? in_home(folder) : NULL;
    const char *array = "\n#SBATCH --array=1-";
    guint n_tasks = (guint)g_ascii_strtoull(strstr(script, array) + strlen(array), NULL, 10);
    for (guint task = n_tasks; task >= 1; task--) {
        g_autofree char *id = g_strdup_printf("%u", task);
        g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(0);
        g_subprocess_launcher_setenv(launcher, "SLURM_ARRAY_TASK_ID", id, TRUE);
        g_subprocess_launcher_set_cwd(launcher, "/");
        g_autoptr(GSubprocess) process =
            g_subprocess_launcher_spawn(launcher, NULL, "/bin/sh", path, argument, NULL);
        g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
    }
    return n_tasks;
}

static char *play_locally(const char *experiment)
{
    g_autofree char *arguments = g_strconcat(experiment, QUICK "--no-cache --json", NULL);
    return cg_test_cli(arguments, 0, NULL);
}

static void begin(const char *experiment, const char *options, const char *message)
{
    g_autofree char *arguments =
        g_strconcat(experiment, QUICK "--slurm " QUOTED " ", options, NULL);
    g_free(cg_test_cli(arguments, 0, message));
}

typedef struct {
    const char *experiment;
    const char *options;
    guint least_arrays;
    guint most_arrays;
} Journey;

static void test_merges_to_the_local_result(gconstpointer data)
{
    const Journey *journey = data;
    write_warriors();
    begin(journey->experiment, journey->options, "sbatch --wait ");
    guint arrays = 0;
    g_autofree char *merged = NULL;
    for (int status = WAITING; status == WAITING; arrays++) {
        g_assert_cmpuint(arrays, <, journey->most_arrays);
        run_array(FOLDER, FALSE);
        g_autoptr(GSubprocess) merge = cg_test_cli_start("merge --json " QUOTED);
        g_autofree char *said = NULL;
        g_free(merged);
        g_assert_true(g_subprocess_communicate_utf8(merge, NULL, NULL, &merged, &said, NULL));
        status = g_subprocess_get_exit_status(merge);
        g_assert_true(status == 0 ? !*said : status == WAITING && strstr(said, "sbatch"));
    }
    g_assert_cmpuint(arrays, >=, journey->least_arrays);
    g_autofree char *local = play_locally(journey->experiment);
    cg_test_same_output(merged, local);
}

static void replace_file(const char *relative, const char *contents)
{
    g_free(cg_test_write_file(relative, contents));
}

static void test_faults_are_named_and_played_again(void)
{
    const char *experiment = "score stone.red --vs field --rounds 700";
    write_warriors();
    begin(experiment, "--shard-rounds 300 --no-cache", "7 shards with 2100 rounds");
    g_free(cg_test_cli("merge " QUOTED, WAITING, "Shards 1-7 have no answer"));
    g_assert_cmpuint(run_array(FOLDER, FALSE), ==, 7);

    g_autofree char *first = cg_test_read_file(FOLDER "/answers/1.answer");
    g_autofree char *missing = in_home(FOLDER "/answers/2.answer");
    g_assert_no_errno(g_unlink(missing));
    replace_file(FOLDER "/answers/3.answer", first);
    g_autofree char *cut = cg_test_read_file(FOLDER "/answers/4.answer");
    cut[100] = '\0';
    replace_file(FOLDER "/answers/4.answer", cut);
    g_autofree char *foreign = cg_test_read_file(FOLDER "/answers/5.answer");
    foreign[strlen("coregauge-answer 1 ")] = '0';
    replace_file(FOLDER "/answers/5.answer", foreign);
    replace_file(FOLDER "/shards/7.shard", "coregauge-shard 1");

    static const char *const said[] = {
        "7.shard is discarded, and its rounds are asked for again: it is cut short",
        "Shard 2 has no answer",
        "3.answer is not counted: it answers another shard",
        "4.answer is not counted: it is cut short",
        "5.answer is not counted: it comes from an incompatible version",
    };
    for (guint i = 0; i < G_N_ELEMENTS(said); i++)
        g_free(cg_test_cli("merge " QUOTED, WAITING, said[i]));
    g_assert_cmpuint(run_array(FOLDER, FALSE), ==, 4);
    g_free(cg_test_cli("merge " QUOTED, WAITING, "1 shard with"));

    g_autofree char *from = in_home(FOLDER);
    g_autofree char *to = in_home("moved");
    g_assert_no_errno(g_rename(from, to));
    g_assert_cmpuint(run_array("moved", TRUE), ==, 1);
    g_autofree char *merged = cg_test_cli("merge moved --json", 0, NULL);
    g_autofree char *local = play_locally(experiment);
    cg_test_same_output(merged, local);
}

/* Each of the 6 pairings has 1,522 cases, though both of its warriors ask for them. */
static void test_the_store_takes_part(void)
{
    const char *experiment = "rank stone.red field --exact";
    write_warriors();
    g_free(cg_test_cli("score stone.red --vs field/duck.red --exact" QUICK, 0, NULL));
    begin(experiment, "--shard-rounds 4000", "2 shards with 7610 rounds");
    run_array(FOLDER, FALSE);
    g_autofree char *text = cg_test_cli("merge " QUOTED, 0, NULL);
    g_assert_nonnull(strstr(text, "coregauge-cli history 2\n"));
    g_autofree char *kept = cg_test_cli("history 2 --json", 0, NULL);
    g_autofree char *local = play_locally(experiment);
    cg_test_same_output(kept, local);
    g_free(
        cg_test_cli("history 2 --rerun --slurm again --shard-rounds 1", 0, "No rounds are left"));
}

/* Writes the folder "run" with two shards, for a worker in the home folder that runs @script. */
static void begin_with_worker(const char *script)
{
    write_warriors();
    g_autofree char *text =
        g_strconcat("#!/bin/sh\n", script, "\nexec coregauge-cli \"$@\"\n", NULL);
    g_autofree char *worker = cg_test_write_file("it's $a", text);
    g_assert_no_errno(g_chmod(worker, 0700));
    g_free(
        cg_test_cli("score stone.red --vs field --rounds 200 --shard-rounds 300 --slurm run" QUICK
                    "--worker \"~/it's \\$a\"",
                    0, "2 shards"));
}

/* Runs @script with the stand-in for sbatch, and returns its output. */
static char *on_cluster(const char *script, int status, const char *message)
{
    g_autofree char *folder = g_shell_quote(TEST_FOLDER);
    g_autofree char *whole = g_strdup_printf("set +e; PATH=%s:$PATH\n%s", folder, script);
    return cg_test_shell(whole, status, message);
}

/* Runs the manual's loop after @setting, and returns the number of job arrays that it submits. */
static guint run_loop(const char *setting, const char *message)
{
    g_autofree char *manual = NULL;
    g_assert_true(
        g_file_get_contents(TEST_FOLDER "/../../docs/many-machines.md", &manual, NULL, NULL));
    const char *loop = g_strrstr(manual, "```sh\n") + strlen("```sh\n");
    g_autofree char *script = g_strdup_printf(
        ": >submissions\n%s\n"
        "sbatch() { [ $(wc -l <submissions) -lt 9 ] || exit 9; command sbatch \"$@\"; }\n"
        "{\n%.*s} >result; wc -l <submissions",
        setting, (int)(strstr(loop, "```") - loop), loop);
    g_autofree char *count = on_cluster(script, 0, message);
    return (guint)g_ascii_strtoull(count, NULL, 10);
}

static void test_a_task_always_fails(void)
{
    begin_with_worker("[ -e ~/mended ] || [ \"$(cksum)\" != \"$(cksum <shards/2.shard)\" ] ||\n"
                      "{ echo 'Out of memory' >&2; exit 1; }\n"
                      "[ -e ~/mended ] || exec <shards/1.shard");
    g_assert_cmpuint(
        run_loop("", "Shard 2 was last task 103_1, whose log is run/logs/2.log\n  Out of memory\n"),
        ==, 3);
    g_assert_cmpuint(run_loop("touch mended", NULL), ==, 1);
    g_free(on_cluster("grep -q 'history 1' result", 0, NULL));
}

static void test_no_task_starts(void)
{
    begin_with_worker("");
    g_free(on_cluster("touch run/logs", 0, NULL));
    g_assert_cmpuint(run_loop("", "Shards 1-2 have no answer"), ==, 5);
}

static void test_slurm_is_heard(void)
{
    begin_with_worker("[ $SLURM_ARRAY_TASK_ID = 1 ] || { touch ~/hanging; exec sleep 600; }");
    g_autofree char *files = on_cluster("TIME_LIMIT=2 sbatch --wait run/job.sh\n"
                                        "grep -l 'DUE TO TIME LIMIT' run/logs/*\n"
                                        "echo *.out run/answers/*",
                                        0, NULL);
    g_assert_cmpstr(files, ==, "run/logs/2.log\ncoregauge-101_2.out run/answers/1.answer\n");
}

static void test_threads_and_home(void)
{
    begin_with_worker("echo \"$3\" >>~/threads");
    g_autofree char *threads = on_cluster("export SLURM_CPUS_ON_NODE=3; sbatch --wait run/job.sh\n"
                                          "SLURM_CPUS_PER_TASK=2 sbatch --wait run/job.sh\n"
                                          "cat threads",
                                          0, NULL);
    g_assert_cmpstr(threads, ==, "3\n3\n2\n2\n");
}

static void test_refusals(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } refusals[] = {
        {"score stone.red --slurm field", 1, "new or empty folder"},
        {"score stone.red --slurm stone.red/run", 1, "stone.red/run: "},
        {"score stone.red --slurm run --json", 2, "no result yet"},
        {"score stone.red --slurm run --hosts hosts", 2, "not both"},
        {"score stone.red --slurm run --shard-rounds 0", 2, "shard-rounds"},
        {"score stone.red --worker cli", 2, "go with --hosts or --slurm"},
        {"tune stone.red --vs field --hill tiny --vary none=1..3 --slurm run", 1, "none"},
        {"score stone.red --slurm run --shard-timeout 9", 2, "goes with --hosts"},
        {"merge run", 1, "no folder that --slurm has written"},
        {"merge", 2, "Name one folder"},
        {"merge broken", 1, "broken/experiment.json: "},
        {"history --slurm run", 2, "go with --rerun"},
        {"worker stone.red", 2, "too many arguments"},
    };
    write_warriors();
    g_free(cg_test_cli("score stone.red --vs field --hill tiny --slurm broken", 0, "merge broken"));
    replace_file("broken/experiment.json", "{");
    for (guint i = 0; i < G_N_ELEMENTS(refusals); i++)
        g_free(cg_test_cli(refusals[i].arguments, refusals[i].status, refusals[i].message));
}

int main(int argc, char **argv)
{
    static const Journey journeys[] = {
        {"noise stone.red --vs field", "--shard-rounds 2000", 1, 1},
        {"duel stone.red field/clear.red --rounds 300", "--shard-rounds 100 --no-cache", 1, 1},
        {"score sulker.red --vs field/duck.red", "--shard-rounds 3000 --no-cache", 1, 1},
        {"compare stone.red field/stone.red --vs field --margin 0.5", "--shard-rounds 300", 2, 4},
        {"tune stone.red --vs field/duck.red --vary step=4..120:4", "--shard-rounds 9000", 2, 8},
    };
    cg_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(journeys); i++) {
        const char *experiment = journeys[i].experiment;
        g_autofree char *name =
            g_strdup_printf("/job-array/%.*s", (int)strcspn(experiment, " "), experiment);
        g_test_add_data_func(name, &journeys[i], test_merges_to_the_local_result);
    }
    g_test_add_func("/job-array/faults", test_faults_are_named_and_played_again);
    g_test_add_func("/job-array/store", test_the_store_takes_part);
    g_test_add_func("/job-array/always-fails", test_a_task_always_fails);
    g_test_add_func("/job-array/never-starts", test_no_task_starts);
    g_test_add_func("/job-array/slurm-is-heard", test_slurm_is_heard);
    g_test_add_func("/job-array/threads-and-home", test_threads_and_home);
    g_test_add_func("/job-array/refusals", test_refusals);
    return g_test_run();
}
