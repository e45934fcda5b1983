#include "play/battle.h"

#include "play/tallies.h"
#include "sim/stepper.h"

/* A P-space match is one job, which holds all its cases. A longer one is played like a melee. */
#define LONGEST_MATCH_JOB (1U << 18)

#define STEPS_BETWEEN_STOP_CHECKS 65536

gboolean cg_battle_has_independent_rounds(const CgBattle *battle)
{
    for (guint i = 0; i < battle->n_warriors; i++)
        if (cg_warrior_reads_pspace(battle->warriors[i]))
            return FALSE;
    return TRUE;
}

static void play_pair(CgDispatcher *dispatcher, const CgBattle *battle, CgJobKind kind,
                      CgBattleTally *tallies)
{
    CgJob job = {kind, battle->rules, {battle->warriors[0], battle->warriors[1]}};
    CgOutcomeTally tally = {0};
    for (guint32 done = 0; done < battle->rounds; done += job.n_cases) {
        /* Nobody waits for a first result, so batches need not start small. */
        guint64 size = cg_dispatcher_batch_size(dispatcher, battle->rules, battle->rounds,
                                                kind == CG_JOB_MATCH ? battle->rounds : 0);
        job.n_cases = MIN(battle->rounds - done, size);
        g_autofree CgCase *cases = g_new(CgCase, job.n_cases);
        for (guint32 i = 0; i < job.n_cases; i++) {
            guint32 positions[2];
            guint starter = cg_placer_next(battle->placer, positions);
            cases[i] = cg_case_make(battle->rules, positions[1], starter);
        }
        job.cases = cases;
        if (!cg_play_tallies(dispatcher, &job, 1, &tally))
            break;
    }
    for (guint i = 0; i < 2; i++) {
        tallies[i].survived[0] += i == 0 ? tally.wins : tally.losses;
        tallies[i].survived[1] += tally.ties;
        tallies[i].died += i == 0 ? tally.losses : tally.wins;
    }
}

typedef struct {
    CgDispatcher *dispatcher;
    const CgBattle *battle;
    GMutex mutex; /* for the placer, and what follows */
    guint32 placed;
    CgBattleTally *tallies;
} Melee;

static gboolean take_round(Melee *melee, guint32 *positions, guint *starter)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&melee->mutex);
    if (melee->placed == melee->battle->rounds)
        return FALSE;
    melee->placed++;
    *starter = cg_placer_next(melee->battle->placer, positions);
    return TRUE;
}

static void count_round(Melee *melee, const CgStepper *stepper, const CgActivityMeter *meter)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&melee->mutex);
    for (guint i = 0; i < melee->battle->n_warriors; i++) {
        if (cg_stepper_process_count(stepper, i) > 0)
            melee->tallies[i].survived[cg_stepper_survivors(stepper) - 1]++;
        else
            melee->tallies[i].died++;
    }
    if (meter)
        cg_activity_meter_add_round(meter, melee->battle->activity);
    cg_dispatcher_count_rounds(melee->dispatcher, 1);
}

/* One thread's share of the rounds. */
static void step_rounds(guint index, gpointer data)
{
    Melee *melee = data;
    const CgBattle *battle = melee->battle;
    g_autoptr(CgStepper) stepper =
        cg_stepper_new(battle->rules, battle->warriors, battle->n_warriors);
    g_autoptr(CgActivityMeter) meter =
        battle->activity ? cg_activity_meter_new(stepper, battle->rules, battle->n_warriors) : NULL;
    guint32 positions[CG_MAX_WARRIORS];
    guint starter;
    while (take_round(melee, positions, &starter)) {
        cg_stepper_start_round(stepper, positions, starter);
        if (meter)
            cg_activity_meter_start_round(meter);
        do {
            if (cg_dispatcher_is_stopped(melee->dispatcher))
                return;
        } while (cg_stepper_run(stepper, STEPS_BETWEEN_STOP_CHECKS));
        count_round(melee, stepper, meter);
    }
}

gboolean cg_play_battle(CgDispatcher *dispatcher, const CgBattle *battle, CgBattleTally *tallies)
{
    gboolean independent = cg_battle_has_independent_rounds(battle);
    if (battle->n_warriors == 2 && !battle->activity &&
        (independent || battle->rounds <= LONGEST_MATCH_JOB)) {
        play_pair(dispatcher, battle, independent ? CG_JOB_CASES : CG_JOB_MATCH, tallies);
    } else {
        Melee melee = {dispatcher, battle, .tallies = tallies};
        g_mutex_init(&melee.mutex);
        guint shares = independent ? cg_dispatcher_thread_count(dispatcher) : 1;
        cg_dispatcher_for_each(dispatcher, MIN(shares, battle->rounds), step_rounds, &melee);
        g_mutex_clear(&melee.mutex);
    }
    return !cg_dispatcher_is_stopped(dispatcher);
}
