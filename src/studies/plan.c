#include "studies/plan.h"

#include <math.h>

#define PILOT_TIME (300 * G_TIME_SPAN_MILLISECOND)

/* Seconds of play, after which a pilot settles for a rough forecast, and for no round at all. */
#define LONG_PILOT 2
#define LONGEST_PILOT 6

/* The pace of a pilot can be off by this factor. */
#define PACE_DOUBT 1.5

/* A wider range helps nobody, so it is drawn in about its geometric middle. */
#define WIDEST_RANGE 6

#define TIMED_DRAWS 100000

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;
}

static double seconds_to_draw(double draws, guint n_threads)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(0);
    gint64 start = g_get_monotonic_time();
    for (guint i = 0; i < TIMED_DRAWS; i++)
        g_rand_double(rand);
    guint cores = g_get_num_processors();
    return seconds_since(start) / TIMED_DRAWS * draws /
           (n_threads > 0 ? MIN(n_threads, cores) : cores);
}

/* An open-ended study that makes no forecast may stop at any time. */
static CgRoundRange rounds_left(const CgProgress *progress)
{
    double done = (double)progress->done;
    double all = (double)progress->total - done;
    if (!progress->open_ended)
        return (CgRoundRange){all, all};
    if (progress->likely.most == 0)
        return (CgRoundRange){MIN(done, all), all};
    /* That it has not stopped yet outweighs a forecast that it would have. */
    return (CgRoundRange){MIN(MAX(progress->likely.fewest - done, done / 2), all),
                          MIN(MAX(progress->likely.most - done, done), all)};
}

static gboolean has_seen_enough(const CgProgress *progress)
{
    if (progress->total == 0 || progress->seconds_left < 0)
        return progress->seconds > LONGEST_PILOT;
    CgRoundRange left = rounds_left(progress);
    return left.most <= WIDEST_RANGE * left.fewest || progress->seconds > LONG_PILOT;
}

/* The rounds to come may be known as often as those so far, or may all have to be played. @fixed
 * is the time that does not depend on them. */
static void set_times(CgPlan *plan, const CgProgress *progress, CgRoundRange left, double fixed)
{
    double quick = progress->seconds / (double)MAX(progress->done, 1);
    double slow = progress->played > 0 ? progress->seconds / (double)progress->played : quick;
    double least = (fixed + left.fewest * quick) / PACE_DOUBT;
    double most = (fixed + left.most * slow) * PACE_DOUBT;
    double excess = sqrt(MAX(most / least / WIDEST_RANGE, 1));
    plan->least_seconds = least * excess;
    plan->most_seconds = most / excess;
}

static void cancel_pilot(GCancellable *cancellable, gpointer pilot)
{
    cg_measurement_cancel(pilot);
}

/* The pilot is the measurement itself, cut short, so that it refuses, warns and costs the same. */
CgPlan *cg_plan_new(const CgExperiment *experiment, const CgResources *resources,
                    GCancellable *cancellable, GError **error)
{
    gint64 start = g_get_monotonic_time();
    CgResources unrecorded = *resources;
    unrecorded.history = NULL;
    g_autoptr(CgMeasurement) pilot = cg_measurement_start(experiment, &unrecorded);
    gulong handler =
        cancellable ? g_cancellable_connect(cancellable, G_CALLBACK(cancel_pilot), pilot, NULL) : 0;
    gboolean ended = FALSE;
    CgProgress progress;
    do {
        ended = cg_measurement_wait(pilot, PILOT_TIME);
        progress = cg_measurement_progress(pilot);
    } while (!ended && !has_seen_enough(&progress));
    /* The real run finds the pilot's rounds in the store. */
    double fixed = MAX(seconds_since(start) - (resources->rounds ? progress.seconds : 0), 1e-3);

    cg_measurement_cancel(pilot);
    while (!cg_measurement_wait(pilot, PILOT_TIME))
        continue;
    g_cancellable_disconnect(cancellable, handler);
    if (cg_measurement_error(pilot)) {
        g_propagate_error(error, g_error_copy(cg_measurement_error(pilot)));
        return NULL;
    }
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;

    g_autoptr(CgResult) result = cg_measurement_dup_result(pilot);
    CgPlan *plan = g_new0(CgPlan, 1);
    plan->n_opponents = (guint)cg_named_values_find(result->figures, "opponent_count")->number;
    plan->rounds = progress.total;
    plan->open_ended = progress.open_ended;
    plan->warnings = g_array_ref(result->warnings);
    progress.likely = cg_measurement_progress(pilot).likely;
    set_times(plan, &progress, ended ? (CgRoundRange){0} : rounds_left(&progress),
              fixed + seconds_to_draw(progress.draws, resources->n_threads));
    return plan;
}

void cg_plan_free(CgPlan *plan)
{
    g_array_unref(plan->warnings);
    g_free(plan);
}
