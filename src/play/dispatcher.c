#include "play/dispatcher.h"

/* Until the pace is known, all rounds are taken to be ties at this speed. */
#define CYCLES_PER_SECOND 1e8

/* From one batch to the next, in case the last was a lucky one. */
#define MOST_SPEED_UP 4

#define LARGE_BATCH_SECONDS 0.02

/* A job is not split for fewer rounds than this. */
#define SMALLEST_PART 32

struct CgDispatcher {
    CgPlayControl control;
    CgBackend *threads;
    CgBackend *other; /* or NULL */
    gboolean open_ended;
    double rounds_per_second; /* on one thread; 0 until known */
    double busy_seconds;
};

CgDispatcher *cg_dispatcher_new(guint n_threads)
{
    CgDispatcher *dispatcher = g_new0(CgDispatcher, 1);
    dispatcher->threads = cg_threads_new(n_threads);
    return dispatcher;
}

void cg_dispatcher_free(CgDispatcher *dispatcher)
{
    cg_dispatcher_detach(dispatcher);
    cg_backend_unref(dispatcher->threads);
    g_free(dispatcher);
}

gboolean cg_dispatcher_attach(CgDispatcher *dispatcher, CgBackend *backend, GError **error)
{
    cg_dispatcher_detach(dispatcher);
    dispatcher->other = cg_backend_ref(backend);
    if (!backend->class->open || backend->class->open(backend, &dispatcher->control, error))
        return TRUE;
    cg_dispatcher_detach(dispatcher);
    return FALSE;
}

void cg_dispatcher_detach(CgDispatcher *dispatcher)
{
    g_autoptr(CgBackend) other = g_steal_pointer(&dispatcher->other);
    if (other && other->class->close)
        other->class->close(other);
}

void cg_dispatcher_set_open_ended(CgDispatcher *dispatcher, gboolean open_ended)
{
    dispatcher->open_ended = open_ended;
}

static CgLocalPace local_pace(const CgDispatcher *dispatcher, const CgRules *rules)
{
    double known = dispatcher->rounds_per_second;
    return (CgLocalPace){known > 0 ? known : CYCLES_PER_SECOND / rules->max_cycles,
                         cg_threads_count(dispatcher->threads), rules, dispatcher->busy_seconds};
}

/* The backend for large batches, and what it likes. */
static CgBackend *choose_backend(const CgDispatcher *dispatcher, const CgRules *rules,
                                 CgBatchWish *wish)
{
    CgBackend *backend = dispatcher->other;
    if (backend)
        *wish = backend->class->wish(backend, local_pace(dispatcher, rules));
    if (backend && wish->lanes > 0)
        return backend;
    backend = dispatcher->threads;
    *wish = backend->class->wish(backend, local_pace(dispatcher, rules));
    return backend;
}

guint64 cg_dispatcher_batch_size(CgDispatcher *dispatcher, const CgRules *rules, guint64 asked,
                                 guint32 match_rounds)
{
    CgBatchWish wish;
    choose_backend(dispatcher, rules, &wish);
    return cg_batch_size(&wish, asked, dispatcher->open_ended, match_rounds);
}

guint cg_dispatcher_count_batch(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    CgBatchWish wish;
    choose_backend(dispatcher, jobs->rules, &wish);
    guint64 limit = cg_batch_limit(&wish, jobs->kind == CG_JOB_MATCH ? jobs->n_cases : 0);
    guint count = 0;
    for (guint64 rounds = 0; count < n_jobs && rounds < limit; count++)
        rounds += jobs[count].n_cases;
    return count;
}

static CgBatch make_batch(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    return (CgBatch){jobs, n_jobs, &dispatcher->control, local_pace(dispatcher, jobs->rules)};
}

static void end_batch(CgBackend *backend, const CgBatch *batch)
{
    while (!batch->control->stop)
        if (backend->class->wait(backend, batch))
            return;
    if (backend->class->cancel)
        backend->class->cancel(backend, batch);
}

static void play_here(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    guint64 rounds = cg_jobs_rounds(jobs, n_jobs);
    if (rounds == 0 || dispatcher->control.stop)
        return;
    CgBatch batch = make_batch(dispatcher, jobs, n_jobs);
    gint64 start = g_get_monotonic_time();
    dispatcher->threads->class->submit(dispatcher->threads, &batch);
    end_batch(dispatcher->threads, &batch);
    double seconds = (double)MAX(g_get_monotonic_time() - start, 1) / G_TIME_SPAN_SECOND;
    dispatcher->rounds_per_second = MIN((double)rounds / seconds / batch.pace.n_threads,
                                        MOST_SPEED_UP * batch.pace.rounds_per_second);
    if (seconds >= LARGE_BATCH_SECONDS)
        dispatcher->busy_seconds += seconds;
}

