/* How often an ordinary test would have got each step of a series wrong. */
#include "studies/compare/versions.h"

#include "stats/random.h"
#include "stats/test-run.h"

#include <math.h>

typedef struct {
    const char *id;
    guint32 rounds;
    gboolean same_positions;
} TestKind;

static const TestKind kinds[] = {
    {"wrong_200", 200, FALSE},
    {"wrong_1000", 1000, FALSE},
    {"paired_wrong_200", 200, TRUE},
    {"paired_wrong_1000", 1000, TRUE},
};
#define N_KINDS ((guint)G_N_ELEMENTS(kinds))

typedef struct {
    const CgVersions *versions;
    double *shares; /* by step and then by kind; NAN where there is no answer */
} Simulation;

/* Until the rounds show which version is ahead, nobody can say what a wrong order is. */
static gboolean has_order(const CgVersions *versions, guint index)
{
    CgVerdict verdict = cg_step_verdict(versions->context, cg_versions_step(versions, index));
    return verdict == CG_VERDICT_BETTER || verdict == CG_VERDICT_WORSE;
}

static void simulate(guint index, gpointer data)
{
    Simulation *simulation = data;
    const CgVersions *versions = simulation->versions;
    guint i = index / N_KINDS;
    const TestKind *kind = &kinds[index % N_KINDS];
    const CgRunningInterval *step = cg_versions_step(versions, i);
    g_autoptr(GRand) rand =
        cg_rand_new(cg_seed_for_index(versions->context->experiment->seed, index));
    if (kind->rounds < step->n_opponents || !has_order(versions, i))
        simulation->shares[index] = NAN;
    else if (kind->same_positions)
        simulation->shares[index] =
            cg_wrong_verdict_paired(rand, step->tallies, step->n_opponents, kind->rounds);
    else
        simulation->shares[index] = cg_wrong_verdict_independent(
            rand, cg_candidates_interval(versions->candidates, i)->tallies,
            cg_candidates_interval(versions->candidates, i + 1)->tallies, step->n_opponents,
            kind->rounds);
}

void cg_describe_ordinary_tests(CgResult *result, const CgVersions *versions)
{
    guint n_steps = versions->candidates->items->len - 1;
    g_autofree double *shares = g_new(double, (gsize)n_steps *N_KINDS);
    if (!cg_dispatcher_for_each(versions->context->dispatcher, n_steps * N_KINDS, simulate,
                                &(Simulation){versions, shares}))
        return;

    CgTable *table = cg_result_add_table(
        result, "ordinary_tests",
        result->exact
            ? cg_phrase("How often an ordinary test gets the step wrong")
            : cg_phrase(
                  "How often an ordinary test gets the step wrong, if the estimate is right"));
    table->detail = TRUE;
    cg_table_add_column(table, "new", cg_phrase("Step to"));
    for (const TestKind *kind = kinds; kind < kinds + N_KINDS; kind++)
        cg_table_add_column(
            table, kind->id,
            kind->same_positions
                ? cg_phrase("{rounds}, same positions", "rounds", cg_integer(kind->rounds))
                : cg_plural("{n} round in all", "{n} rounds in all", kind->rounds));
    for (guint i = 0; i < n_steps; i++) {
        table->detail &= !has_order(versions, i);
        cg_table_add(table, cg_text(cg_versions_step(versions, i)->sample->warrior->name));
        for (guint index = i * N_KINDS; index < (i + 1) * N_KINDS; index++)
            cg_table_add(table, isnan(shares[index]) ? NULL : cg_share(shares[index], 0));
    }
    cg_result_explain(
        result, "ordinary_tests",
        cg_phrase("An ordinary test plays each version for that many rounds over all opponents, on "
                  "positions of its own or on the same ones, and is wrong when it puts the "
                  "versions in the wrong order. Each share is from {runs} simulated tests.",
                  "runs", cg_integer(CG_SIMULATED_RUNS)));
}

double cg_ordinary_tests_draws(const CgStudyContext *context)
{
    double draws = 0;
    for (const TestKind *kind = kinds; kind < kinds + N_KINDS; kind++)
        draws += (kind->same_positions ? 1 : 2) *
                 cg_test_run_draws(context->opponents->items->len, kind->rounds);
    return draws * CG_SIMULATED_RUNS * (context->warriors->items->len - 1);
}
