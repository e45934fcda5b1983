#include "studies/noise/noise-curve.h"

#include "stats/random.h"
#include "stats/test-run.h"

#include <math.h>

#define DEFAULT_PLAYED_RUNS 200
#define LONGEST_PLAYED_RUN 1000

static const guint32 lengths[CG_MAX_NOISE_POINTS] = {20,   50,   100,   200,   500,   1000,
                                                     2000, 5000, 10000, 20000, 50000, 100000};

/* A run that is too short to meet every opponent is left out. */
static CgNoiseCurve empty_curve(CgNoiseMethod method, guint n_opponents, guint32 longest)
{
    CgNoiseCurve curve = {.method = method};
    for (guint i = 0; i < CG_MAX_NOISE_POINTS; i++)
        if (lengths[i] >= n_opponents && lengths[i] <= longest)
            curve.points[curve.n_points++].rounds = lengths[i];
    return curve;
}

CgNoiseCurve cg_noise_from_formula(const CgRunningInterval *running)
{
    /* It takes two rounds against an opponent to see any variance. */
    guint32 rounds = cg_tally_rounds(&running->tallies[0]);
    if (rounds < 2)
        return (CgNoiseCurve){.method = CG_NOISE_FORMULA};
    CgNoiseCurve curve = empty_curve(CG_NOISE_FORMULA, running->n_opponents, G_MAXUINT32);
    curve.sigma = cg_field_sigma(running->tallies, running->n_opponents);
    if (!cg_running_interval_is_exact(running))
        curve.sigma *= sqrt(rounds / (rounds - 1.0));
    for (guint i = 0; i < curve.n_points; i++) {
        curve.points[i].spread = cg_spread_formula(curve.sigma, curve.points[i].rounds);
        curve.points[i].detectable = cg_detectable_gap(curve.sigma, curve.points[i].rounds);
    }
    return curve;
}

typedef struct {
    const CgStudyContext *context;
    const CgRunningInterval *running;
    CgNoiseCurve curve;
} Simulation;

static void simulate_point(guint index, gpointer data)
{
    Simulation *simulation = data;
    const CgRunningInterval *running = simulation->running;
    CgNoisePoint *point = &simulation->curve.points[index];
    g_autoptr(GRand) rand =
        cg_rand_new(cg_seed_for_index(simulation->context->experiment->seed, point->rounds));
    g_autofree double *scores = g_new0(double, CG_SIMULATED_RUNS);
    for (guint run = 0; run < CG_SIMULATED_RUNS && !cg_study_is_stopped(simulation->context); run++)
        scores[run] = cg_test_run(rand, running->tallies, running->n_opponents, point->rounds);
    point->spread = cg_spread_of(scores, CG_SIMULATED_RUNS);
}

CgNoiseCurve cg_noise_from_tables(const CgStudyContext *context, const CgRunningInterval *exact)
{
    Simulation simulation = {context, exact, cg_noise_from_formula(exact)};
    cg_dispatcher_for_each(context->dispatcher, simulation.curve.n_points, simulate_point,
                           &simulation);
    if (cg_study_is_stopped(context))
        return cg_noise_from_formula(exact);
    simulation.curve.method = CG_NOISE_SIMULATED;
    simulation.curve.n_runs = CG_SIMULATED_RUNS;
    return simulation.curve;
}

double cg_noise_draws(const CgStudyContext *context)
{
    gboolean exact = !context->pspace_readers &&
                     cg_study_sweeps(context) == cg_case_count(&context->experiment->rules);
    double draws = 0;
    for (guint i = 0; i < CG_MAX_NOISE_POINTS && exact; i++)
        draws += CG_SIMULATED_RUNS * cg_test_run_draws(context->opponents->items->len, lengths[i]);
    return draws;
}

/* The start of a match is a shorter match, so one length serves every point of the curve. */
CgSchedule *cg_noise_match_schedule(const CgStudyContext *context)
{
    GPtrArray *opponents = context->opponents->items;
    CgMatchPlan matches =
        cg_matches_as_sweeps((LONGEST_PLAYED_RUN + opponents->len - 1) / opponents->len);
    return cg_schedule_new(context->cache, &context->experiment->rules, opponents,
                           cg_seed_for_name(context->experiment->seed, "noise"), &matches);
}

guint32 cg_noise_match_count(const CgStudyContext *context, const CgSchedule *schedule)
{
    if (context->budget != CG_BUDGET_ROUNDS)
        return DEFAULT_PLAYED_RUNS;
    return CLAMP(context->rounds / schedule->matches.rounds, CG_MIN_MATCHES, CG_SIMULATED_RUNS);
}

static double played_run(GRand *rand, const CgSample *matches, guint32 match, guint32 rounds)
{
    const CgSchedule *schedule = matches->schedule;
    guint n_opponents = schedule->opponents->len;
    g_autofree guint32 *shares = g_new(guint32, n_opponents);
    cg_test_run_share(rand, rounds, n_opponents, shares);
    double sum = 0;
    for (guint k = 0; k < n_opponents; k++) {
        int points = 0;
        for (guint32 i = 0; i < shares[k]; i++)
            points += cg_outcome_points(
                cg_sample_outcome(matches, k, match * schedule->matches.rounds + i, 0));
        sum += 100.0 * points / shares[k];
    }
    return sum / n_opponents;
}

CgNoiseCurve cg_noise_from_matches(const CgStudyContext *context, const CgSample *matches)
{
    CgNoiseCurve curve =
        empty_curve(CG_NOISE_PLAYED, matches->schedule->opponents->len, LONGEST_PLAYED_RUN);
    curve.n_runs = matches->sweeps;
    g_autoptr(GRand) rand = cg_rand_new(context->experiment->seed);
    g_autofree double *scores = g_new(double, curve.n_runs);
    for (guint i = 0; i < curve.n_points; i++) {
        CgNoisePoint *point = &curve.points[i];
        CgMoments moments = {0};
        for (guint run = 0; run < curve.n_runs; run++) {
            scores[run] = played_run(rand, matches, run, point->rounds);
            cg_moments_add(&moments, scores[run]);
        }
        /* The longest runs set the curve's sigma, since advice on a gain reaches beyond them. */
        curve.sigma = sqrt(cg_moments_variance(&moments) * point->rounds);
        point->spread = cg_spread_of(scores, curve.n_runs);
        point->detectable = cg_detectable_gap(curve.sigma, point->rounds);
    }
    return curve;
}
