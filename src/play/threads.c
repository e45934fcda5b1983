#define _GNU_SOURCE /* for sched_getaffinity() */

#include "play/threads.h"

#include "sim/simulator.h"

#include <sched.h>

/* The most that a thread takes at once: some milliseconds of work, which makes the shared counter
 * cold and leaves no thread far behind the others. */
#define CYCLES_PER_SLICE 2000000

/* Slices shrink towards the end, so that each thread can still expect this many. */
#define SLICES_PER_THREAD 4

typedef struct {
    CgDispatcher *dispatcher;
    CgSimulator *simulator;
    GThread *thread; /* NULL for worker 0, which is the driving thread */
} Worker;

/* What all threads do in one call. It returns when there is nothing left to take. */
typedef void (*Work)(Worker *worker, gpointer data);

/* The mutex and conditions only let threads sleep. Every hand-over of data goes through an atomic,
 * because ThreadSanitizer cannot see inside GLib's locks. */
struct CgDispatcher {
    guint n_threads;
    Worker *workers;
    atomic_bool stop;
    _Atomic guint64 played_elsewhere;

    Work work;
    gpointer work_data;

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
    CgDispatcher *dispatcher = worker->dispatcher;
    g_mutex_lock(&dispatcher->mutex);
    while (!dispatcher->closing) {
        if (dispatcher->vacancies == 0) {
            g_cond_wait(&dispatcher->wanted, &dispatcher->mutex);
            continue;
        }
        dispatcher->vacancies--;
        dispatcher->busy++;
        g_mutex_unlock(&dispatcher->mutex);
        dispatcher->work(worker, dispatcher->work_data);
        g_mutex_lock(&dispatcher->mutex);
        if (--dispatcher->busy == 0)
            g_cond_signal(&dispatcher->finished);
    }
    g_mutex_unlock(&dispatcher->mutex);
    return NULL;
}

/* Does @work on this thread and on as many others as @n_pieces can occupy. */
static gboolean run_on_all(CgDispatcher *dispatcher, guint64 n_pieces, Work work, gpointer data)
{
    if (n_pieces == 0 || dispatcher->stop)
        return !dispatcher->stop;
    guint others = MIN(n_pieces, dispatcher->n_threads) - 1;
    dispatcher->work = work;
    dispatcher->work_data = data;
    g_mutex_lock(&dispatcher->mutex);
    dispatcher->vacancies = others;
    g_mutex_unlock(&dispatcher->mutex);
    for (guint i = 0; i < others; i++)
        g_cond_signal(&dispatcher->wanted);

    work(&dispatcher->workers[0], data);

    g_mutex_lock(&dispatcher->mutex);
    dispatcher->vacancies = 0;
    while (dispatcher->busy > 0)
        g_cond_wait(&dispatcher->finished, &dispatcher->mutex);
    g_mutex_unlock(&dispatcher->mutex);
    return !dispatcher->stop;
}

/* GLib 2.74 also counts the cores that taskset or a batch system keeps from this process. */
static guint count_usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return g_get_num_processors();
}

CgDispatcher *cg_dispatcher_new(guint n_threads)
{
    gboolean on_stepper = g_strcmp0(g_getenv("COREGAUGE_ENGINE"), "stepper") == 0;
    CgEngine engine = on_stepper ? CG_ENGINE_STEPPER : CG_ENGINE_FASTEST;
    n_threads = n_threads > 0 ? n_threads : count_usable_cores();
    n_threads = MIN(n_threads, CG_MAX_THREADS);

    CgDispatcher *dispatcher = g_new0(CgDispatcher, 1);
    g_mutex_init(&dispatcher->mutex);
    g_cond_init(&dispatcher->wanted);
    g_cond_init(&dispatcher->finished);
    dispatcher->workers = g_new0(Worker, n_threads);
    for (guint i = 0; i < n_threads; i++) {
        Worker *worker = &dispatcher->workers[i];
        *worker = (Worker){dispatcher, cg_simulator_new(engine, &dispatcher->stop)};
        worker->thread = i > 0 ? g_thread_try_new("cg-worker", serve, worker, NULL) : NULL;
        if (i > 0 && !worker->thread) {
            /* Fewer threads give the same outcomes. */
            cg_simulator_free(worker->simulator);
            break;
        }
        dispatcher->n_threads++;
    }
    return dispatcher;
}

void cg_dispatcher_free(CgDispatcher *dispatcher)
{
    if (!dispatcher)
        return;
    g_mutex_lock(&dispatcher->mutex);
    dispatcher->closing = TRUE;
    g_cond_broadcast(&dispatcher->wanted);
    g_mutex_unlock(&dispatcher->mutex);
    for (guint i = 0; i < dispatcher->n_threads; i++) {
        if (dispatcher->workers[i].thread)
            g_thread_join(dispatcher->workers[i].thread);
        cg_simulator_free(dispatcher->workers[i].simulator);
    }
    g_cond_clear(&dispatcher->finished);
    g_cond_clear(&dispatcher->wanted);
    g_mutex_clear(&dispatcher->mutex);
    g_free(dispatcher->workers);
    g_free(dispatcher);
}

