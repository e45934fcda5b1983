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

#define FIRST_BATCH 64
#define MAX_SHARDS 10000
#define MAX_FAILURES 3
#define MAX_FAILURES_WITH_A_HANG 2

/* A worker is taken to hang after this time, and this many times what its shard may need. */
#define HANG_SECONDS 15
#define HANG_FACTOR 3

/* The shard's rounds may all be ties, whatever the pace has been so far. */
#define CYCLES_PER_SECOND 1e8

typedef struct {
    CgBackend backend;
    CgSshSettings settings;
    CgConnections *connections; /* while it is open */
    double rounds_per_second;   /* on one of the hosts' threads; 0 until known */
    int extensions;             /* how often the time limit has been doubled */

    /* The batch in play. */
    GPtrArray *shards;
    CgParallel *parallel;
    gint64 start_time;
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

static gboolean open_ssh(CgBackend *backend, CgPlayControl *control, GError **error)
{
    Ssh *ssh = (Ssh *)backend;
    if (cg_parallel_check(error))
        ssh->connections = cg_connections_new(ssh->settings.hosts, ssh->settings.program, error);
    if (!ssh->connections)
        return FALSE;
    cg_connections_call(ssh->connections, &control->stop);
    if (cg_connections_thread_count(ssh->connections) == 0 && !control->stop)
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

/* A short batch understates the hosts' pace, which the next one corrects. */
static double thread_pace(const Ssh *ssh, CgLocalPace local)
{
    return ssh->rounds_per_second > 0 ? ssh->rounds_per_second : local.rounds_per_second;
}

static double shard_rounds(const Ssh *ssh, CgLocalPace local)
{
    if (ssh->settings.shard_rounds > 0)
        return ssh->settings.shard_rounds;
    double threads_per_worker = (double)cg_connections_thread_count(ssh->connections) /
                                MAX(cg_connections_worker_count(ssh->connections), 1);
    return MAX(thread_pace(ssh, local) * threads_per_worker * SHARD_SECONDS, 1);
}

static CgBatchWish wish(CgBackend *backend, CgLocalPace local)
{
    const Ssh *ssh = (Ssh *)backend;
    guint32 chosen = ssh->settings.shard_rounds;
    return (CgBatchWish){
        .lanes = cg_connections_thread_count(ssh->connections),
        .first = FIRST_BATCH,
        .best = shard_rounds(ssh, local) * SHARDS_PER_WORKER *
                cg_connections_worker_count(ssh->connections),
        .growth = 30,
        .overshoot = 1,
        .worthwhile = chosen > 0
                          ? chosen * NOT_WORTH_SENDING_SHARDS
                          : local.rounds_per_second * local.n_threads * NOT_WORTH_SENDING_SECONDS,
    };
}

/* Every worker gets as many, unless that would make them too short to be worth starting. */
static guint count_shards(const Ssh *ssh, const CgBatch *batch)
{
    double rounds = (double)cg_jobs_rounds(batch->jobs, batch->n_jobs);
    double n_workers = cg_connections_worker_count(ssh->connections);
    double count = MAX(round(rounds / shard_rounds(ssh, batch->pace) / n_workers), 1) * n_workers;
    if (ssh->settings.shard_rounds == 0)
        count = MIN(count, rounds / batch->pace.rounds_per_second / SHORTEST_SHARD_SECONDS);
    return (guint)CLAMP(count, 1, MAX_SHARDS);
}

/* On one thread. */
static double most_seconds(const CgShard *shard, double pace)
{
    double seconds = 0;
    for (guint i = 0; i < shard->jobs->len; i++) {
        const CgJob *job = cg_shard_job(shard, i);
        seconds += job->n_cases * MAX(1 / pace, job->rules->max_cycles / CYCLES_PER_SECOND);
    }
    return seconds;
}

static double time_limit(const Ssh *ssh, const CgBatch *batch)
{
    if (ssh->settings.shard_timeout > 0)
        return ssh->settings.shard_timeout;
    guint fewest_threads = G_MAXUINT;
    for (guint i = 0; i < ssh->connections->count; i++)
        if (ssh->connections->items[i].n_workers > 0)
            fewest_threads = MIN(fewest_threads, ssh->connections->items[i].n_threads);
    double longest = 0;
    for (guint i = 0; i < ssh->shards->len; i++) {
        const CgShard *shard = g_ptr_array_index(ssh->shards, i);
        /* Threads cannot share a match. */
        guint lanes = cg_shard_job(shard, 0)->kind == CG_JOB_MATCH ? 1 : fewest_threads;
        longest = MAX(longest, most_seconds(shard, thread_pace(ssh, batch->pace)) / lanes);
    }
    return ldexp(HANG_SECONDS + HANG_FACTOR * longest, ssh->extensions);
}

static void dismiss_all(Ssh *ssh, const GError *error)
{
    for (guint i = 0; i < ssh->connections->count; i++)
        if (!ssh->connections->items[i].excuse)
            cg_connection_dismiss(&ssh->connections->items[i], g_strdup(error->message));
    report(ssh, g_strdup(error->message));
}

/* A host that has lost a shard stays if it still answers, unless it keeps losing them. */
static void review_connections(Ssh *ssh, const atomic_bool *stop)
{
    CgConnections *connections = ssh->connections;
    g_autoptr(GPtrArray) suspects = g_ptr_array_new();
    for (guint i = 0; i < connections->count; i++) {
        CgConnection *connection = &connections->items[i];
        if (connection->excuse || connection->failures == 0)
            continue;
        g_ptr_array_add(suspects, connection);
        if (connection->failures < (connection->hung ? MAX_FAILURES_WITH_A_HANG : MAX_FAILURES))
            continue;
        char *words = connection->hung ? g_strdup(_("its worker hangs, or is too slow"))
                                       : cg_connections_last_words(connections, i);
        cg_connection_dismiss(connection,
                              words ? words : g_strdup(_("it gives no usable answers")));
    }
    cg_connections_call(connections, stop);
    for (guint i = 0; i < suspects->len; i++) {
        const CgConnection *connection = g_ptr_array_index(suspects, i);
        if (connection->excuse)
            report_dismissal(ssh, connection);
        else if (connection->hung)
            report(ssh, g_strdup_printf(_("A shard took too long on %s, and is played again."),
                                        connection->host->name));
        else
            report(ssh, g_strdup_printf(_("A shard was lost on %s, and is played again."),
                                        connection->host->name));
    }
}

static void submit(CgBackend *backend, const CgBatch *batch)
{
    Ssh *ssh = (Ssh *)backend;
    ssh->shards = cg_shards_deal(batch->jobs, batch->n_jobs, count_shards(ssh, batch), 1);
    ssh->start_time = g_get_monotonic_time();
    g_autoptr(GError) error = NULL;
    ssh->parallel =
        cg_parallel_start(ssh->connections, ssh->shards, time_limit(ssh, batch), &error);
    if (!ssh->parallel)
        dismiss_all(ssh, error);
}

static void end_batch(CgBackend *backend, const CgBatch *batch)
{
    Ssh *ssh = (Ssh *)backend;
    g_clear_pointer(&ssh->parallel, cg_parallel_free);
    g_clear_pointer(&ssh->shards, g_ptr_array_unref);
}

static gboolean any_hung(const CgConnections *connections)
{
    for (guint i = 0; i < connections->count; i++)
        if (connections->items[i].hung && !connections->items[i].excuse)
            return TRUE;
    return FALSE;
}

static void learn_from_batch(Ssh *ssh, const CgBatch *batch)
{
    guint n_answered = 0;
    for (guint i = 0; i < ssh->shards->len; i++)
        n_answered += cg_shard_is_answered(g_ptr_array_index(ssh->shards, i));
    double seconds = (double)(g_get_monotonic_time() - ssh->start_time) / G_TIME_SPAN_SECOND;
    g_autoptr(GError) error = NULL;
    gboolean ran = cg_parallel_judge(ssh->parallel, &error);
    /* With no answer at all, the limit may be what is wrong. */
    ssh->extensions += n_answered == 0 && any_hung(ssh->connections);
    if (n_answered == ssh->shards->len)
        ssh->rounds_per_second = (double)cg_jobs_rounds(batch->jobs, batch->n_jobs) /
                                 MAX(seconds - STARTUP_SECONDS, seconds / 2) /
                                 cg_connections_thread_count(ssh->connections);
    else if (ran)
        review_connections(ssh, &batch->control->stop);
    else
        dismiss_all(ssh, error);
}

static gboolean wait_for_batch(CgBackend *backend, const CgBatch *batch)
{
    Ssh *ssh = (Ssh *)backend;
    if (ssh->parallel && !cg_parallel_poll(ssh->parallel, batch->control))
        return FALSE;
    if (ssh->parallel)
        learn_from_batch(ssh, batch);
    end_batch(backend, batch);
    if (cg_connections_thread_count(ssh->connections) == 0)
        report(ssh, g_strdup(_("No host is left, so this machine plays the rest.")));
    return TRUE;
}

static void clear(CgBackend *backend)
{
    Ssh *ssh = (Ssh *)backend;
    g_ptr_array_unref(ssh->settings.hosts);
    g_free((char *)ssh->settings.program);
}

CgBackend *cg_ssh_backend_new(const CgSshSettings *settings)
{
    static const CgBackendClass class = {open_ssh,
                                         close_ssh,
                                         .wish = wish,
                                         .submit = submit,
                                         .wait = wait_for_batch,
                                         .cancel = end_batch,
                                         .clear = clear};
    Ssh *ssh = cg_backend_new(&class, sizeof *ssh);
    ssh->settings = *settings;
    ssh->settings.program = g_strdup(settings->program);
    g_ptr_array_ref(settings->hosts);
    return &ssh->backend;
}
