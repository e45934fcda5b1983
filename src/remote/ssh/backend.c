#include "remote/ssh/backend.h"

#include "base/error.h"
#include "remote/answer.h"
#include "remote/ssh/parallel.h"

#include <glib/gi18n.h>
#include <math.h>

/* Starting a shard takes a few hundredths of a second, and starting parallel a few tenths. The live
 * result moves once for each batch. */
#define SHARD_SECONDS 4.0
#define STARTUP_SECONDS 0.4
#define SHORTEST_SHARD_SECONDS 0.1
#define SHARDS_PER_WORKER 5

/* A batch that this machine plays in this time is done before the hosts could answer. */
#define NOT_WORTH_SENDING_SECONDS 0.4
#define NOT_WORTH_SENDING_SHARDS 0.1

/* Until the pace is known, all rounds are taken to be ties at this speed. */
#define CYCLES_PER_SECOND 1e8

#define FIRST_BATCH 64
#define BATCH_GROWTH 30
#define LARGEST_BATCH (1 << 26)
#define MAX_SHARDS 10000
#define MAX_FAILURES 3

typedef struct {
    CgBackend backend;
    CgSshSettings settings;
    CgConnections *connections; /* while it is open */

    /* Rounds a second on one thread; 0 until known. */
    double pace_here;
    double pace_there;
} Ssh;

/* Takes @sentence. */
static void report(Ssh *ssh, char *sentence)
{
    if (ssh->settings.tell)
        ssh->settings.tell(sentence);
    char *earlier = ssh->backend.trouble;
    if (earlier && strstr(earlier, sentence)) {
        g_free(sentence);
        return;
    }
    ssh->backend.trouble = g_strconcat(earlier ? earlier : "", earlier ? "\n" : "", sentence, NULL);
    g_free(earlier);
    g_free(sentence);
}

static void report_dismissal(Ssh *ssh, const CgConnection *connection)
{
    /* Translators: a host, and the reason. */
    report(ssh, g_strdup_printf(_("Playing without %s: %s"), connection->host->name,
                                connection->excuse));
}

static gboolean fail_for_lack_of_hosts(const CgConnections *connections, GError **error)
{
    g_autoptr(GString) text = g_string_new(_("No host answers."));
    for (guint i = 0; i < connections->count; i++)
        g_string_append_printf(text, "\n%s: %s", connections->items[i].host->name,
                               connections->items[i].excuse);
    return cg_fail(error, CG_ERROR_FAILED, "%s", text->str);
}

static gboolean open_ssh(CgBackend *backend, CgDispatcher *dispatcher, GError **error)
{
    Ssh *ssh = (Ssh *)backend;
    if (cg_parallel_check(error))
        ssh->connections = cg_connections_new(ssh->settings.hosts, ssh->settings.program, error);
    if (!ssh->connections)
        return FALSE;
    cg_connections_call(ssh->connections, dispatcher);
    backend->n_threads = cg_connections_thread_count(ssh->connections);
    if (backend->n_threads == 0 && !cg_dispatcher_is_stopped(dispatcher))
        return fail_for_lack_of_hosts(ssh->connections, error);
    for (guint i = 0; i < ssh->connections->count; i++)
        if (ssh->connections->items[i].excuse)
            report_dismissal(ssh, &ssh->connections->items[i]);
    return TRUE;
}

static void close_ssh(CgBackend *backend)
{
    g_clear_pointer(&((Ssh *)backend)->connections, cg_connections_free);
}

/* The rounds that one worker plays in a second. A short batch understates the hosts' pace, which
 * the next one corrects. */
static double worker_pace(const Ssh *ssh)
{
    double pace = ssh->pace_there > 0 ? ssh->pace_there : ssh->pace_here;
    return pace * ssh->backend.n_threads / MAX(cg_connections_worker_count(ssh->connections), 1);
}

static double shard_rounds(const Ssh *ssh)
{
    guint32 chosen = ssh->settings.shard_rounds;
    return chosen > 0 ? chosen : MAX(worker_pace(ssh) * SHARD_SECONDS, 1);
}

/* Where a verdict may come at any time, a batch is no longer than all before it. */
static guint64 batch_size(CgBackend *backend, guint64 asked)
{
    const Ssh *ssh = (Ssh *)backend;
    guint n_workers = cg_connections_worker_count(ssh->connections);
    double most = (double)asked * (backend->open_ended ? 1 : BATCH_GROWTH);
    if (n_workers == 0)
        most = MIN(most, ssh->pace_here * backend->n_threads * NOT_WORTH_SENDING_SECONDS);
    else if (ssh->pace_here > 0 || ssh->pace_there > 0)
        most = MIN(most, shard_rounds(ssh) * SHARDS_PER_WORKER * n_workers);
    return (guint64)CLAMP(most, FIRST_BATCH, LARGEST_BATCH);
}

static double seconds_since(gint64 start)
{
    return (double)MAX(g_get_monotonic_time() - start, 1) / G_TIME_SPAN_SECOND;
}

static gboolean play_here(Ssh *ssh, CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    gint64 start = g_get_monotonic_time();
    gboolean complete = cg_dispatcher_play(dispatcher, jobs, n_jobs);
    ssh->pace_here = (double)cg_jobs_rounds(jobs, n_jobs) / seconds_since(start) /
                     cg_dispatcher_thread_count(dispatcher);
    return complete;
}

