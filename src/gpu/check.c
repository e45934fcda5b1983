#include "gpu/check.h"

#include "base/error.h"
#include "sim/simulator.h"

#include <glib/gi18n.h>

#define N_PAIRINGS 64
#define N_CASES 4
#define LENGTH 10

static gboolean disagree(GError **error)
{
    return cg_fail(error, CG_ERROR_FAILED, _("Its outcomes differ from the processor’s."));
}

static guint32 below(GRand *random, guint32 bound)
{
    return (guint32)g_rand_int_range(random, 0, (gint32)bound);
}

/* Half of its fields point at its own code, and a split keeps it alive for a while. */
static CgWarrior *generate(GRand *random, guint32 core_size)
{
    CgInstruction code[LENGTH];
    for (guint i = 0; i < LENGTH; i++) {
        guint32 fields[2];
        for (guint f = 0; f < 2; f++)
            fields[f] =
                (core_size - i + below(random, below(random, 2) ? LENGTH : core_size)) % core_size;
        code[i].opcode = i == 0 ? CG_OP_SPL : below(random, CG_OP_LDP);
        code[i].modifier = below(random, CG_N_MODIFIERS);
        code[i].a_mode = below(random, CG_N_MODES);
        code[i].b_mode = below(random, CG_N_MODES);
        code[i].a = fields[0];
        code[i].b = fields[1];
    }
    return cg_warrior_new(code, LENGTH, 0);
}

static gboolean check_rules(CgKernel *kernel, const CgRules *rules, GError **error)
{
    static const CgCase cases[N_CASES] = {0, 3, 20, 41};
    g_autoptr(GRand) random = g_rand_new_with_seed(rules->core_size);
    g_autoptr(GPtrArray) warriors =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    g_autoptr(CgSimulator) simulator = cg_simulator_new(CG_ENGINE_FASTEST);
    CgPlayControl control = {0};
    CgJob jobs[N_PAIRINGS];
    guint8 expected[N_PAIRINGS][N_CASES] = {0};
    guint8 outcomes[N_PAIRINGS * N_CASES];
    for (guint i = 0; i < N_PAIRINGS; i++) {
        jobs[i] = (CgJob){CG_JOB_CASES, rules, {NULL}, cases, N_CASES, expected[i]};
        for (guint w = 0; w < 2; w++)
            g_ptr_array_add(warriors, jobs[i].warriors[w] = generate(random, rules->core_size));
        cg_simulator_play(simulator, &jobs[i], &control);
    }
    return cg_kernel_play(kernel, jobs, N_PAIRINGS, outcomes, &control.stop, error) &&
           (memcmp(outcomes, expected, sizeof outcomes) == 0 || disagree(error));
}

gboolean cg_gpu_check_kernel(CgKernel *kernel, GError **error)
{
    static const CgRules samples[] = {
        {80, 400, 16, LENGTH, LENGTH, 1, .pmars = CG_PMARS_0_9_5},
        {60, 400, 8, LENGTH, LENGTH, 1, .read_limit = 30, .write_limit = 20},
        {300, 900, 64, LENGTH, LENGTH, 1, .pmars = CG_PMARS_0_9_2},
        {400, 900, 5, LENGTH, LENGTH, 1, .write_limit = 100, .pmars = CG_PMARS_0_9_5},
    };
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++)
        if (!check_rules(kernel, &samples[i], error))
            return FALSE;
    return TRUE;
}

gboolean cg_gpu_check_outcomes(const CgJob *jobs, guint n_jobs, const guint8 *outcomes,
                               CgPlayControl *control, GError **error)
{
    guint64 n_rounds = cg_jobs_rounds(jobs, n_jobs);
    guint8 invalid = 0;
    for (guint64 i = 0; i < n_rounds; i++)
        invalid |= outcomes[i] < CG_OUTCOME_LOSS || outcomes[i] > CG_OUTCOME_WIN;
    if (invalid)
        return disagree(error);

    guint32 round = (guint32)g_random_int_range(0, (gint32)n_rounds);
    guint8 given = outcomes[round];
    for (; round >= jobs->n_cases; jobs++)
        round -= jobs->n_cases;
    guint8 expected = CG_OUTCOME_UNPLAYED;
    CgJob sample = cg_job_part(jobs, round, 1);
    sample.outcomes = &expected;
    g_autoptr(CgSimulator) simulator = cg_simulator_new(CG_ENGINE_FASTEST);
    if (!cg_simulator_play(simulator, &sample, control))
        return FALSE;
    control->rounds_played--;
    return given == expected || disagree(error);
}
