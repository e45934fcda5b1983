#define _GNU_SOURCE /* for sched_getaffinity() */

#include "play/threads.h"

#include "sim/simulator.h"

#include <sched.h>

/* A live result is no fresher than this anyway. */
#define BATCH_SECONDS 0.2
#define FIRST_ROUNDS_PER_THREAD 16

/* The most that a thread takes at once: some milliseconds of work, which makes the shared counter
 * cold and leaves no thread far behind the others. */
#define CYCLES_PER_SLICE 2000000

/* Slices shrink towards the end, so that each thread can still expect this many. */
#define SLICES_PER_THREAD 4

typedef struct Threads Threads;

typedef struct {
    Threads *threads;
    CgSimulator *simulator;
    GThread *thread; /* NULL for worker 0, which is the driving thread */
} Worker;

/* What all threads do in one call. It returns when there is nothing left to take. */
typedef void (*Work)(Worker *worker, gpointer data);

/* How far a batch is handed out. Its independent rounds are numbered through, from job to job. */
typedef struct {
    const CgBatch *batch;
    guint64 n_rounds;
    guint n_matches;
    _Atomic guint64 next_round;
    atomic_uint next_match; /* no job before this one is a match still to take */
} Deal;

/* The mutex and conditions only let threads sleep. Every hand-over of data goes through an atomic,
 * because ThreadSanitizer cannot see inside GLib's locks. */
struct Threads {
    CgBackend backend;
    guint count;
    Worker *workers;

    Work work;
    gpointer work_data;
    Deal deal;

    GMutex mutex;
    GCond wanted;
    GCond finished;
    atomic_uint vacancies; /* how many more workers may join the work */
    atomic_uint busy;
    atomic_bool closing;
};

static gpointer serve(gpointer data)
{
    Worker *worker = data;
    Threads *threads = worker->threads;
    g_mutex_lock(&threads->mutex);
    while (!threads->closing) {
        if (threads->vacancies == 0) {
            g_cond_wait(&threads->wanted, &threads->mutex);
            continue;
        }
        threads->vacancies--;
        threads->busy++;
        g_mutex_unlock(&threads->mutex);
        threads->work(worker, threads->work_data);
        g_mutex_lock(&threads->mutex);
        if (--threads->busy == 0)
            g_cond_signal(&threads->finished);
    }
    g_mutex_unlock(&threads->mutex);
    return NULL;
}

/* Starts @work on as many other threads as @n_pieces can occupy, beside this one. */
static void begin_work(Threads *threads, guint64 n_pieces, Work work, gpointer data)
{
    guint others = CLAMP(n_pieces, 1, threads->count) - 1;
    threads->work = work;
    threads->work_data = data;
    g_mutex_lock(&threads->mutex);
    threads->vacancies = others;
    g_mutex_unlock(&threads->mutex);
    for (guint i = 0; i < others; i++)
        g_cond_signal(&threads->wanted);
}

/* Joins in, and returns when no thread is at it any more. */
static void finish_work(Threads *threads)
{
    threads->work(&threads->workers[0], threads->work_data);
    g_mutex_lock(&threads->mutex);
    threads->vacancies = 0;
    while (threads->busy > 0)
        g_cond_wait(&threads->finished, &threads->mutex);
    g_mutex_unlock(&threads->mutex);
}

static guint32 independent_rounds(const CgJob *job)
{
    return job->kind == CG_JOB_MATCH ? 0 : job->n_cases;
}

static void play_matches(Worker *worker, Deal *deal)
{
    const CgBatch *batch = deal->batch;
    for (guint i = 0; deal->n_matches > 0 && i < batch->n_jobs && !batch->control->stop; i++) {
        if (batch->jobs[i].kind != CG_JOB_MATCH)
            continue;
        guint next = deal->next_match;
        while (next <= i && !atomic_compare_exchange_weak(&deal->next_match, &next, i + 1))
            continue;
        if (next <= i)
            cg_simulator_play(worker->simulator, &batch->jobs[i], batch->control);
    }
}

/* A slice may span jobs, so that a batch of tiny ones does not keep the counter hot. */
static void play_independent_rounds(Worker *worker, Deal *deal)
{
    CgPlayControl *control = deal->batch->control;
    guint n_shares = SLICES_PER_THREAD * worker->threads->count;
    const CgJob *job = deal->batch->jobs;
    guint64 job_start = 0;
    guint64 round = 0;
    guint64 slice_end = 0;
    while (!control->stop) {
        gboolean needs_slice = round == slice_end;
        if (needs_slice && (round = slice_end = deal->next_round) == deal->n_rounds)
            return;
        for (; round - job_start >= independent_rounds(job); job++)
            job_start += independent_rounds(job);
        if (needs_slice) {
            guint64 most = CYCLES_PER_SLICE / MAX(job->rules->max_cycles, job->rules->core_size);
            guint64 end = round + MAX(MIN((deal->n_rounds - round) / n_shares, most), 1);
            if (!atomic_compare_exchange_weak(&deal->next_round, &(guint64){round}, end))
                continue;
            slice_end = end;
        }
        guint32 first = round - job_start;
        CgJob part = cg_job_part(job, first, MIN(slice_end - round, job->n_cases - first));
        cg_simulator_play(worker->simulator, &part, control);
        round += part.n_cases;
    }
}

