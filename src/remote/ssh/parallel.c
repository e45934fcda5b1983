#include "remote/ssh/parallel.h"

#include "base/error.h"
#include "base/text.h"
#include "remote/answer.h"
#include "remote/envelope.h"
#include "remote/ssh/child.h"
#include "remote/ssh/login.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SHARDS_FILE "shards"
#define HOSTS_FILE "hosts"
#define ANSWERS_FILE "answers"
#define JOBS_FILE "jobs"
#define LOG_FILE "parallel.log"
#define CHUNK_SIZE 16384

/* A host is known to parallel as NUMBER-THREADS. The program's name travels in a variable, where
 * neither parallel nor a shell takes any of it for syntax. */
#define WORKER_COMMAND "exec \"$COREGAUGE_WORKER\" worker --threads \"${PARALLEL_SSHLOGIN#*-}\""

struct CgParallel {
    CgConnections *connections;
    const GPtrArray *shards;
    GSubprocess *process;
    FILE *answers;
    GString *unread; /* the start of a line that has not come whole */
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

static GSubprocess *start(const CgConnections *connections, GError **error)
{
    const char *const argv[] = {
        "parallel",
        "--plain",
        "--pipe",
        "--max-replace-args=1",
        "--ssh=/bin/sh " CG_LOGIN_SCRIPT,
        "--sshloginfile=./" HOSTS_FILE,
        "--joblog=" JOBS_FILE,
        "--env=COREGAUGE_WORKER",
        WORKER_COMMAND,
        NULL,
    };
    const char *const variables[] = {"COREGAUGE_WORKER", connections->program, "PARALLEL_SHELL",
                                     "/bin/sh", NULL};
    return cg_child_start(argv, variables,
                          (CgChildFiles){connections->folder, SHARDS_FILE, ANSWERS_FILE, LOG_FILE},
                          error);
}

CgParallel *cg_parallel_start(CgConnections *connections, const GPtrArray *shards, GError **error)
{
    GSubprocess *process =
        write_inputs(connections, shards, error) ? start(connections, error) : NULL;
    if (!process)
        return NULL;
    g_autofree char *path = g_build_filename(connections->folder, ANSWERS_FILE, NULL);
    g_autoptr(CgParallel) parallel = g_new(CgParallel, 1);
    *parallel = (CgParallel){connections, shards, process, .unread = g_string_new(NULL)};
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
        if (shard)
            control->rounds_played += cg_shard_rounds(shard);
    }
    return ended;
}

/* A line of the job log starts with the job's number, from 1, and its host. FALSE if there is no
 * such line. */
static gboolean judge_connections(CgConnections *connections, const GPtrArray *shards)
{
    g_autofree char *log = cg_child_read(connections->folder, JOBS_FILE);
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    g_autofree guint *jobs = g_new0(guint, connections->count);
    g_autofree guint *lost = g_new0(guint, connections->count);
    gboolean any = FALSE;
    for (char **line = lines; *line; line++) {
        char *rest = NULL;
        guint64 job = g_ascii_strtoull(*line, &rest, 10);
        guint64 connection = g_ascii_strtoull(rest, NULL, 10);
        if (job < 1 || job > shards->len || connection >= connections->count)
            continue;
        any = TRUE;
        jobs[connection]++;
        lost[connection] += !cg_shard_is_answered(g_ptr_array_index(shards, job - 1));
    }
    for (guint i = 0; i < connections->count; i++)
        if (jobs[i] > 0)
            connections->items[i].failures = lost[i] > 0 ? connections->items[i].failures + 1 : 0;
    return any;
}

gboolean cg_parallel_judge(CgParallel *parallel, GError **error)
{
    CgConnections *connections = parallel->connections;
    if (judge_connections(connections, parallel->shards))
        return TRUE;
    g_autofree char *log = g_strstrip(cg_child_read(connections->folder, LOG_FILE));
    log[strcspn(log, "\n")] = '\0';
    g_autofree char *words = cg_text_printable(log);
    return cg_fail(error, CG_ERROR_FAILED,
                   _("“parallel” ran no shard. Is it GNU parallel? It said: %s"), words);
}
