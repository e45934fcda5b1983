/* A melee as pMARS plays it, with what each warrior did in it. */
#include "base/error.h"
#include "lib/call.h"
#include "lib/warrior.h"
#include "play/battle.h"

#include <glib/gi18n.h>

/* pMARS's generator has the states from 1 up to this, and never leaves 0. */
#define LAST_SEED 2147483646U

typedef struct {
    CgBattle battle;
    CgBattleTally tallies[CG_MAX_WARRIORS];
    CgActivity activity[CG_MAX_WARRIORS];
} Melee;

static void play_melee(CgDispatcher *dispatcher, gpointer data)
{
    Melee *melee = data;
    cg_play_battle(dispatcher, &melee->battle, melee->tallies);
}

static CoregaugeBehaviour behaviour_of(const Melee *melee, guint warrior)
{
    guint64 n = melee->battle.n_warriors;
    double rounds = melee->battle.rounds;
    const CgActivity *activity = &melee->activity[warrior];
    CoregaugeBehaviour behaviour = {
        .survived = (double)activity->cycles_survived / melee->battle.rules->max_cycles / rounds,
        .spawned = (double)activity->processes_spawned / rounds,
        .reached = (double)activity->cells_reached / rounds,
    };
    for (guint survivors = 1; survivors <= n; survivors++)
        behaviour.score +=
            (n * n - 1) / survivors * melee->tallies[warrior].survived[survivors - 1];
    return behaviour;
}

static GPtrArray *assemble_all(CoregaugeWarrior *const *warriors, guint n_warriors, guint32 rounds,
                               CgMessages *messages)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    for (guint i = 0; i < n_warriors; i++) {
        CgWarrior *image = cg_warrior_for_match(warriors[i], n_warriors, rounds, messages);
        if (!image)
            return NULL;
        g_ptr_array_add(images, image);
    }
    return g_steal_pointer(&images);
}

static gboolean check_warriors(CoregaugeWarrior *const *warriors, gsize n_warriors, CgRules *rules,
                               GError **error)
{
    if (n_warriors < 1 || n_warriors > CG_MAX_WARRIORS)
        return cg_fail(error, CG_ERROR_USAGE, _("A melee takes from 1 to %d warriors, not %lu"),
                       CG_MAX_WARRIORS, (gulong)n_warriors);
    return cg_warriors_agree((const CoregaugeWarrior *const *)warriors, n_warriors, "warriors",
                             rules, error) &&
           cg_rules_validate(rules, n_warriors, error);
}

CoregaugeStatus coregauge_melee(CoregaugeContext *context, CoregaugeWarrior *const *warriors,
                                size_t n_warriors, uint32_t rounds, uint32_t seed,
                                CoregaugeBehaviour *behaviours, const CoregaugeProgress *progress,
                                CoregaugeMessage **messages)
{
    CgMessages said = {0};
    CgRules rules = {0};
    gboolean is_valid = cg_require(context, "context", &said.error) &&
                        check_warriors(warriors, n_warriors, &rules, &said.error) &&
                        cg_call_check_rounds(rounds, &said.error) &&
                        cg_require(behaviours, "behaviours", &said.error);
    g_autoptr(GPtrArray) images =
        is_valid ? assemble_all(warriors, n_warriors, rounds, &said) : NULL;
    if (!images)
        return cg_messages_hand_over(&said, messages);

    g_autoptr(CgPlacer) placer = cg_placer_new(
        &rules, n_warriors, seed % LAST_SEED > 0 ? seed % LAST_SEED : LAST_SEED, FALSE);
    Melee melee = {{&rules, (CgWarrior *const *)images->pdata, n_warriors, placer, rounds}};
    melee.battle.activity = melee.activity;
    cg_call_run(&(CgCall){play_melee, &melee, &rules, n_warriors, rounds}, context, progress,
                &said);
    for (guint i = 0; i < n_warriors; i++)
        behaviours[i] = behaviour_of(&melee, i);
    return cg_messages_hand_over(&said, messages);
}
