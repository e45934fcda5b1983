#include "studies/measurement.h"

#include "studies/context.h"
#include "studies/stored.h"
#include "studies/winner.h"

#include <stdatomic.h>

/* The pace is too uneven to go by before this. */
#define PACE_SETTLES (50 * G_TIME_SPAN_MILLISECOND)

/* Atomics carry all the news, since ThreadSanitizer cannot see inside GLib's locks. */
struct CgMeasurement {
    CgExperiment *experiment;
    CgResources resources;
    gboolean has_recorded_result;
    gboolean lost_its_history;
    CgDispatcher *dispatcher;
    CgRoundCache *cache;
    const CgStudyContext *context; /* while its study runs */
    GCancellable *cancellable;
    GThread *thread;
    GError *error;

    _Atomic(CgResult *) fresh; /* the watcher takes it from here */
    CgResult *latest;          /* the watcher's own */
    _Atomic gint64 id;
    _Atomic guint64 total;
    _Atomic guint64 likely[2];
    _Atomic guint64 draws;
    _Atomic gint64 start_time;
    atomic_bool open_ended;
    atomic_bool ended;

    GMutex mutex; /* only to sleep on */
    GCond end;
};

static void expect(gpointer data, guint64 rounds, gboolean open_ended)
{
    CgMeasurement *self = data;
    CgHistoryWriter *history = self->resources.history;
    /* Only now is it certain that the experiment is not refused. */
    if (self->start_time == 0) {
        if (history && (self->id == 0 || !history->resume(history, self->id)))
            self->id = history->begin(history, self->experiment);
        self->start_time = g_get_monotonic_time();
    }
    self->open_ended = open_ended;
    self->total = rounds;
}

static void hand_over(CgMeasurement *self, CgResult *result)
{
    CgResult *unseen = atomic_exchange(&self->fresh, result);
    if (unseen)
        cg_result_unref(unseen);
}

/* It begins anew if it could not at the start, or if the history has gone since. */
static void record(CgMeasurement *self, const CgResult *result)
{
    CgHistoryWriter *history = self->resources.history;
    self->has_recorded_result = TRUE;
    if (self->id != 0 && history->update(history, self->id, result))
        return;
    self->lost_its_history |= self->id != 0;
    self->id = history->begin(history, self->experiment);
    if (self->id != 0)
        history->update(history, self->id, result);
}

/* The first result is recorded too, so that a run that gets killed has its title in the history. */
static void publish(gpointer data, CgResult *result)
{
    CgMeasurement *self = data;
    const CgResources *resources = &self->resources;
    cg_result_figure(result, "rounds_played",
                     cg_integer((gint64)cg_dispatcher_rounds_played(self->dispatcher)));
    if (resources->history && self->start_time != 0 &&
        (!self->has_recorded_result || result->state != CG_RESULT_RUNNING))
        record(self, result);
    if (resources->shows_stored)
        cg_show_recalled(result, self->context);
    g_autofree char *problem =
        resources->rounds ? resources->rounds->dup_problem(resources->rounds) : NULL;
    if (problem)
        cg_result_warn(result, "store", cg_text(problem));
    else if (self->lost_its_history)
        cg_result_warn(result, "store",
                       cg_phrase("The store was deleted or replaced during this measurement, "
                                 "which is kept in the new one."));
    /* The final result is the same wherever it was played. */
    if (resources->backend && resources->backend->trouble && result->state == CG_RESULT_RUNNING)
        cg_result_warn(result, "backend", cg_text(resources->backend->trouble));
    self->likely[0] = (guint64)self->context->likely.fewest;
    self->likely[1] = (guint64)self->context->likely.most;
    hand_over(self, result);
}

static gboolean classify(CgMeasurement *self, CgStudyContext *context)
{
    CgClassStore *classes = self->resources.classes;
    g_autoptr(CgCorrections) corrections = classes ? classes->load(classes) : NULL;
    CgWarriorList *lists[] = {context->warriors, context->opponents, context->holdout};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        if (!cg_warrior_list_classify(lists[i], &self->experiment->rules, corrections,
                                      self->cancellable, &self->error))
            return FALSE;
    return TRUE;
}