guint cg_dispatcher_thread_count(const CgDispatcher *dispatcher)
{
    return dispatcher->n_threads;
}

/* The jobs of one call. Their independent rounds are numbered through, from job to job. */
typedef struct {
    const CgJob *jobs;
    guint n_jobs;
    guint64 n_rounds;
    _Atomic guint64 next_round;
    atomic_uint next_match; /* no job before this one is a match still to take */
} Schedule;

static guint32 independent_rounds(const CgJob *job)
{
    return job->kind == CG_JOB_MATCH ? 0 : job->n_cases;
}

static void play_matches(Worker *worker, Schedule *schedule)
{
    for (guint i = 0; i < schedule->n_jobs && !worker->dispatcher->stop; i++) {
        if (schedule->jobs[i].kind != CG_JOB_MATCH)
            continue;
        guint next = schedule->next_match;
        while (next <= i && !atomic_compare_exchange_weak(&schedule->next_match, &next, i + 1))
            continue;
        if (next <= i)
            cg_simulator_play(worker->simulator, &schedule->jobs[i]);
    }
}

static CgJob slice_job(const CgJob *job, guint32 first, guint64 fair_share)
{
    const CgRules *rules = job->rules;
    guint32 most = CYCLES_PER_SLICE / MAX(rules->max_cycles, rules->core_size);
    guint32 count = MIN(fair_share, most);
    CgJob slice = *job;
    slice.n_cases = CLAMP(count, 1, job->n_cases - first);
    slice.cases += first;
    slice.outcomes += first;
    if (job->kind == CG_JOB_METRICS)
        slice.metrics += first;
    return slice;
}

static void play_independent_rounds(Worker *worker, Schedule *schedule)
{
    guint n_shares = SLICES_PER_THREAD * worker->dispatcher->n_threads;
    const CgJob *job = schedule->jobs;
    guint64 job_start = 0;
    while (!worker->dispatcher->stop) {
        guint64 round = schedule->next_round;
        if (round == schedule->n_rounds)
            return;
        for (; round - job_start >= independent_rounds(job); job++)
            job_start += independent_rounds(job);
        CgJob slice = slice_job(job, round - job_start, (schedule->n_rounds - round) / n_shares);
        if (atomic_compare_exchange_weak(&schedule->next_round, &round, round + slice.n_cases))
            cg_simulator_play(worker->simulator, &slice);
    }
}

/* Matches cannot be split, so they go first, and the other rounds fill the gaps. */
static void play_schedule(Worker *worker, gpointer data)
{
    play_matches(worker, data);
    play_independent_rounds(worker, data);
}

gboolean cg_dispatcher_play(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs)
{
    Schedule schedule = {jobs, n_jobs};
    guint n_matches = 0;
    for (guint i = 0; i < n_jobs; i++) {
        schedule.n_rounds += independent_rounds(&jobs[i]);
        n_matches += jobs[i].kind == CG_JOB_MATCH;
    }
    return run_on_all(dispatcher, schedule.n_rounds + n_matches, play_schedule, &schedule);
}

typedef struct {
    CgTask task;
    gpointer data;
    guint count;
    _Atomic guint64 next;
} Loop;

static void run_loop(Worker *worker, gpointer data)
{
    Loop *loop = data;
    for (guint64 i = loop->next++; i < loop->count && !worker->dispatcher->stop; i = loop->next++)
        loop->task(i, loop->data);
}

gboolean cg_dispatcher_for_each(CgDispatcher *dispatcher, guint count, CgTask task, gpointer data)
{
    Loop loop = {task, data, count};
    return run_on_all(dispatcher, count, run_loop, &loop);
}

void cg_dispatcher_stop(CgDispatcher *dispatcher)
{
    dispatcher->stop = TRUE;
}

gboolean cg_dispatcher_is_stopped(const CgDispatcher *dispatcher)
{
    return dispatcher->stop;
}

guint64 cg_dispatcher_rounds_played(const CgDispatcher *dispatcher)
{
    guint64 rounds = dispatcher->played_elsewhere;
    for (guint i = 0; i < dispatcher->n_threads; i++)
        rounds += cg_simulator_rounds_played(dispatcher->workers[i].simulator);
    return rounds;
}

void cg_dispatcher_count_rounds(CgDispatcher *dispatcher, guint64 played_elsewhere)
{
    dispatcher->played_elsewhere += played_elsewhere;
}
