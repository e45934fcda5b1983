#include "cli/battle-play.h"

#include "cli/progress.h"

#include <unistd.h>

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    const CgDispatcher *dispatcher;
    guint32 rounds;
    GAsyncQueue *finished;
} Progress;

static gpointer show_progress(gpointer data)
{
    const Progress *progress = data;
    CgProgressBar bar = {0};
    gint64 start = g_get_monotonic_time();
    while (!g_async_queue_timeout_pop(progress->finished, PROGRESS_INTERVAL)) {
        guint64 done = cg_dispatcher_rounds_played(progress->dispatcher);
        double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
        double left = (double)(progress->rounds - done);
        cg_progress_bar_update(&bar, done, progress->rounds,
                               done > 0 ? seconds * left / (double)done : -1);
    }
    cg_progress_bar_finish(&bar);
    return NULL;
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
    g_autoptr(CgPlacer) placer = cg_placer_new(&options->rules, options->n_warriors,
                                               choose_seed(options, warriors), options->permute);
    CgBattle battle = {&options->rules, warriors, options->n_warriors, placer, options->rounds};
    g_autoptr(CgDispatcher) dispatcher =
        cg_dispatcher_new(cg_battle_has_independent_rounds(&battle) && battle.rounds > 1 ? 0 : 1);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Progress progress = {dispatcher, battle.rounds, finished};
    GThread *thread = isatty(STDERR_FILENO)
                          ? g_thread_try_new("cg-progress", show_progress, &progress, NULL)
                          : NULL;
    cg_play_battle(dispatcher, &battle, tallies);
    g_async_queue_push(finished, &progress);
    if (thread)
        g_thread_join(thread);
}
