#include "remote/ssh/parallel.h"

#include "base/error.h"
#include "base/text.h"
#include "remote/answer.h"
#include "remote/envelope.h"
#include "remote/ssh/child.h"
#include "remote/ssh/login.h"
#include "remote/worker-path.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>

#define SHARDS_FILE "shards"
#define HOSTS_FILE "hosts"
#define ANSWERS_FILE "answers"
#define JOBS_FILE "jobs"
#define LOG_FILE "parallel.log"
#define CHUNK_SIZE 16384

/* The job log's columns. */
enum {
    JOB_NUMBER,
    JOB_HOST,
    JOB_START,
    JOB_SECONDS,
    N_JOB_COLUMNS
};

/* To start a job, and to kill and log one that takes too long. */
#define PARALLEL_SECONDS 5

/* A host is known to parallel as NUMBER-THREADS. The program's quoted name travels in a variable,
 * where parallel takes none of it for syntax. */
#define WORKER_COMMAND                                                                             \
    "eval exec \"$COREGAUGE_WORKER\" worker --threads \"${PARALLEL_SSHLOGIN#*-}\""

struct CgParallel {
    CgConnections *connections;
    const GPtrArray *shards;
    GSubprocess *process;
    FILE *answers;
    GString *unread; /* the start of a line that has not come whole */
    double time_limit;
    gint64 last_news; /* the time of the start, or of the latest answer */
};

gboolean cg_parallel_check(GError **error)
{
    g_autofree char *path = g_find_program_in_path("parallel");
    return path || cg_fail(error, CG_ERROR_FAILED,
                           _("Playing on other hosts takes GNU parallel, which is not installed on "
                             "this machine. Its package is usually called “parallel”."));
}

static gboolean write_scratch(const CgConnections *connections, const char *name,
                              const GString *text, GError **error)
{
    g_autofree char *path = g_build_filename(connections->folder, name, NULL);
    /* GLib 2.74 does not shorten a file that it overwrites in place. */
    g_unlink(path);
    return g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_NONE,
                                    0600, error);
}

static gboolean write_inputs(const CgConnections *connections, const GPtrArray *shards,
                             GError **error)
{
    g_autoptr(GString) hosts = g_string_new(NULL);
    for (guint i = 0; i < connections->count; i++) {
        const CgConnection *connection = &connections->items[i];
        if (connection->n_workers > 0)
            g_string_append_printf(hosts, "%u/%u-%u\n", connection->n_workers, i,
                                   connection->n_threads);
    }
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < shards->len; i++) {
        g_autofree char *line = cg_shard_write(g_ptr_array_index(shards, i));
        g_string_append(lines, line);
    }
    g_autoptr(GString) nothing = g_string_new(NULL);
    return write_scratch(connections, HOSTS_FILE, hosts, error) &&
           write_scratch(connections, SHARDS_FILE, lines, error) &&
           write_scratch(connections, JOBS_FILE, nothing, error);
}

static GSubprocess *start(const CgConnections *connections, double time_limit, GError **error)
{
    g_autofree char *timeout = g_strdup_printf("--timeout=%.0f", time_limit);
    g_autofree char *program = cg_worker_path_quote(connections->program);
    const char *const argv[] = {
        "parallel",
        "--plain",
        "--pipe",
        "--max-replace-args=1",
        "--ssh=/bin/sh " CG_LOGIN_SCRIPT,
        "--sshloginfile=./" HOSTS_FILE,
        "--joblog=" JOBS_FILE,
        "--env=COREGAUGE_WORKER",
        timeout,
        WORKER_COMMAND,
        NULL,
    };
    const char *const variables[] = {"COREGAUGE_WORKER", program, "PARALLEL_SHELL", "/bin/sh",
                                     NULL};
    return cg_child_start(argv, variables,
                          (CgChildFiles){connections->folder, SHARDS_FILE, ANSWERS_FILE, LOG_FILE},
                          error);
}

CgParallel *cg_parallel_start(CgConnections *connections, const GPtrArray *shards,
                              double time_limit, GError **error)
{
    time_limit = ceil(time_limit);
    GSubprocess *process =
        write_inputs(connections, shards, error) ? start(connections, time_limit, error) : NULL;
    if (!process)
        return NULL;
    g_autofree char *path = g_build_filename(connections->folder, ANSWERS_FILE, NULL);
    g_autoptr(CgParallel) parallel = g_new(CgParallel, 1);
    *parallel = (CgParallel){connections, shards,
                             process,     .unread = g_string_new(NULL),
                             time_limit,  g_get_monotonic_time()};
    parallel->answers = g_fopen(path, "re");
    if (parallel->answers)
        return g_steal_pointer(&parallel);
    cg_fail(error, CG_ERROR_FAILED, "%s: %s", path, g_strerror(errno));
    return NULL;
}