/* A match that is not whole is played again from its start. */
static void add_unplayed(GArray *left, const CgJob *job)
{
    if (!memchr(job->outcomes, CG_OUTCOME_UNPLAYED, job->n_cases))
        return;
    for (guint32 first = 0, end = 0; first < job->n_cases; first = end + 1) {
        for (end = first; end < job->n_cases && job->outcomes[end] == CG_OUTCOME_UNPLAYED;)
            end++;
        if (end == first)
            continue;
        CgJob part = job->kind == CG_JOB_MATCH ? *job : cg_job_part(job, first, end - first);
        g_array_append_val(left, part);
        if (job->kind == CG_JOB_MATCH)
            return;
    }
}

/* Takes the rounds that the threads are @owed from all along a batch, as jobs differ much in cost.
 */
static void deal(const CgJob *job, double *owed, GArray *ours, GArray *theirs)
{
    guint32 kept = (guint32)MIN(*owed, job->n_cases);
    if (kept < job->n_cases && (kept < SMALLEST_PART || job->kind == CG_JOB_MATCH))
        kept = 0;
    *owed -= kept;
    const CgJob parts[] = {cg_job_part(job, 0, kept), cg_job_part(job, kept, job->n_cases - kept)};
    g_array_append_vals(ours, &parts[0], parts[0].n_cases > 0);
    g_array_append_vals(theirs, &parts[1], parts[1].n_cases > 0);
}

/* Offers the jobs in @left to the other backend while the threads play the rest, and
 * leaves in @left what is still unplayed. FALSE if the other backend would not have any. */
static gboolean share_out(CgDispatcher *dispatcher, GArray *left)
{
    CgBatchWish wish;
    CgBackend *other = choose_backend(dispatcher, g_array_index(left, CgJob, 0).rules, &wish);
    if (other == dispatcher->threads)
        return FALSE;
    double owed = 0;
    g_autoptr(GArray) theirs = g_array_new(FALSE, FALSE, sizeof(CgJob));
    g_autoptr(GArray) ours = g_array_new(FALSE, FALSE, sizeof(CgJob));
    for (guint i = 0; i < left->len; i++) {
        const CgJob *job = &g_array_index(left, CgJob, i);
        if (!other->class->can_play || other->class->can_play(other, job)) {
            owed += wish.threads_share * job->n_cases;
            deal(job, &owed, ours, theirs);
        } else {
            g_array_append_vals(ours, job, 1);
        }
    }
    guint64 rounds = cg_jobs_rounds((const CgJob *)theirs->data, theirs->len);
    if (rounds == 0 || (double)rounds < wish.worthwhile)
        return FALSE;

    CgBatch batch = make_batch(dispatcher, (const CgJob *)theirs->data, theirs->len);
    other->class->submit(other, &batch);
    play_here(dispatcher, (const CgJob *)ours->data, ours->len);
    end_batch(other, &batch);
    g_array_set_size(left, 0);
    for (guint i = 0; i < batch.n_jobs; i++)
        add_unplayed(left, &batch.jobs[i]);
    return TRUE;
}

gboolean cg_dispatcher_play(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    g_autoptr(GArray) left = NULL;
    if (dispatcher->other) {
        left = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(CgJob)), jobs, n_jobs);
        while (left->len > 0 && !dispatcher->control.stop && share_out(dispatcher, left))
            continue;
    }
    play_here(dispatcher, left ? (const CgJob *)left->data : jobs, left ? left->len : n_jobs);
    return !dispatcher->control.stop;
}

gboolean cg_dispatcher_for_each(CgDispatcher *dispatcher, guint count, CgTask task, gpointer data)
{
    cg_threads_for_each(dispatcher->threads, count, task, data, &dispatcher->control.stop);
    return !dispatcher->control.stop;
}

guint cg_dispatcher_thread_count(const CgDispatcher *dispatcher)
{
    return cg_threads_count(dispatcher->threads);
}

void cg_dispatcher_stop(CgDispatcher *dispatcher)
{
    dispatcher->control.stop = TRUE;
}

void cg_dispatcher_restart(CgDispatcher *dispatcher)
{
    dispatcher->control.stop = FALSE;
}

gboolean cg_dispatcher_is_stopped(const CgDispatcher *dispatcher)
{
    return dispatcher->control.stop;
}

guint64 cg_dispatcher_rounds_played(const CgDispatcher *dispatcher)
{
    return dispatcher->control.rounds_played;
}

void cg_dispatcher_count_rounds(CgDispatcher *dispatcher, guint64 rounds)
{
    dispatcher->control.rounds_played += rounds;
}
