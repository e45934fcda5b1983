#define _GNU_SOURCE /* for sched_getaffinity() */

#include "measure/runner.h"

#include "sim/player.h"

#include <sched.h>

/* The most that a thread takes at once: some milliseconds of work, which makes the shared counter
 * cold and leaves no thread far behind the others. */
#define CYCLES_PER_SLICE 2000000

/* Slices shrink towards the end, so that each thread can still expect this many. */
#define SLICES_PER_THREAD 4

typedef struct {
    CgRunner *runner;
    CgPlayer *player;
    GThread *thread; /* NULL for worker 0, which is the driving thread */
} Worker;

/* What all threads do in one call. It returns when there is nothing left to take. */
typedef void (*Work)(Worker *worker, gpointer data);

/* The mutex and conditions only let threads sleep. Every hand-over of data goes through an atomic,
 * because ThreadSanitizer cannot see inside GLib's locks. */
struct CgRunner {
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
    CgRunner *runner = worker->runner;
    g_mutex_lock(&runner->mutex);
    while (!runner->closing) {
        if (runner->vacancies == 0) {
            g_cond_wait(&runner->wanted, &runner->mutex);
            continue;
        }
        runner->vacancies--;
        runner->busy++;
        g_mutex_unlock(&runner->mutex);
        runner->work(worker, runner->work_data);
        g_mutex_lock(&runner->mutex);
        if (--runner->busy == 0)
            g_cond_signal(&runner->finished);
    }
    g_mutex_unlock(&runner->mutex);
    return NULL;
}

/* Does @work on this thread and on as many others as @n_pieces can occupy. */
static gboolean run_on_all(CgRunner *runner, guint64 n_pieces, Work work, gpointer data)
{
    if (n_pieces == 0 || runner->stop)
        return !runner->stop;
    guint others = MIN(n_pieces, runner->n_threads) - 1;
    runner->work = work;
    runner->work_data = data;
    g_mutex_lock(&runner->mutex);
    runner->vacancies = others;
    g_mutex_unlock(&runner->mutex);
    for (guint i = 0; i < others; i++)
        g_cond_signal(&runner->wanted);

    work(&runner->workers[0], data);

    g_mutex_lock(&runner->mutex);
    runner->vacancies = 0;
    while (runner->busy > 0)
        g_cond_wait(&runner->finished, &runner->mutex);
    g_mutex_unlock(&runner->mutex);
    return !runner->stop;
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

CgRunner *cg_runner_new(guint n_threads)
{
    gboolean on_stepper = g_strcmp0(g_getenv("COREGAUGE_ENGINE"), "stepper") == 0;
    CgEngine engine = on_stepper ? CG_ENGINE_STEPPER : CG_ENGINE_FASTEST;
    n_threads = n_threads > 0 ? n_threads : count_usable_cores();
    n_threads = MIN(n_threads, CG_MAX_THREADS);

    CgRunner *runner = g_new0(CgRunner, 1);
    g_mutex_init(&runner->mutex);
    g_cond_init(&runner->wanted);
    g_cond_init(&runner->finished);
    runner->workers = g_new0(Worker, n_threads);
    for (guint i = 0; i < n_threads; i++) {
        Worker *worker = &runner->workers[i];
        *worker = (Worker){runner, cg_player_new(engine, &runner->stop)};
        worker->thread = i > 0 ? g_thread_try_new("cg-worker", serve, worker, NULL) : NULL;
        if (i > 0 && !worker->thread) {
            /* Fewer threads give the same outcomes. */
            cg_player_free(worker->player);
            break;
        }
        runner->n_threads++;
    }
    return runner;
}

void cg_runner_free(CgRunner *runner)
{
    if (!runner)
        return;
    g_mutex_lock(&runner->mutex);
    runner->closing = TRUE;
    g_cond_broadcast(&runner->wanted);
    g_mutex_unlock(&runner->mutex);
    for (guint i = 0; i < runner->n_threads; i++) {
        if (runner->workers[i].thread)
            g_thread_join(runner->workers[i].thread);
        cg_player_free(runner->workers[i].player);
    }
    g_cond_clear(&runner->finished);
    g_cond_clear(&runner->wanted);
    g_mutex_clear(&runner->mutex);
    g_free(runner->workers);
    g_free(runner);
}

guint cg_runner_thread_count(const CgRunner *runner)
{
    return runner->n_threads;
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
    for (guint i = 0; i < schedule->n_jobs && !worker->runner->stop; i++) {
        if (schedule->jobs[i].kind != CG_JOB_MATCH)
            continue;
        guint next = schedule->next_match;
        while (next <= i && !atomic_compare_exchange_weak(&schedule->next_match, &next, i + 1))
            continue;
        if (next <= i)
            cg_player_play(worker->player, &schedule->jobs[i]);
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
    guint n_shares = SLICES_PER_THREAD * worker->runner->n_threads;
    const CgJob *job = schedule->jobs;
    guint64 job_start = 0;
    while (!worker->runner->stop) {
        guint64 round = schedule->next_round;
        if (round == schedule->n_rounds)
            return;
        for (; round - job_start >= independent_rounds(job); job++)
            job_start += independent_rounds(job);
        CgJob slice = slice_job(job, round - job_start, (schedule->n_rounds - round) / n_shares);
        if (atomic_compare_exchange_weak(&schedule->next_round, &round, round + slice.n_cases))
            cg_player_play(worker->player, &slice);
    }
}

/* Matches cannot be split, so they go first, and the other rounds fill the gaps. */
static void play_schedule(Worker *worker, gpointer data)
{
    play_matches(worker, data);
    play_independent_rounds(worker, data);
}

gboolean cg_runner_play(CgRunner *runner, const CgJob *jobs, guint n_jobs)
{
    Schedule schedule = {jobs, n_jobs};
    guint n_matches = 0;
    for (guint i = 0; i < n_jobs; i++) {
        schedule.n_rounds += independent_rounds(&jobs[i]);
        n_matches += jobs[i].kind == CG_JOB_MATCH;
    }
    return run_on_all(runner, schedule.n_rounds + n_matches, play_schedule, &schedule);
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
    for (guint64 i = loop->next++; i < loop->count && !worker->runner->stop; i = loop->next++)
        loop->task(i, loop->data);
}

gboolean cg_runner_for_each(CgRunner *runner, guint count, CgTask task, gpointer data)
{
    Loop loop = {task, data, count};
    return run_on_all(runner, count, run_loop, &loop);
}

void cg_runner_stop(CgRunner *runner)
{
    runner->stop = TRUE;
}

gboolean cg_runner_is_stopped(const CgRunner *runner)
{
    return runner->stop;
}

guint64 cg_runner_rounds_played(const CgRunner *runner)
{
    guint64 rounds = runner->played_elsewhere;
    for (guint i = 0; i < runner->n_threads; i++)
        rounds += cg_player_rounds_played(runner->workers[i].player);
    return rounds;
}

void cg_runner_count_rounds(CgRunner *runner, guint64 played_elsewhere)
{
    runner->played_elsewhere += played_elsewhere;
}
