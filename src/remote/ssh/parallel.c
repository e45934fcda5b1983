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

/* Takes the answers in the whole lines that have come, and leaves the rest in @unread. A line may
 * begin with what a dying worker left unfinished. */
static void take_answers(FILE *answers, GString *unread, const GPtrArray *shards,
                         CgDispatcher *dispatcher)
{
    char chunk[CHUNK_SIZE];
    clearerr(answers);
    for (gsize size = 0; (size = fread(chunk, 1, sizeof chunk, answers)) > 0;)
        g_string_append_len(unread, chunk, (gssize)size);

    for (char *end = NULL; (end = memchr(unread->str, '\n', unread->len));) {
        gssize length = end + 1 - unread->str;
        g_autofree char *line = g_strndup(unread->str, length);
        g_string_erase(unread, 0, length);
        g_autofree char *answer = cg_envelope_find(CG_ENVELOPE_ANSWER, line);
        const CgShard *shard =
            answer ? cg_answer_take(answer, (CgShard **)shards->pdata, shards->len, NULL) : NULL;
        if (shard)
            cg_dispatcher_count_rounds(dispatcher, cg_shard_rounds(shard));
    }
}

static gboolean follow(GSubprocess *parallel, const CgConnections *connections,
                       const GPtrArray *shards, CgDispatcher *dispatcher, GError **error)
{
    g_autofree char *path = g_build_filename(connections->folder, ANSWERS_FILE, NULL);
    FILE *answers = g_fopen(path, "re");
    if (!answers)
        return cg_fail(error, CG_ERROR_FAILED, "%s: %s", path, g_strerror(errno));
    g_autoptr(GString) unread = g_string_new(NULL);
    for (gboolean running = TRUE; running;) {
        g_usleep(CG_CHILD_POLL_INTERVAL);
        running = cg_child_is_running(parallel) && !cg_dispatcher_is_stopped(dispatcher);
        take_answers(answers, unread, shards, dispatcher);
    }
    fclose(answers);
    return TRUE;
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

gboolean cg_parallel_play(CgConnections *connections, const GPtrArray *shards,
                          CgDispatcher *dispatcher, GError **error)
{
    g_autoptr(GSubprocess) parallel =
        write_inputs(connections, shards, error) ? start(connections, error) : NULL;
    if (!parallel)
        return FALSE;
    gboolean followed = follow(parallel, connections, shards, dispatcher, error);
    cg_child_end(parallel);
    if (!followed || cg_dispatcher_is_stopped(dispatcher) || judge_connections(connections, shards))
        return followed;
    g_autofree char *log = g_strstrip(cg_child_read(connections->folder, LOG_FILE));
    log[strcspn(log, "\n")] = '\0';
    g_autofree char *words = cg_text_printable(log);
    return cg_fail(error, CG_ERROR_FAILED,
                   _("“parallel” ran no shard. Is it GNU parallel? It said: %s"), words);
}
