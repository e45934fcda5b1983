#include "cli/battle-play.h"

#include "cli/commands.h"
#include "cli/progress.h"
#include "gpu/backend.h"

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

CgPlacer *cg_battle_placer(const CgBattleOptions *options, CgWarrior *const *warriors)
{
    const CgRules *rules = &options->rules;
    guint n = options->n_warriors;
    if (options->seed_text)
        return cg_placer_new_for_text(rules, n, options->seed_text, options->permute);
    guint32 seed = options->position != 0
                       ? cg_placement_seed_for_position(rules, options->position, options->permute)
                   : options->fixed_series ? cg_placement_seed_for_code(warriors, n)
                                           : cg_placement_seed_fresh();
    return cg_placer_new(rules, n, seed, options->permute);
}

gboolean cg_battle_play(const CgBattleOptions *options, CgWarrior *const *warriors,
                        CgBattleTally *tallies, GError **error)
{
    g_autoptr(CgPlacer) placer = cg_battle_placer(options, warriors);
    CgBattle battle = {&options->rules, warriors, options->n_warriors, placer, options->rounds};
    g_autoptr(CgDispatcher) dispatcher =
        cg_dispatcher_new(cg_battle_has_independent_rounds(&battle) && battle.rounds > 1 ? 0 : 1);
    if (!cg_gpu_attach(dispatcher, CG_DEVICE_CPU, error))
        return FALSE;
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Progress progress = {dispatcher, battle.rounds, finished};
    GThread *thread = isatty(STDERR_FILENO)
                          ? g_thread_try_new("cg-progress", show_progress, &progress, NULL)
                          : NULL;
    cg_play_battle(dispatcher, &battle, tallies);
    g_async_queue_push(finished, &progress);
    if (thread)
        g_thread_join(thread);
    cg_command_mention_dropped_gpu();
    return TRUE;
}
