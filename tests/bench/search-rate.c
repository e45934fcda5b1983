/* The share of a search's CPU time that the engine needs for the very same rounds.
 *
 *     bench-search-rate HILL FOLDER GENERATIONS [WARRIOR]
 *
 * It evolves against the folder, or tunes the warrior. A second run records the jobs, which are
 * then played on the bare engine. Loading their warriors counts against the search. */
#include "sim/batch-engine.h"
#include "sim/simulator.h"
#include "support/measuring.h"

#include <stdio.h>
#include <time.h>

typedef struct {
    CgBackend backend;
    CgSimulator *simulator;
    GArray *jobs; /* CgJob, with warriors and cases of their own */
} Recorder;

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static CgBatchWish wish(CgBackend *backend, CgLocalPace pace)
{
    return (CgBatchWish){.lanes = 1, .first = 16, .best = 1e5, .growth = 4, .overshoot = 1.0 / 8};
}

static void submit(CgBackend *backend, const CgBatch *batch)
{
    Recorder *recorder = (Recorder *)backend;
    for (guint i = 0; i < batch->n_jobs; i++) {
        CgJob job = batch->jobs[i];
        cg_simulator_play(recorder->simulator, &job, batch->control);
        job.cases = g_memdup2(job.cases, job.n_cases * sizeof *job.cases);
        cg_warrior_ref(job.warriors[0]);
        cg_warrior_ref(job.warriors[1]);
        g_array_append_val(recorder->jobs, job);
    }
}

static gboolean is_done(CgBackend *backend, const CgBatch *batch)
{
    return TRUE;
}

static double replay(GArray *jobs, const CgRules *rules, gboolean only_loads)
{
    CgBatchEngine *engine = cg_batch_engine_new();
    atomic_bool stop = FALSE;
    double start = cpu_seconds();
    for (guint i = 0; i < jobs->len; i++) {
        CgJob *job = &g_array_index(jobs, CgJob, i);
        job->rules = rules;
        cg_batch_engine_load(engine, job);
        for (guint32 round = 0; round < job->n_cases && !only_loads; round++)
            cg_batch_engine_play(engine, job->cases[round], &stop);
    }
    cg_batch_engine_free(engine);
    return cpu_seconds() - start;
}

int main(int argc, char **argv)
{
    static const CgBackendClass class = {.wish = wish, .submit = submit, .wait = is_done};
    g_autoptr(CgExperiment) experiment = cg_experiment_new(argc > 4 ? "tune" : "evolve");
    if (argc < 4 || !cg_hill_find(argv[1]) ||
        !cg_source_list_add_path(&experiment->opponents, argv[2], NULL) ||
        (argc > 4 && !cg_source_list_add_path(&experiment->warriors, argv[4], NULL))) {
        fputs("Usage: bench-search-rate HILL FOLDER GENERATIONS [WARRIOR]\n", stderr);
        return 2;
    }
    experiment->rules = cg_hill_find(argv[1])->rules;
    experiment->generations = (guint32)g_ascii_strtoull(argv[3], NULL, 10);
    experiment->seed = 1;

    double start = cpu_seconds();
    cg_result_unref(cg_test_measure(experiment, &(CgResources){1, .device = CG_DEVICE_CPU}));
    double search = cpu_seconds() - start;

    Recorder *recorder = cg_backend_new(&class, sizeof *recorder);
    recorder->simulator = cg_simulator_new(CG_ENGINE_FASTEST);
    recorder->jobs = g_array_new(FALSE, FALSE, sizeof(CgJob));
    cg_result_unref(cg_test_measure(experiment, &(CgResources){1, .backend = &recorder->backend}));
    double engine = replay(recorder->jobs, &experiment->rules, FALSE) -
                    replay(recorder->jobs, &experiment->rules, TRUE);
    printf("search %.2f s, engine %.2f s: %.0f%% (at least 80%%)\n", search, engine,
           100 * engine / search);
    return engine >= 0.8 * search ? 0 : 1;
}
