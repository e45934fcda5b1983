#include "sim/simulator.h"

#include "sim/batch-engine.h"
#include "sim/metrics.h"
#include "sim/stepper.h"

#define STEPS_BETWEEN_STOP_CHECKS 65536

/* All threads share the count of rounds, so short rounds are counted several at a time. */
#define CYCLES_BETWEEN_COUNTS 200000

struct CgSimulator {
    CgEngine engine;
    CgBatchEngine *batch_engine; /* made when it is first needed */
};

CgSimulator *cg_simulator_new(CgEngine engine)
{
    CgSimulator *simulator = g_new0(CgSimulator, 1);
    simulator->engine = engine;
    return simulator;
}

void cg_simulator_free(CgSimulator *simulator)
{
    cg_batch_engine_free(simulator->batch_engine);
    g_free(simulator);
}

static CgOutcome step_round(CgStepper *stepper, CgMeter *meter, const CgJob *job, guint32 index,
                            const atomic_bool *stop)
{
    const guint32 positions[2] = {0, cg_case_position(job->rules, job->cases[index])};
    if (job->kind != CG_JOB_MATCH)
        cg_stepper_reset_pspace(stepper);
    cg_stepper_start_round(stepper, positions, cg_case_starter(job->cases[index]));
    if (meter)
        cg_meter_start_round(meter, positions);
    do {
        if (atomic_load(stop))
            return CG_OUTCOME_UNPLAYED;
    } while (cg_stepper_run(stepper, STEPS_BETWEEN_STOP_CHECKS));
    if (meter)
        job->metrics[index] = cg_meter_read(meter);
    if (cg_stepper_survivors(stepper) == 2)
        return CG_OUTCOME_TIE;
    return cg_stepper_process_count(stepper, 0) > 0 ? CG_OUTCOME_WIN : CG_OUTCOME_LOSS;
}

gboolean cg_simulator_play(CgSimulator *simulator, const CgJob *job, CgPlayControl *control)
{
    gboolean steps = simulator->engine == CG_ENGINE_STEPPER || !cg_batch_engine_can_play(job);
    g_autoptr(CgStepper) stepper = steps ? cg_stepper_new(job->rules, job->warriors, 2) : NULL;
    g_autoptr(CgMeter) meter = job->metrics ? cg_meter_new(job, stepper) : NULL;
    if (!steps && !simulator->batch_engine)
        simulator->batch_engine = cg_batch_engine_new();
    if (!steps)
        cg_batch_engine_load(simulator->batch_engine, job);

    guint32 played = 0;
    guint32 counted = 0;
    while (played < job->n_cases) {
        CgOutcome outcome = steps ? step_round(stepper, meter, job, played, &control->stop)
                                  : cg_batch_engine_play(simulator->batch_engine,
                                                         job->cases[played], &control->stop);
        if (outcome == CG_OUTCOME_UNPLAYED)
            break;
        job->outcomes[played++] = outcome;
        if ((guint64)(played - counted) * job->rules->max_cycles >= CYCLES_BETWEEN_COUNTS) {
            control->rounds_played += played - counted;
            counted = played;
        }
    }
    control->rounds_played += played - counted;
    return played == job->n_cases;
}
