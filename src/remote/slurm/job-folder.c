#include "remote/slurm/job-folder.h"

#include "base/error.h"
#include "base/files.h"
#include "remote/answer.h"
#include "remote/slurm/job-script.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define EXPERIMENT_FILE "experiment.json"
#define SETTINGS_FILE "settings.ini"
#define SCRIPT_FILE "job.sh"
#define GROUP "Job array"

#define MAX_TRIES 3
#define FAILURES_DESCRIBED 5
#define LINES_QUOTED 3

static CgJobFolder *new_folder(const char *path)
{
    CgJobFolder *folder = g_new0(CgJobFolder, 1);
    folder->path = g_strdup(path);
    folder->wanted = g_array_new(FALSE, FALSE, sizeof(guint32));
    return folder;
}

void cg_job_folder_free(CgJobFolder *folder)
{
    g_clear_pointer(&folder->experiment, g_bytes_unref);
    g_array_unref(folder->wanted);
    g_free(folder->program);
    g_free(folder->path);
    g_free(folder);
}

static char *path_in(const CgJobFolder *folder, const char *name)
{
    return g_build_filename(folder->path, name, NULL);
}

static char *shard_path(const CgJobFolder *folder, guint32 number)
{
    g_autofree char *name = g_strdup_printf(CG_SHARD_FILE("%u"), number);
    return path_in(folder, name);
}

static char *answer_path(const CgJobFolder *folder, guint32 number)
{
    g_autofree char *name = g_strdup_printf(CG_ANSWER_FILE("%u"), number);
    return path_in(folder, name);
}

static char *tasks_path(const CgJobFolder *folder, guint32 number)
{
    g_autofree char *name = g_strdup_printf(CG_TASKS_FILE("%u"), number);
    return path_in(folder, name);
}

char *cg_job_folder_experiment_path(const CgJobFolder *folder)
{
    return path_in(folder, EXPERIMENT_FILE);
}

char *cg_job_folder_script_path(const CgJobFolder *folder)
{
    return path_in(folder, SCRIPT_FILE);
}

CgJobFolder *cg_job_folder_new(const char *path, const char *experiment, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    if (!*path || (dir ? g_dir_read_name(dir) != NULL : g_file_test(path, G_FILE_TEST_EXISTS))) {
        cg_fail(error, CG_ERROR_INPUT,
                _("%s: a job array needs a new or empty folder. To carry on with an earlier one, "
                  "use “coregauge-cli merge”."),
                path);
        return NULL;
    }
    CgJobFolder *folder = new_folder(path);
    char *self = g_file_read_link("/proc/self/exe", NULL);
    folder->program = self ? self : g_strdup("coregauge-cli");
    folder->experiment = g_bytes_new(experiment, strlen(experiment));
    folder->shard_rounds = CG_ARRAY_SHARD_ROUNDS;
    return folder;
}

/* The program's path is stored as in a URL, since it need not be UTF-8. */
static gboolean read_settings(CgJobFolder *folder, const char *path, GError **error)
{
    g_autoptr(GKeyFile) settings = g_key_file_new();
    if (!g_key_file_load_from_file(settings, path, G_KEY_FILE_NONE, error))
        return FALSE;
    g_autofree char *program = g_key_file_get_string(settings, GROUP, "worker", NULL);
    guint64 rounds = g_key_file_get_uint64(settings, GROUP, "shard-rounds", NULL);
    folder->program = g_uri_unescape_string(program, NULL);
    folder->shard_rounds = (guint32)rounds;
    folder->no_cache = g_key_file_get_boolean(settings, GROUP, "no-cache", NULL);
    return (folder->program && rounds >= 1 && rounds <= G_MAXUINT32) ||
           cg_fail(error, CG_ERROR_INPUT, _("“worker” or “shard-rounds” is missing or wrong"));
}

static char *settings_text(const CgJobFolder *folder)
{
    g_autoptr(GKeyFile) settings = g_key_file_new();
    g_autofree char *program = g_uri_escape_string(folder->program, "/", TRUE);
    g_key_file_set_string(settings, GROUP, "worker", program);
    g_key_file_set_uint64(settings, GROUP, "shard-rounds", folder->shard_rounds);
    g_key_file_set_boolean(settings, GROUP, "no-cache", folder->no_cache);
    return g_key_file_to_data(settings, NULL, NULL);
}