/* Matches cannot be split, so they go first, and the other rounds fill the gaps. */
static void play_deal(Worker *worker, gpointer deal)
{
    play_matches(worker, deal);
    play_independent_rounds(worker, deal);
}

static CgBatchWish wish(CgBackend *backend, CgLocalPace pace)
{
    return (CgBatchWish){
        .lanes = pace.n_threads,
        .first = FIRST_ROUNDS_PER_THREAD * pace.n_threads,
        .best = BATCH_SECONDS * pace.rounds_per_second * pace.n_threads,
        .growth = 4,
        .overshoot = 1.0 / 8,
    };
}

static void submit(CgBackend *backend, const CgBatch *batch)
{
    Threads *threads = (Threads *)backend;
    Deal *deal = &threads->deal;
    *deal = (Deal){batch};
    for (guint i = 0; i < batch->n_jobs; i++) {
        deal->n_rounds += independent_rounds(&batch->jobs[i]);
        deal->n_matches += batch->jobs[i].kind == CG_JOB_MATCH;
    }
    begin_work(threads, deal->n_rounds + deal->n_matches, play_deal, deal);
}

static gboolean wait_for_batch(CgBackend *backend, const CgBatch *batch)
{
    finish_work((Threads *)backend);
    return TRUE;
}

/* Every thread sees the stop by itself. */
static void cancel(CgBackend *backend, const CgBatch *batch)
{
    finish_work((Threads *)backend);
}

static void clear(CgBackend *backend)
{
    Threads *threads = (Threads *)backend;
    g_mutex_lock(&threads->mutex);
    threads->closing = TRUE;
    g_cond_broadcast(&threads->wanted);
    g_mutex_unlock(&threads->mutex);
    for (guint i = 0; i < threads->count; i++) {
        if (threads->workers[i].thread)
            g_thread_join(threads->workers[i].thread);
        cg_simulator_free(threads->workers[i].simulator);
    }
    g_cond_clear(&threads->finished);
    g_cond_clear(&threads->wanted);
    g_mutex_clear(&threads->mutex);
    g_free(threads->workers);
}

/* GLib 2.74 also counts the cores that taskset or a batch system keeps from this process. */
guint cg_usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return g_get_num_processors();
}

CgBackend *cg_threads_new(guint n_threads)
{
    static const CgBackendClass class = {
        .wish = wish, .submit = submit, .wait = wait_for_batch, .cancel = cancel, .clear = clear};
    gboolean on_stepper = g_strcmp0(g_getenv("COREGAUGE_ENGINE"), "stepper") == 0;
    n_threads = n_threads > 0 ? n_threads : cg_usable_cores();
    n_threads = MIN(n_threads, CG_MAX_THREADS);

    Threads *threads = cg_backend_new(&class, sizeof *threads);
    g_mutex_init(&threads->mutex);
    g_cond_init(&threads->wanted);
    g_cond_init(&threads->finished);
    threads->workers = g_new0(Worker, n_threads);
    for (guint i = 0; i < n_threads; i++) {
        Worker *worker = &threads->workers[i];
        *worker =
            (Worker){threads, cg_simulator_new(on_stepper ? CG_ENGINE_STEPPER : CG_ENGINE_FASTEST)};
        worker->thread = i > 0 ? g_thread_try_new("cg-worker", serve, worker, NULL) : NULL;
        if (i > 0 && !worker->thread) {
            /* Fewer threads give the same outcomes. */
            cg_simulator_free(worker->simulator);
            break;
        }
        threads->count++;
    }
    return &threads->backend;
}

guint cg_threads_count(const CgBackend *backend)
{
    return ((const Threads *)backend)->count;
}

typedef struct {
    CgTask task;
    gpointer data;
    guint count;
    const atomic_bool *stop;
    _Atomic guint64 next;
} Loop;

static void run_loop(Worker *worker, gpointer data)
{
    Loop *loop = data;
    for (guint64 i = loop->next++; i < loop->count && !*loop->stop; i = loop->next++)
        loop->task(i, loop->data);
}

void cg_threads_for_each(CgBackend *backend, guint count, CgTask task, gpointer data,
                         const atomic_bool *stop)
{
    Loop loop = {task, data, count, stop};
    begin_work((Threads *)backend, count, run_loop, &loop);
    finish_work((Threads *)backend);
}