static gboolean is_worth_sending(const Ssh *ssh, const CgDispatcher *dispatcher, guint64 rounds)
{
    double least =
        ssh->pace_here * cg_dispatcher_thread_count(dispatcher) * NOT_WORTH_SENDING_SECONDS;
    if (ssh->settings.shard_rounds > 0)
        least = ssh->settings.shard_rounds * NOT_WORTH_SENDING_SHARDS;
    return cg_connections_worker_count(ssh->connections) > 0 && (double)rounds >= least;
}

/* Every worker gets as many, unless that would make them too short to be worth starting. */
static guint count_shards(const Ssh *ssh, guint64 rounds)
{
    double n_workers = cg_connections_worker_count(ssh->connections);
    double count = MAX(round((double)rounds / shard_rounds(ssh) / n_workers), 1) * n_workers;
    if (ssh->settings.shard_rounds == 0)
        count = MIN(count, (double)rounds / ssh->pace_here / SHORTEST_SHARD_SECONDS);
    return (guint)CLAMP(count, 1, MAX_SHARDS);
}

static void dismiss_all(Ssh *ssh, const GError *error)
{
    for (guint i = 0; i < ssh->connections->count; i++)
        if (!ssh->connections->items[i].excuse)
            cg_connection_dismiss(&ssh->connections->items[i], g_strdup(error->message));
    report(ssh, g_strdup(error->message));
}

/* A host that has lost a shard stays if it still answers, unless it keeps losing them. */
static void review_connections(Ssh *ssh, const CgDispatcher *dispatcher)
{
    CgConnections *connections = ssh->connections;
    g_autoptr(GPtrArray) suspects = g_ptr_array_new();
    for (guint i = 0; i < connections->count; i++) {
        CgConnection *connection = &connections->items[i];
        if (connection->excuse || connection->failures == 0)
            continue;
        g_ptr_array_add(suspects, connection);
        if (connection->failures < MAX_FAILURES)
            continue;
        char *words = cg_connections_last_words(connections, i);
        cg_connection_dismiss(connection,
                              words ? words : g_strdup(_("it gives no usable answers")));
    }
    cg_connections_call(connections, dispatcher);
    for (guint i = 0; i < suspects->len; i++) {
        const CgConnection *connection = g_ptr_array_index(suspects, i);
        if (connection->excuse)
            report_dismissal(ssh, connection);
        else
            report(ssh, g_strdup_printf(_("A shard was lost on %s, and is played again."),
                                        connection->host->name));
    }
}

/* Returns the jobs that are still to play. */
static GArray *send_once(Ssh *ssh, CgDispatcher *dispatcher, const GArray *jobs)
{
    const CgJob *first = &g_array_index(jobs, CgJob, 0);
    guint64 rounds = cg_jobs_rounds(first, jobs->len);
    g_autoptr(GPtrArray) shards = cg_shards_deal(first, jobs->len, count_shards(ssh, rounds), 1);
    gint64 start = g_get_monotonic_time();
    g_autoptr(GError) error = NULL;
    gboolean ran = cg_parallel_play(ssh->connections, shards, dispatcher, &error);

    GArray *left = g_array_new(FALSE, FALSE, sizeof(CgJob));
    for (guint i = 0; i < shards->len; i++) {
        const CgShard *shard = g_ptr_array_index(shards, i);
        if (!cg_shard_is_answered(shard))
            g_array_append_vals(left, shard->jobs->data, shard->jobs->len);
    }
    double seconds = seconds_since(start);
    double playing = MAX(seconds - STARTUP_SECONDS, seconds / 2);
    if (left->len == 0)
        ssh->pace_there = (double)rounds / playing / ssh->backend.n_threads;
    else if (!ran)
        dismiss_all(ssh, error);
    else if (!cg_dispatcher_is_stopped(dispatcher))
        review_connections(ssh, dispatcher);

    ssh->backend.n_threads = cg_connections_thread_count(ssh->connections);
    if (ssh->backend.n_threads == 0) {
        ssh->backend.n_threads = cg_dispatcher_thread_count(dispatcher);
        report(ssh, g_strdup(_("No host is left, so this machine plays the rest.")));
    }
    return left;
}

static gboolean play(CgBackend *backend, CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    Ssh *ssh = (Ssh *)backend;
    g_autoptr(GArray) left = g_array_new(FALSE, FALSE, sizeof(CgJob));
    g_array_append_vals(left, jobs, n_jobs);
    if (n_jobs > 0 && ssh->pace_here == 0)
        ssh->pace_here = CYCLES_PER_SECOND / jobs[0].rules->max_cycles;
    while (left->len > 0 && !cg_dispatcher_is_stopped(dispatcher)) {
        const CgJob *first = &g_array_index(left, CgJob, 0);
        if (!is_worth_sending(ssh, dispatcher, cg_jobs_rounds(first, left->len)))
            return play_here(ssh, dispatcher, first, left->len);
        g_autoptr(GArray) sent = left;
        left = send_once(ssh, dispatcher, sent);
    }
    return !cg_dispatcher_is_stopped(dispatcher);
}

CgBackend *cg_ssh_backend_new(const CgSshSettings *settings)
{
    Ssh *ssh = g_new0(Ssh, 1);
    ssh->backend = (CgBackend){open_ssh, close_ssh, batch_size, play};
    ssh->settings = *settings;
    ssh->settings.program = g_strdup(settings->program);
    g_ptr_array_ref(settings->hosts);
    return &ssh->backend;
}

void cg_ssh_backend_free(CgBackend *backend)
{
    Ssh *ssh = (Ssh *)backend;
    g_ptr_array_unref(ssh->settings.hosts);
    g_free((char *)ssh->settings.program);
    g_free(backend->trouble);
    g_free(ssh);
}
