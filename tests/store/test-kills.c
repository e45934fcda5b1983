/* Kills the command line at random moments. Each file must then hold its old or its new contents,
 * the store must be whole, and the next run must end as an uninterrupted one does.
 * "-m thorough" makes 200 kills. */
#include "fixture.h"
#include "store/cache.h"
#include "store/hills.h"
#include "store/history.h"
#include "store/versions.h"
#include "support/command.h"
#include "support/support.h"

#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <unistd.h>

#define OLD_TEXT "; what the file held\n"
#define OPPONENTS " --vs clear.red --vs duck.red --seed 3 --json"
#define QUICK OPPONENTS " --hill nano"

typedef struct {
    const char *name;
    const char *arguments;
    const char *files[3];    /* that it writes, all in out/ */
    const char *to_lengthen; /* more arguments, so that a thorough run spans several writes */
} Scenario;

static const Scenario scenarios[] = {
    {"exact", "score stone.red --exact" QUICK, {NULL}, " --core-size 8000 --cycles 20000"},
    {"matches", "score sulker.red" QUICK, {NULL}, " --cycles 8000 --rounds 20000"},
    {"restore", "history --restore stone.red@1 --output out/stone.red", {"out/stone.red"}},
    {"tune", "tune stone.red --vary step=1..20 --output out/best.red" QUICK, {"out/best.red"}},
    {"reports",
     "compare stone.red clear.red --report out/a.md --chart out/a.png" QUICK,
     {"out/a.md", "out/a.png"}},
};

/* A moment in a run, as a time since its start or a count of its changes to the disk. */
typedef struct {
    gint64 time;
    guint changes;
} Moment;

typedef struct {
    const Scenario *scenario;
    char *arguments;
    char *out; /* the folder */

    /* From an uninterrupted run. */
    char *output;
    GPtrArray *contents; /* GBytes, for each file */
} Setting;

static GBytes *read_file(const char *relative)
{
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), relative, NULL);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

/* The history stays, so that each kill also has that of earlier ones to spoil. */
static void reset(const Setting *context)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_assert_true(cg_store_prune_cache(store, 0, NULL));
    for (const char *const *file = context->scenario->files; *file; file++)
        g_free(cg_test_write_file(*file, OLD_TEXT));
}

static guint count_changes(int watch)
{
    struct inotify_event event;
    char buffer[sizeof event + NAME_MAX + 1];
    guint count = 0;
    gssize size =
        poll(&(struct pollfd){watch, POLLIN}, 1, 1) > 0 ? read(watch, buffer, sizeof buffer) : 0;
    for (gssize at = 0; at < size; at += (gssize)(sizeof event + event.len), count++)
        memcpy(&event, buffer + at, sizeof event);
    return count;
}

/* Kills it at the first of the limits in @moment, which then says how far it came. Returns FALSE if
 * it ended before. The changes are those to @folder. */
static gboolean run_until(const Setting *context, const char *folder, Moment *moment)
{
    int watch = inotify_init1(IN_CLOEXEC);
    g_assert_no_errno(inotify_add_watch(watch, folder, IN_CREATE | IN_MODIFY | IN_MOVED_TO));
    gint64 start = g_get_monotonic_time();
    g_autoptr(GSubprocess) process = cg_test_cli_start(context->arguments);
    Moment now = {0};
    while (now.time < moment->time && now.changes < moment->changes &&
           g_subprocess_get_identifier(process)) {
        now.changes += count_changes(watch);
        now.time = g_get_monotonic_time() - start;
    }
    g_subprocess_force_exit(process);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    close(watch);
    *moment = now;
    g_assert_true(g_subprocess_get_successful(process) ||
                  g_subprocess_get_term_sig(process) == SIGKILL);
    return !g_subprocess_get_successful(process);
}

static void assert_files_whole(const Setting *context, gboolean may_be_old)
{
    g_autoptr(GBytes) old = g_bytes_new_static(OLD_TEXT, strlen(OLD_TEXT));
    for (guint i = 0; i < context->contents->len; i++) {
        g_autoptr(GBytes) bytes = read_file(context->scenario->files[i]);
        g_assert_true(g_bytes_equal(bytes, context->contents->pdata[i]) ||
                      (may_be_old && g_bytes_equal(bytes, old)));
    }
    guint n_visible = 0;
    g_autoptr(GDir) dir = g_dir_open(context->out, 0, NULL);
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir))
        n_visible += name[0] != '.';
    g_assert_cmpuint(n_visible, ==, context->contents->len);
}