CgJobFolder *cg_job_folder_open(const char *path, GError **error)
{
    g_autoptr(CgJobFolder) folder = new_folder(path);
    g_autofree char *experiment = path_in(folder, EXPERIMENT_FILE);
    g_autofree char *settings = path_in(folder, SETTINGS_FILE);
    g_autofree char *json = NULL;
    gsize length = 0;
    if (!g_file_test(experiment, G_FILE_TEST_EXISTS)) {
        cg_fail(error, CG_ERROR_INPUT, _("%s: this is no folder that --slurm has written"), path);
        return NULL;
    }
    if (!g_file_get_contents(experiment, &json, &length, error))
        return NULL;
    folder->experiment = g_bytes_new_take(g_steal_pointer(&json), length);
    if (read_settings(folder, settings, error))
        return g_steal_pointer(&folder);
    g_prefix_error(error, "%s: ", settings);
    return NULL;
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    guint32 first = *(const guint32 *)a;
    guint32 second = *(const guint32 *)b;
    return (first > second) - (first < second);
}

/* Any other file is none of ours. */
static GArray *list_shards(const CgJobFolder *folder)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autofree char *path = path_in(folder, CG_SHARDS_FOLDER);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        guint32 number = (guint32)g_ascii_strtoull(name, NULL, 10) & G_MAXINT32;
        g_autofree char *ours = shard_path(folder, number);
        if (g_str_equal(strrchr(ours, G_DIR_SEPARATOR) + 1, name))
            g_array_append_val(numbers, number);
    }
    g_array_sort(numbers, compare_numbers);
    return numbers;
}

/* Such as "1-4, 7". */
static char *describe_numbers(const GArray *numbers)
{
    GString *text = g_string_new(NULL);
    const guint32 *at = (const guint32 *)numbers->data;
    for (guint first = 0, last = 0; first < numbers->len; first = ++last) {
        while (last + 1 < numbers->len && at[last + 1] == at[last] + 1)
            last++;
        g_string_append_printf(text, "%s%u", first > 0 ? ", " : "", at[first]);
        if (last > first)
            g_string_append_printf(text, "-%u", at[last]);
    }
    return g_string_free(text, FALSE);
}

typedef struct {
    CgJobFolder *folder;
    CgAnswers *answers;
    GPtrArray *faults;
    GArray *missing;
} Collection;

static void collect_answer(Collection *collection, CgShard *shard, guint32 number)
{
    g_autofree char *path = answer_path(collection->folder, number);
    g_autofree char *text = NULL;
    g_autoptr(GError) fault = NULL;
    if (g_file_get_contents(path, &text, NULL, &fault) && cg_answer_take(text, &shard, 1, &fault)) {
        cg_answers_add(collection->answers, shard);
        collection->folder->answered_rounds += cg_shard_rounds(shard);
        return;
    }
    if (g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        g_array_append_val(collection->missing, number);
    else
        g_ptr_array_add(collection->faults,
                        g_strdup_printf(_("%s is not counted: %s."), path, fault->message));
    g_array_append_val(collection->folder->wanted, number);
    collection->folder->wanted_rounds += cg_shard_rounds(shard);
}

static gboolean collect_shard(Collection *collection, guint32 number, GError **error)
{
    g_autofree char *path = shard_path(collection->folder, number);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return FALSE;
    g_autoptr(GError) fault = NULL;
    g_autoptr(CgShard) shard = cg_shard_read(text, &fault);
    collection->folder->last_number = number;
    if (shard) {
        collect_answer(collection, shard, number);
        return TRUE;
    }
    g_ptr_array_add(collection->faults,
                    g_strdup_printf(_("%s is discarded, and its rounds are asked for again: %s."),
                                    path, fault->message));
    return g_unlink(path) == 0 ||
           cg_fail(error, CG_ERROR_FAILED, "%s: %s", path, g_strerror(errno));
}

GPtrArray *cg_job_folder_collect(CgJobFolder *folder, CgAnswers *answers, GError **error)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) missing = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) numbers = list_shards(folder);
    Collection collection = {folder, answers, faults, missing};
    for (guint i = 0; i < numbers->len; i++)
        if (!collect_shard(&collection, g_array_index(numbers, guint32, i), error))
            return NULL;
    g_autofree char *list = describe_numbers(missing);
    g_autofree char *logs = path_in(folder, CG_LOGS_FOLDER);
    if (missing->len > 0)
        g_ptr_array_add(
            faults, g_strdup_printf(ngettext("Shard %s has no answer. If it has run, see %s.",
                                             "Shards %s have no answer. If they have run, see %s.",
                                             missing->len),
                                    list, logs));
    return g_steal_pointer(&faults);
}

/* None if there is no such file. */
static GStrv read_lines(const char *path)
{
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return g_strsplit(text ? g_strstrip(text) : "", "\n", -1);
}