static void measure(CgMeasurement *self)
{
    CgWatcher watcher = {expect, publish, self};
    g_autoptr(CgStudyContext) context = cg_study_context_new(
        self->experiment, self->dispatcher, self->cache, watcher, self->cancellable, &self->error);
    CgBackend *backend = self->resources.backend;
    if (!context || !classify(self, context) ||
        !(backend ? cg_dispatcher_attach(self->dispatcher, backend, &self->error)
                  : cg_gpu_attach(self->dispatcher, self->resources.device, &self->error)))
        return;
    self->context = context;
    self->draws = context->study->draws ? (guint64)context->study->draws(context) : 0;
    CgResult *result = context->study->run(context, &self->error);
    cg_dispatcher_detach(self->dispatcher);
    cg_round_cache_save(self->cache);
    if (!result)
        return;
    result->state = context->was_stopped || cg_study_is_stopped(context) ? CG_RESULT_STOPPED
                                                                         : CG_RESULT_FINISHED;
    CgHillStore *hills = self->resources.hills;
    if (hills && cg_result_has_winner(result) && !cg_study_is_stopped(context))
        hills->place_winner(hills, self->experiment, &self->resources, self->cancellable, result);
    cg_study_publish(context, result);
}

static gpointer run(gpointer data)
{
    CgMeasurement *self = data;
    measure(self);
    g_mutex_lock(&self->mutex);
    self->ended = TRUE;
    g_cond_broadcast(&self->end);
    g_mutex_unlock(&self->mutex);
    return NULL;
}

CgMeasurement *cg_measurement_start(const CgExperiment *experiment, const CgResources *resources)
{
    CgMeasurement *self = g_new0(CgMeasurement, 1);
    self->experiment = cg_experiment_copy(experiment);
    self->dispatcher = cg_dispatcher_new(resources->n_threads);
    self->cache = cg_round_cache_new(self->dispatcher, resources->rounds);
    self->resources = *resources;
    cg_backend_ref(resources->backend);
    self->id = resources->history ? resources->resumed_id : 0;
    self->cancellable = g_cancellable_new();
    g_mutex_init(&self->mutex);
    g_cond_init(&self->end);
    self->thread = g_thread_new("measurement", run, self);
    return self;
}

void cg_measurement_free(CgMeasurement *self)
{
    cg_measurement_cancel(self);
    g_thread_join(self->thread);
    g_object_unref(self->cancellable);
    hand_over(self, NULL);
    g_clear_pointer(&self->latest, cg_result_unref);
    g_clear_error(&self->error);
    cg_round_cache_free(self->cache);
    cg_dispatcher_free(self->dispatcher);
    cg_backend_unref(self->resources.backend);
    cg_experiment_free(self->experiment);
    g_mutex_clear(&self->mutex);
    g_cond_clear(&self->end);
    g_free(self);
}

void cg_measurement_stop(CgMeasurement *self)
{
    cg_dispatcher_stop(self->dispatcher);
}

void cg_measurement_cancel(CgMeasurement *self)
{
    g_cancellable_cancel(self->cancellable);
    cg_measurement_stop(self);
}

gboolean cg_measurement_wait(CgMeasurement *self, gint64 microseconds)
{
    gint64 deadline = g_get_monotonic_time() + microseconds;
    g_mutex_lock(&self->mutex);
    while (microseconds > 0 && !self->ended &&
           g_cond_wait_until(&self->end, &self->mutex, deadline))
        continue;
    g_mutex_unlock(&self->mutex);
    return self->ended;
}

CgProgress cg_measurement_progress(CgMeasurement *self)
{
    guint64 played = cg_dispatcher_rounds_played(self->dispatcher);
    CgProgress progress = {
        .played = played, .total = self->total, .open_ended = self->open_ended, .seconds_left = -1};
    progress.done = MIN(played + cg_round_cache_rounds_known(self->cache), progress.total);
    gint64 elapsed = g_get_monotonic_time() - self->start_time;
    progress.seconds = progress.total > 0 ? (double)elapsed / G_TIME_SPAN_SECOND : 0;
    progress.likely = (CgRoundRange){(double)self->likely[0], (double)self->likely[1]};
    progress.draws = (double)self->draws;
    if (progress.total > 0 && played > 0 && elapsed > PACE_SETTLES)
        progress.seconds_left = (double)(progress.total - progress.done) / (double)played *
                                (double)elapsed / G_TIME_SPAN_SECOND;
    return progress;
}

CgResult *cg_measurement_dup_result(CgMeasurement *self)
{
    CgResult *fresh = atomic_exchange(&self->fresh, NULL);
    if (fresh) {
        g_clear_pointer(&self->latest, cg_result_unref);
        self->latest = fresh;
    }
    return self->latest ? cg_result_ref(self->latest) : NULL;
}

gint64 cg_measurement_id(CgMeasurement *self)
{
    return self->id;
}

const GError *cg_measurement_error(CgMeasurement *self)
{
    return self->ended ? self->error : NULL;
}
