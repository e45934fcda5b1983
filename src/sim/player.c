#include "sim/player.h"

#include "sim/batch.h"
#include "sim/metrics.h"
#include "sim/stepper.h"

#define STEPS_BETWEEN_STOP_CHECKS 65536

/* Two cache lines, which processors fetch together: no two threads' players share one. */
#define PLAYER_ALIGNMENT 128

struct CgPlayer {
    _Alignas(PLAYER_ALIGNMENT) _Atomic guint64 rounds_played;
    CgEngine engine;
    const atomic_bool *stop;
    CgBatch *batch; /* made when it is first needed */
};

CgPlayer *cg_player_new(CgEngine engine, const atomic_bool *stop)
{
    CgPlayer *player = g_aligned_alloc0(1, sizeof *player, PLAYER_ALIGNMENT);
    player->engine = engine;
    player->stop = stop;
    return player;
}

void cg_player_free(CgPlayer *player)
{
    cg_batch_free(player->batch);
    g_aligned_free(player);
}

guint64 cg_player_rounds_played(const CgPlayer *player)
{
    return atomic_load_explicit(&player->rounds_played, memory_order_relaxed);
}

static void record(CgPlayer *player, const CgJob *job, guint32 index, CgOutcome outcome)
{
    job->outcomes[index] = outcome;
    atomic_store_explicit(&player->rounds_played, cg_player_rounds_played(player) + 1,
                          memory_order_relaxed);
}

static CgOutcome step_to_the_end(const CgPlayer *player, CgStepper *stepper)
{
    do {
        if (atomic_load(player->stop))
            return CG_OUTCOME_UNPLAYED;
    } while (cg_stepper_run(stepper, STEPS_BETWEEN_STOP_CHECKS));
    if (cg_stepper_survivors(stepper) == 2)
        return CG_OUTCOME_TIE;
    return cg_stepper_process_count(stepper, 0) > 0 ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static gboolean play_on_stepper(CgPlayer *player, const CgJob *job)
{
    g_autoptr(CgStepper) stepper = cg_stepper_new(job->rules, job->warriors, 2);
    g_autoptr(CgMeter) meter = job->metrics ? cg_meter_new(job, stepper) : NULL;
    for (guint32 i = 0; i < job->n_cases; i++) {
        const guint32 positions[2] = {0, cg_case_position(job->rules, job->cases[i])};
        if (job->kind != CG_JOB_MATCH)
            cg_stepper_reset_pspace(stepper);
        cg_stepper_start_round(stepper, positions, cg_case_starter(job->cases[i]));
        if (meter)
            cg_meter_start_round(meter, positions);
        CgOutcome outcome = step_to_the_end(player, stepper);
        if (outcome == CG_OUTCOME_UNPLAYED)
            return FALSE;
        if (meter)
            job->metrics[i] = cg_meter_read(meter);
        record(player, job, i, outcome);
    }
    return TRUE;
}

static gboolean play_on_batch(CgPlayer *player, const CgJob *job)
{
    if (!player->batch)
        player->batch = cg_batch_new();
    cg_batch_load(player->batch, job);
    for (guint32 i = 0; i < job->n_cases; i++) {
        CgOutcome outcome = cg_batch_play(player->batch, job->cases[i], player->stop);
        if (outcome == CG_OUTCOME_UNPLAYED)
            return FALSE;
        record(player, job, i, outcome);
    }
    return TRUE;
}

gboolean cg_player_play(CgPlayer *player, const CgJob *job)
{
    if (player->engine == CG_ENGINE_FASTEST && cg_batch_can_play(job))
        return play_on_batch(player, job);
    return play_on_stepper(player, job);
}
