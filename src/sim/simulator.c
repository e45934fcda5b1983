#include "sim/simulator.h"

#include "sim/batch-engine.h"
#include "sim/metrics.h"
#include "sim/stepper.h"

#define STEPS_BETWEEN_STOP_CHECKS 65536

/* Two cache lines, which processors fetch together: no two threads' players share one. */
#define SIMULATOR_ALIGNMENT 128

struct CgSimulator {
    _Alignas(SIMULATOR_ALIGNMENT) _Atomic guint64 rounds_played;
    CgEngine engine;
    const atomic_bool *stop;
    CgBatchEngine *batch; /* made when it is first needed */
};

CgSimulator *cg_simulator_new(CgEngine engine, const atomic_bool *stop)
{
    CgSimulator *simulator = g_aligned_alloc0(1, sizeof *simulator, SIMULATOR_ALIGNMENT);
    simulator->engine = engine;
    simulator->stop = stop;
    return simulator;
}

void cg_simulator_free(CgSimulator *simulator)
{
    cg_batch_engine_free(simulator->batch);
    g_aligned_free(simulator);
}

guint64 cg_simulator_rounds_played(const CgSimulator *simulator)
{
    return atomic_load_explicit(&simulator->rounds_played, memory_order_relaxed);
}

static void record(CgSimulator *simulator, const CgJob *job, guint32 index, CgOutcome outcome)
{
    job->outcomes[index] = outcome;
    atomic_store_explicit(&simulator->rounds_played, cg_simulator_rounds_played(simulator) + 1,
                          memory_order_relaxed);
}

static CgOutcome step_to_the_end(const CgSimulator *simulator, CgStepper *stepper)
{
    do {
        if (atomic_load(simulator->stop))
            return CG_OUTCOME_UNPLAYED;
    } while (cg_stepper_run(stepper, STEPS_BETWEEN_STOP_CHECKS));
    if (cg_stepper_survivors(stepper) == 2)
        return CG_OUTCOME_TIE;
    return cg_stepper_process_count(stepper, 0) > 0 ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

static gboolean play_on_stepper(CgSimulator *simulator, const CgJob *job)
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
        CgOutcome outcome = step_to_the_end(simulator, stepper);
        if (outcome == CG_OUTCOME_UNPLAYED)
            return FALSE;
        if (meter)
            job->metrics[i] = cg_meter_read(meter);
        record(simulator, job, i, outcome);
    }
    return TRUE;
}

static gboolean play_on_batch(CgSimulator *simulator, const CgJob *job)
{
    if (!simulator->batch)
        simulator->batch = cg_batch_engine_new();
    cg_batch_engine_load(simulator->batch, job);
    for (guint32 i = 0; i < job->n_cases; i++) {
        CgOutcome outcome = cg_batch_engine_play(simulator->batch, job->cases[i], simulator->stop);
        if (outcome == CG_OUTCOME_UNPLAYED)
            return FALSE;
        record(simulator, job, i, outcome);
    }
    return TRUE;
}

gboolean cg_simulator_play(CgSimulator *simulator, const CgJob *job)
{
    if (simulator->engine == CG_ENGINE_FASTEST && cg_batch_engine_can_play(job))
        return play_on_batch(simulator, job);
    return play_on_stepper(simulator, job);
}
