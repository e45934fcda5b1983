#include "cli/battle-play.h"

#include "cli/progress.h"
#include "play/threads.h"
#include "sim/placement.h"
#include "sim/stepper.h"

#include <stdatomic.h>
#include <unistd.h>

/* Rounds in one job. A longer P-space match cannot be split into jobs, and goes to the stepper. */
#define ROUNDS_PER_JOB (1U << 18)

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    const CgBattleOptions *options;
    CgWarrior *const *warriors;
    CgDispatcher *dispatcher;
    atomic_uint stepped; /* rounds that the dispatcher does not count */
    GAsyncQueue *finished;

    GMutex mutex; /* for what follows, while steppers run */
    CgPlacer *placer;
    guint32 placed;
    CgBattleTally *tallies;
} Battle;

static gpointer show_progress(gpointer data)
{
    Battle *battle = data;
    CgProgressBar bar = {0};
    gint64 start = g_get_monotonic_time();
    while (!g_async_queue_timeout_pop(battle->finished, PROGRESS_INTERVAL)) {
        guint64 done = cg_dispatcher_rounds_played(battle->dispatcher) + battle->stepped;
        double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
        double left = (double)(battle->options->rounds - done);
        cg_progress_bar_update(&bar, done, battle->options->rounds,
                               done > 0 ? seconds * left / (double)done : -1);
    }
    cg_progress_bar_finish(&bar);
    return NULL;
}

static void count_outcome(CgBattleTally *tally, CgOutcome outcome)
{
    if (outcome == CG_OUTCOME_LOSS)
        tally->died++;
    else
        tally->survived[outcome == CG_OUTCOME_TIE]++;
}

static void play_jobs(Battle *battle, CgJobKind kind)
{
    const CgBattleOptions *options = battle->options;
    guint32 capacity = MIN(options->rounds, ROUNDS_PER_JOB);
    g_autofree CgCase *cases = g_new(CgCase, capacity);
    g_autofree guint8 *outcomes = g_new(guint8, capacity);
    CgJob job = {kind,
                 &options->rules,
                 {battle->warriors[0], battle->warriors[1]},
                 cases,
                 .outcomes = outcomes};
    for (guint32 left = options->rounds; left > 0; left -= job.n_cases) {
        job.n_cases = MIN(left, capacity);
        for (guint32 i = 0; i < job.n_cases; i++) {
            guint32 positions[2];
            guint starter = cg_placer_next(battle->placer, positions);
            cases[i] = cg_case_make(&options->rules, positions[1], starter);
            outcomes[i] = CG_OUTCOME_UNPLAYED;
        }
        cg_dispatcher_play(battle->dispatcher, &job, 1);
        for (guint32 i = 0; i < job.n_cases; i++) {
            count_outcome(&battle->tallies[0], outcomes[i]);
            count_outcome(&battle->tallies[1], cg_outcome_mirror(outcomes[i]));
        }
    }
}

static gboolean take_round(Battle *battle, guint32 *positions, guint *starter)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&battle->mutex);
    if (battle->placed == battle->options->rounds)
        return FALSE;
    battle->placed++;
    *starter = cg_placer_next(battle->placer, positions);
    return TRUE;
}

static void count_round(Battle *battle, const CgStepper *stepper)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&battle->mutex);
    for (guint i = 0; i < battle->options->n_warriors; i++) {
        if (cg_stepper_process_count(stepper, i) > 0)
            battle->tallies[i].survived[cg_stepper_survivors(stepper) - 1]++;
        else
            battle->tallies[i].died++;
    }
    battle->stepped++;
}

/* One thread's share of the rounds. */
static void step_rounds(guint index, gpointer data)
{
    Battle *battle = data;
    g_autoptr(CgStepper) stepper =
        cg_stepper_new(&battle->options->rules, battle->warriors, battle->options->n_warriors);
    guint32 positions[CG_MAX_WARRIORS];
    guint starter;
    while (take_round(battle, positions, &starter)) {
        cg_stepper_start_round(stepper, positions, starter);
        cg_stepper_run(stepper, G_MAXUINT64);
        count_round(battle, stepper);
    }
}

static guint32 choose_seed(const CgBattleOptions *options, CgWarrior *const *warriors)
{
    if (options->position != 0)
        return cg_placement_seed_for_position(&options->rules, options->position, options->permute);
    return options->fixed_series ? cg_placement_seed_for_code(warriors, options->n_warriors)
                                 : cg_placement_seed_fresh();
}

void cg_battle_play(const CgBattleOptions *options, CgWarrior *const *warriors,
                    CgBattleTally *tallies)
{
    gboolean independent = TRUE;
    for (guint i = 0; i < options->n_warriors; i++)
        independent &= !cg_warrior_reads_pspace(warriors[i]);

    g_autoptr(CgDispatcher) dispatcher =
        cg_dispatcher_new(independent && options->rounds > 1 ? 0 : 1);
    g_autoptr(CgPlacer) placer = cg_placer_new(&options->rules, options->n_warriors,
                                               choose_seed(options, warriors), options->permute);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Battle battle = {options,  warriors,         dispatcher,        0,
                     finished, .placer = placer, .tallies = tallies};
    g_mutex_init(&battle.mutex);
    GThread *progress = isatty(STDERR_FILENO)
                            ? g_thread_try_new("cg-progress", show_progress, &battle, NULL)
                            : NULL;

    if (options->n_warriors == 2 && independent)
        play_jobs(&battle, CG_JOB_CASES);
    else if (options->n_warriors == 2 && options->rounds <= ROUNDS_PER_JOB)
        play_jobs(&battle, CG_JOB_MATCH);
    else
        cg_dispatcher_for_each(dispatcher,
                               MIN(cg_dispatcher_thread_count(dispatcher), options->rounds),
                               step_rounds, &battle);

    g_async_queue_push(finished, &battle);
    if (progress)
        g_thread_join(progress);
    g_mutex_clear(&battle.mutex);
}
