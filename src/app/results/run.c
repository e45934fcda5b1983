#include "app/results/run.h"

#include "base/text.h"
#include "result/duration.h"
#include "studies/study.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 100

struct _CgRun {
    GObject parent;
    CgExperiment *experiment;
    GDateTime *started;
    CgMeasurement *measurement; /* NULL once it has ended */
    guint timer;
    gboolean stopping;
    guint64 rounds_to_pass; /* of the result that an extension replaces */
    CgProgress progress;
    CgResult *result;
    char *failure;
};

G_DEFINE_FINAL_TYPE(CgRun, cg_run, G_TYPE_OBJECT)

static void take_result(CgRun *self)
{
    g_autoptr(CgResult) result = cg_measurement_dup_result(self->measurement);
    if (!result || (result->state != CG_RESULT_FINISHED && result->rounds < self->rounds_to_pass))
        return;
    g_clear_pointer(&self->result, cg_result_unref);
    self->result = g_steal_pointer(&result);
}

static gboolean poll_measurement(gpointer data)
{
    g_autoptr(CgRun) self = g_object_ref(data);
    gboolean ended = cg_measurement_wait(self->measurement, 0);
    self->progress = cg_measurement_progress(self->measurement);
    take_result(self);
    if (ended) {
        const GError *error = cg_measurement_error(self->measurement);
        self->failure = error ? cg_text_printable(error->message) : NULL;
        g_clear_pointer(&self->measurement, cg_measurement_free);
        self->timer = 0;
    }
    g_signal_emit_by_name(self, "changed");
    return !ended;
}

static void start(CgRun *self)
{
    g_clear_pointer(&self->failure, g_free);
    self->stopping = FALSE;
    self->rounds_to_pass = self->result ? self->result->rounds : 0;
    self->progress = (CgProgress){.seconds_left = -1};
    self->measurement = cg_measurement_start(self->experiment, &(CgResources){0});
    self->timer = g_timeout_add(POLL_MILLISECONDS, poll_measurement, self);
    g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    CgRun *self = CG_RUN(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->measurement, cg_measurement_free);
    g_clear_pointer(&self->result, cg_result_unref);
    cg_experiment_free(self->experiment);
    g_date_time_unref(self->started);
    g_free(self->failure);
    G_OBJECT_CLASS(cg_run_parent_class)->finalize(object);
}

static void cg_run_class_init(CgRunClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void cg_run_init(CgRun *self)
{
    self->started = g_date_time_new_now_local();
}

CgRun *cg_run_new(const CgExperiment *experiment)
{
    CgRun *self = g_object_new(CG_TYPE_RUN, NULL);
    self->experiment = cg_experiment_copy(experiment);
    start(self);
    return self;
}

void cg_run_stop(CgRun *self)
{
    if (!self->measurement)
        return;
    cg_measurement_stop(self->measurement);
    self->stopping = TRUE;
    g_signal_emit_by_name(self, "changed");
}

void cg_run_extend(CgRun *self, CgBudget budget, guint32 rounds)
{
    g_return_if_fail(!self->measurement);
    self->experiment->budget = budget;
    self->experiment->rounds = rounds;
    start(self);
}

gboolean cg_run_is_running(CgRun *self)
{
    return self->measurement != NULL;
}

double cg_run_get_fraction(CgRun *self)
{
    return self->progress.total ? MIN(1, (double)self->progress.done / self->progress.total) : 0;
}

const CgExperiment *cg_run_get_experiment(CgRun *self)
{
    return self->experiment;
}

GDateTime *cg_run_get_started(CgRun *self)
{
    return self->started;
}

const CgResult *cg_run_get_result(CgRun *self)
{
    return self->result;
}

const char *cg_run_get_failure(CgRun *self)
{
    return self->failure;
}

char *cg_run_dup_title(CgRun *self)
{
    if (self->result && self->result->title)
        return cg_value_render(self->result->title);
    return g_strdup(_(cg_study_find(self->experiment->kind)->question));
}

static CgValue *describe_progress(const CgProgress *progress)
{
    if (progress->total == 0)
        return cg_phrase("Starting…");
    CgValue *count = cg_plural("{done} of {n} round", "{done} of {n} rounds", progress->total,
                               "done", cg_integer((gint64)MIN(progress->done, progress->total)));
    if (progress->seconds_left < 0)
        return count;
    CgValue *time = cg_duration(progress->seconds_left);
    return progress->open_ended
               ? cg_phrase("{rounds}, at most {time} left", "rounds", count, "time", time)
               : cg_phrase("{rounds}, {time} left", "rounds", count, "time", time);
}

static CgValue *describe(CgRun *self)
{
    const CgResult *result = self->result;
    if (self->measurement)
        return self->stopping ? cg_phrase("Stopping…") : describe_progress(&self->progress);
    if (self->failure)
        return cg_phrase("Failed");
    if (!result)
        return cg_phrase("Stopped before the first result");
    if (result->state != CG_RESULT_FINISHED)
        return cg_plural("Stopped after {n} round", "Stopped after {n} rounds", result->rounds);
    if (result->exact)
        return cg_plural("Exact, from {n} round", "Exact, from all {n} rounds", result->rounds);
    return cg_plural("Finished after {n} round", "Finished after {n} rounds", result->rounds);
}

char *cg_run_dup_status(CgRun *self)
{
    g_autoptr(CgValue) status = describe(self);
    return cg_value_render(status);
}