/* Returns the number of measurements. */
static guint assert_store_whole(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(GPtrArray) entries = cg_store_list_measurements(store, 0, 0, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const CgHistoryEntry *entry = entries->pdata[i];
        g_autoptr(CgExperiment) experiment = cg_store_load_experiment(store, entry->id, NULL);
        g_autoptr(CgResult) result = cg_store_load_result(store, entry->id, NULL);
        g_assert_nonnull(experiment);
        g_assert_true(entry->title ? result && result->state == entry->state : !result);
    }
    g_autoptr(GPtrArray) files = cg_store_list_files(store, NULL);
    for (guint i = 0; i < files->len; i++) {
        const CgStoredVersion *latest = files->pdata[i];
        for (guint number = 1; number <= latest->number; number++) {
            g_autofree char *source = cg_store_load_version(store, latest->file, number, NULL);
            g_assert_nonnull(source);
        }
    }
    g_assert_null(cg_store_dup_problem(store));
    g_assert_true(cg_test_sql(store, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"));
    return entries->len;
}

static void learn_outcome(Setting *context)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autofree char *stone = cg_test_write_file("stone.red", CG_TEST_STONE(76));
    g_assert_cmpuint(cg_store_record_version(store, stone, CG_TEST_STONE(4), NULL), ==, 1);
    g_free(cg_test_write_file("clear.red", CG_TEST_CLEAR));
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_free(cg_test_write_file("sulker.red", CG_TEST_SULKER));
    g_assert_no_errno(g_mkdir_with_parents(context->out, 0700));
    context->output = cg_test_cli(context->arguments, 0, NULL);
    for (const char *const *file = context->scenario->files; *file; file++)
        g_ptr_array_add(context->contents, read_file(*file));
}

/* Writing takes little of the time, so every other kill comes at a change to @folder instead. */
static void kill_often(const Setting *context, const char *folder, guint n_kills)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(context->scenario->name));
    reset(context);
    Moment end = {G_MAXINT64, G_MAXUINT};
    g_assert_false(run_until(context, folder, &end));
    guint n_measurements = 0;
    for (guint kills = 0, tries = 0; kills < n_kills; tries++) {
        /* A run can end before its moment, and does not count then. */
        Moment moment = {G_MAXINT64, G_MAXUINT};
        if (tries % 2 == 0)
            moment.changes = 1 + (guint)(g_rand_double(rand) * end.changes);
        else
            moment.time = (gint64)(g_rand_double(rand) * (double)end.time);
        reset(context);
        kills += (guint)run_until(context, folder, &moment);
        assert_files_whole(context, TRUE);

        g_autofree char *resumed = cg_test_cli(context->arguments, 0, NULL);
        cg_test_same_output(resumed, context->output);
        assert_files_whole(context, FALSE);
        guint before = n_measurements;
        n_measurements = assert_store_whole();
        g_assert_cmpuint(n_measurements, >=, before);
    }
}

static void test_kills(gconstpointer data)
{
    const Scenario *scenario = data;
    g_autofree char *arguments =
        g_strconcat(scenario->arguments, g_test_thorough() ? scenario->to_lengthen : NULL, NULL);
    g_autofree char *out = g_build_filename(g_get_home_dir(), "out", NULL);
    g_autofree char *store = g_build_filename(g_get_user_data_dir(), "coregauge", NULL);
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Setting context = {scenario, arguments, out, .contents = contents};
    learn_outcome(&context);
    guint n_kills = g_test_thorough() ? 200 / G_N_ELEMENTS(scenarios) : 2;
    guint at_files = scenario->files[0] ? n_kills / 2 : 0;
    kill_often(&context, store, n_kills - at_files);
    if (at_files > 0)
        kill_often(&context, out, at_files);
    g_free(context.output);
}

/* Returns whether the challenger is on the hill in the place of the weakest, and takes that back.
 */
static gboolean assert_hill_before_or_after(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autoptr(CgStoredHill) hill = cg_store_load_hill(store, "h", NULL);
    const CgSource *const *warriors = (const CgSource *const *)hill->warriors.items->pdata;
    gboolean after = hill->n_changes > 0;
    g_assert_cmpuint(hill->warriors.items->len, ==, 2);
    g_assert_cmpstr(warriors[0]->text, ==, CG_TEST_DUCK);
    g_assert_cmpstr(warriors[1]->text, ==, after ? CG_TEST_CLEAR : CG_TEST_SUICIDE);
    g_assert_true(!after || cg_store_undo_hill(store, hill, NULL));
    g_assert_true(cg_store_prune_cache(store, 0, NULL));
    return after;
}

/* The kills come at changes to the store that are spread over all of a submit. */
static void test_submit(void)
{
    g_free(cg_test_write_file("clear.red", CG_TEST_CLEAR));
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_free(cg_test_write_file("suicide.red", CG_TEST_SUICIDE));
    g_free(cg_test_cli("hill create h duck.red suicide.red --size 2 --hill nano", 0, NULL));
    g_autofree char *store = g_build_filename(g_get_user_data_dir(), "coregauge", NULL);
    Setting context = {.arguments = (char *)"hill challenge h clear.red --submit --json"};
    Moment end = {G_MAXINT64, G_MAXUINT};
    g_assert_false(run_until(&context, store, &end));
    g_assert_true(assert_hill_before_or_after());
    guint n_kills = g_test_thorough() ? 200 : 12;
    for (guint i = 0; i < n_kills; i++) {
        gboolean killed =
            run_until(&context, store, &(Moment){G_MAXINT64, 1 + i * end.changes / n_kills});
        g_assert_true(assert_hill_before_or_after() || killed);
    }
    assert_store_whole();
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        g_autofree char *path = g_strconcat("/kills/", scenarios[i].name, NULL);
        g_test_add_data_func(path, &scenarios[i], test_kills);
    }
    g_test_add_func("/kills/submit", test_submit);
    return g_test_run();
}