void cg_parallel_free(CgParallel *parallel)
{
    cg_child_end(parallel->process);
    g_object_unref(parallel->process);
    g_clear_pointer(&parallel->answers, fclose);
    g_string_free(parallel->unread, TRUE);
    g_free(parallel);
}

/* A line may begin with what a dying worker left unfinished. */
gboolean cg_parallel_poll(CgParallel *parallel, CgPlayControl *control)
{
    g_usleep(CG_CHILD_POLL_INTERVAL);
    gboolean ended = !cg_child_is_running(parallel->process);
    GString *unread = parallel->unread;
    char chunk[CHUNK_SIZE];
    clearerr(parallel->answers);
    for (gsize size = 0; (size = fread(chunk, 1, sizeof chunk, parallel->answers)) > 0;)
        g_string_append_len(unread, chunk, (gssize)size);

    CgShard *const *shards = (CgShard **)parallel->shards->pdata;
    for (char *end = NULL; (end = memchr(unread->str, '\n', unread->len));) {
        gssize length = end + 1 - unread->str;
        g_autofree char *line = g_strndup(unread->str, length);
        g_string_erase(unread, 0, length);
        g_autofree char *answer = cg_envelope_find(CG_ENVELOPE_ANSWER, line);
        const CgShard *shard =
            answer ? cg_answer_take(answer, shards, parallel->shards->len, NULL) : NULL;
        if (!shard)
            continue;
        control->rounds_played += cg_shard_rounds(shard);
        parallel->last_news = g_get_monotonic_time();
    }
    /* Where every worker hangs, parallel would wait out the limit for shard after shard. Its own
     * --halt never ends under --pipe. */
    double silence = (double)(g_get_monotonic_time() - parallel->last_news) / G_TIME_SPAN_SECOND;
    if (!ended && silence > parallel->time_limit + PARALLEL_SECONDS)
        cg_child_end(parallel->process);
    return ended;
}

/* What a host did in one run. */
typedef struct {
    gboolean played;
    gboolean lost;
    gboolean hung;
} Record;

static void read_job(const CgParallel *parallel, const char *line, Record *records)
{
    g_auto(GStrv) columns = g_strsplit(line, "\t", N_JOB_COLUMNS);
    if (g_strv_length(columns) < N_JOB_COLUMNS)
        return;
    guint64 job = g_ascii_strtoull(columns[JOB_NUMBER], NULL, 10);
    guint64 host = g_ascii_strtoull(columns[JOB_HOST], NULL, 10);
    if (job < 1 || job > parallel->shards->len || host >= parallel->connections->count)
        return;
    records[host].played = TRUE;
    if (cg_shard_is_answered(g_ptr_array_index(parallel->shards, job - 1)))
        return;
    records[host].lost = TRUE;
    records[host].hung |= g_ascii_strtod(columns[JOB_SECONDS], NULL) >= parallel->time_limit;
}

/* FALSE if the job log has no job. */
static gboolean judge_connections(const CgParallel *parallel)
{
    CgConnections *connections = parallel->connections;
    g_autofree char *log = cg_child_read(connections->folder, JOBS_FILE);
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    g_autofree Record *records = g_new0(Record, connections->count);
    for (char **line = lines; *line; line++)
        read_job(parallel, *line, records);
    gboolean any = FALSE;
    for (guint i = 0; i < connections->count; i++) {
        CgConnection *connection = &connections->items[i];
        if (!records[i].played)
            continue;
        any = TRUE;
        connection->failures = records[i].lost ? connection->failures + 1 : 0;
        connection->hung = records[i].hung;
    }
    return any;
}

gboolean cg_parallel_judge(CgParallel *parallel, GError **error)
{
    CgConnections *connections = parallel->connections;
    if (judge_connections(parallel))
        return TRUE;
    g_autofree char *log = g_strstrip(cg_child_read(connections->folder, LOG_FILE));
    log[strcspn(log, "\n")] = '\0';
    g_autofree char *words = cg_text_printable(log);
    return cg_fail(error, CG_ERROR_FAILED,
                   _("“parallel” ran no shard. Is it GNU parallel? It said: %s"), words);
}