static void describe_failure(const CgJobFolder *folder, guint32 number, const char *task,
                             GString *text)
{
    g_autofree char *name = g_strdup_printf(CG_LOG_FILE("%u"), number);
    g_autofree char *log = path_in(folder, name);
    g_auto(GStrv) lines = read_lines(log);
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("Shard %u was last task %s, whose log is %s"), number, task,
                           log);
    guint n_lines = g_strv_length(lines);
    for (guint i = n_lines - MIN(n_lines, LINES_QUOTED); i < n_lines; i++)
        g_string_append_printf(text, "\n  %.300s", lines[i]);
}

gboolean cg_job_folder_check_tries(const CgJobFolder *folder, GError **error)
{
    g_autoptr(GArray) failing = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GString) details = g_string_new(NULL);
    for (guint i = 0; i < folder->wanted->len; i++) {
        guint32 number = g_array_index(folder->wanted, guint32, i);
        g_autofree char *path = tasks_path(folder, number);
        g_auto(GStrv) tasks = read_lines(path);
        guint n_tries = g_strv_length(tasks);
        if (n_tries < MAX_TRIES)
            continue;
        if (failing->len < FAILURES_DESCRIBED)
            describe_failure(folder, number, tasks[n_tries - 1], details);
        g_array_append_val(failing, number);
        g_unlink(path);
    }
    g_autofree char *list = describe_numbers(failing);
    return failing->len == 0 ||
           cg_fail(
               error, CG_ERROR_FAILED,
               /* Translators: the last %s is further lines, on each shard. */
               ngettext(
                   "Shard %s has no answer after %d tries. Mend the cause, then submit it again.%s",
                   "Shards %s have no answer after %d tries. Mend the cause, then submit them "
                   "again.%s",
                   failing->len),
               list, MAX_TRIES, details->str);
}

static gboolean write_text(const char *path, const char *text, GError **error)
{
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return cg_fail(error, CG_ERROR_FAILED, "%s: %s", parent, g_strerror(errno));
    return cg_file_replace(path, text, strlen(text), error);
}

/* The experiment comes last, as the sign that the folder can be opened. */
static gboolean write_experiment(const CgJobFolder *folder, GError **error)
{
    g_autofree char *experiment_path = path_in(folder, EXPERIMENT_FILE);
    if (g_file_test(experiment_path, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autofree char *settings_path = path_in(folder, SETTINGS_FILE);
    g_autofree char *settings = settings_text(folder);
    gsize length = 0;
    const char *json = g_bytes_get_data(folder->experiment, &length);
    return write_text(settings_path, settings, error) &&
           cg_file_replace(experiment_path, json, length, error);
}

gboolean cg_job_folder_add_batch(CgJobFolder *folder, const CgJob *jobs, guint n_jobs,
                                 GError **error)
{
    if (!write_experiment(folder, error))
        return FALSE;
    guint64 count = (cg_jobs_rounds(jobs, n_jobs) - 1) / folder->shard_rounds + 1;
    g_autoptr(GPtrArray) shards =
        cg_shards_deal(jobs, n_jobs, MIN(count, CG_MAX_ARRAY_TASKS), folder->last_number + 1);
    for (guint i = 0; i < shards->len; i++) {
        CgShard *shard = g_ptr_array_index(shards, i);
        g_autofree char *path = shard_path(folder, shard->number);
        g_autofree char *stale = answer_path(folder, shard->number);
        g_autofree char *stale_tasks = tasks_path(folder, shard->number);
        g_autofree char *line = cg_shard_write(shard);
        g_unlink(stale); /* those of a discarded shard with this number */
        g_unlink(stale_tasks);
        if (!write_text(path, line, error))
            return FALSE;
        folder->last_number = shard->number;
        folder->wanted_rounds += cg_shard_rounds(shard);
        g_array_append_val(folder->wanted, shard->number);
    }
    return TRUE;
}

gboolean cg_job_folder_save(const CgJobFolder *folder, GError **error)
{
    g_autofree char *path = cg_job_folder_script_path(folder);
    if (!write_experiment(folder, error))
        return FALSE;
    if (folder->wanted->len == 0) {
        g_unlink(path);
        return TRUE;
    }
    g_autofree char *absolute = g_canonicalize_filename(folder->path, NULL);
    g_autofree char *script =
        cg_job_script(absolute, folder->program, (guint32 *)folder->wanted->data,
                      MIN(folder->wanted->len, CG_MAX_ARRAY_TASKS));
    return write_text(path, script, error);
}
