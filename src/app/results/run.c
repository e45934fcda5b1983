#include "app/results/run.h"

#include "app/results/past-measurement.h"
#include "base/text.h"
#include "remote/ssh/backend.h"
#include "remote/ssh/hosts.h"
#include "result/duration.h"
#include "studies/compare/comparison.h"
#include "studies/study.h"
#include "studies/winner.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 100

struct _CgRun {
    GObject parent;
    CgWorkspace *workspace;
    CgHistoryEntry entry;
    gboolean own;
    gboolean unrecorded;
    gboolean loading;
    CgExperiment *experiment;
    CgMeasurement *measurement; /* NULL once it has ended */
    guint timer;
    gboolean stopping;
    guint64 rounds_to_pass; /* of the result that an extension replaces */
    CgProgress progress;
    CgResult *result;
    char *failure;
};

enum {
    PROP_TITLE = 1,
    PROP_STARTED,
    PROP_SUMMARY,
    PROP_HAS_SUMMARY,
    PROP_STATUS,
    PROP_RUNNING,
    PROP_FRACTION,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CgRun, cg_run, G_TYPE_OBJECT)

static void changed(CgRun *self)
{
    for (guint id = 1; id < N_PROPS; id++)
        g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
    g_signal_emit_by_name(self, "changed");
}

static void take_result(CgRun *self)
{
    g_autoptr(CgResult) result = cg_measurement_dup_result(self->measurement);
    if (!result || (result->state != CG_RESULT_FINISHED && result->rounds < self->rounds_to_pass))
        return;
    g_clear_pointer(&self->result, cg_result_unref);
    self->result = g_steal_pointer(&result);
}

static void announce_change(CgRun *self)
{
    const GPtrArray *versions = self->experiment->warriors.items;
    if (!self->result || self->result->state != CG_RESULT_FINISHED ||
        !cg_result_is_comparison(self->result) || versions->len != 2)
        return;
    const CgSource *before = versions->pdata[0], *after = versions->pdata[1];
    g_signal_emit_by_name(
        self->workspace, "change-measured",
        &(CgMeasuredChange){self->experiment, self->result, before->text, after->text});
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
        self->entry.id = cg_run_get_id(self);
        g_clear_pointer(&self->measurement, cg_measurement_free);
        self->timer = 0;
        announce_change(self);
    }
    g_autofree char *dropped = cg_gpu_take_message();
    if (dropped)
        cg_workspace_show_message(self->workspace, "%s", dropped);
    changed(self);
    return !ended;
}

/* NULL if @settings want no hosts; or, with an error, if their list is faulty. */
static CgBackend *hosts_backend_new(GSettings *settings, GError **error)
{
    if (!g_settings_get_boolean(settings, "use-hosts"))
        return NULL;
    g_autofree char *text = g_settings_get_string(settings, "hosts");
    g_autofree char *program = g_settings_get_string(settings, "worker-program");
    g_autoptr(GPtrArray) hosts = cg_hosts_parse(text, NULL, error);
    return hosts && hosts->len > 0 ? cg_ssh_backend_new(&(CgSshSettings){hosts, program}) : NULL;
}

static CgResources find_resources(CgWorkspace *workspace)
{
    CgResources resources = cg_workspace_get_resources(workspace);
    g_autoptr(GError) error = NULL;
    resources.backend = hosts_backend_new(cg_workspace_get_settings(workspace), &error);
    if (error)
        cg_workspace_show_message(workspace, _("The list of hosts is not used. %s"),
                                  error->message);
    return resources;
}

static void start(CgRun *self, gint64 resumed_id)
{
    CgResources resources = find_resources(self->workspace);
    resources.resumed_id = resumed_id;
    if (self->unrecorded)
        resources.history = NULL;
    self->own = TRUE;
    if (resumed_id == 0)
        self->entry.time = g_get_real_time() / G_USEC_PER_SEC;
    g_clear_pointer(&self->failure, g_free);
    self->stopping = FALSE;
    gboolean adds_rounds = self->result && !cg_experiment_searches(self->experiment);
    self->rounds_to_pass = adds_rounds ? self->result->rounds : 0;
    self->progress = (CgProgress){.seconds_left = -1};
    self->measurement = cg_measurement_start(self->experiment, &resources);
    cg_backend_unref(resources.backend);
    self->timer = g_timeout_add(POLL_MILLISECONDS, poll_measurement, self);
    changed(self);
}

static void finalize(GObject *object)
{
    CgRun *self = CG_RUN(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->measurement, cg_measurement_free);
    g_clear_pointer(&self->result, cg_result_unref);
    g_clear_pointer(&self->experiment, cg_experiment_free);
    g_free(self->entry.kind);
    cg_value_unref(self->entry.title);
    cg_value_unref(self->entry.finding);
    g_object_unref(self->workspace);
    g_free(self->failure);
    G_OBJECT_CLASS(cg_run_parent_class)->finalize(object);
}

static char *format_start(gint64 time)
{
    g_autoptr(GDateTime) started = g_date_time_new_from_unix_local(time);
    if (!started)
        return NULL;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    gboolean today = g_date_time_get_year(now) == g_date_time_get_year(started) &&
                     g_date_time_get_day_of_year(now) == g_date_time_get_day_of_year(started);
    /* Translators: a time of day and a date, as for strftime. */
    return g_date_time_format(started, today ? _("%H:%M") : _("%-d %b %Y"));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    CgRun *self = CG_RUN(object);
    const CgValue *finding = self->result ? self->result->finding : self->entry.finding;
    if (id == PROP_TITLE)
        g_value_take_string(value, cg_run_dup_title(self));
    else if (id == PROP_STARTED)
        g_value_take_string(value, format_start(self->entry.time));
    else if (id == PROP_SUMMARY)
        g_value_take_string(value, finding ? cg_value_render(finding) : g_strdup(self->failure));
    else if (id == PROP_HAS_SUMMARY)
        g_value_set_boolean(value, finding || self->failure);
    else if (id == PROP_STATUS)
        g_value_take_string(value, cg_run_dup_status(self));
    else if (id == PROP_RUNNING)
        g_value_set_boolean(value, cg_run_is_running(self));
    else
        g_value_set_double(value, cg_run_get_fraction(self));
}

static void cg_run_class_init(CgRunClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_OBJECT_CLASS(class)->get_property = get_property;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, G_PARAM_READABLE);
    properties[PROP_STARTED] = g_param_spec_string("started", NULL, NULL, NULL, G_PARAM_READABLE);
    properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, G_PARAM_READABLE);
    properties[PROP_HAS_SUMMARY] =
        g_param_spec_boolean("has-summary", NULL, NULL, FALSE, G_PARAM_READABLE);
    properties[PROP_STATUS] = g_param_spec_string("status", NULL, NULL, NULL, G_PARAM_READABLE);
    properties[PROP_RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, G_PARAM_READABLE);
    properties[PROP_FRACTION] =
        g_param_spec_double("fraction", NULL, NULL, 0, 1, 0, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    g_signal_new("changed", CG_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void cg_run_init(CgRun *self)
{
}

static CgRun *run_new(CgWorkspace *workspace, const char *kind)
{
    CgRun *self = g_object_new(CG_TYPE_RUN, NULL);
    self->workspace = g_object_ref(workspace);
    self->entry.kind = g_strdup(kind);
    return self;
}

static CgRun *start_new(CgWorkspace *workspace, const CgExperiment *experiment, gboolean unrecorded)
{
    CgRun *self = run_new(workspace, experiment->kind);
    self->experiment = cg_experiment_copy(experiment);
    self->unrecorded = unrecorded;
    start(self, 0);
    return self;
}

CgRun *cg_run_new(CgWorkspace *workspace, const CgExperiment *experiment)
{
    return start_new(workspace, experiment, FALSE);
}

CgRun *cg_run_new_unrecorded(CgWorkspace *workspace, const CgExperiment *experiment)
{
    return start_new(workspace, experiment, TRUE);
}

CgRun *cg_run_new_past(CgWorkspace *workspace, const CgHistoryEntry *entry)
{
    CgRun *self = run_new(workspace, entry->kind);
    self->entry.id = entry->id;
    self->entry.time = entry->time;
    cg_run_take_note(self, entry);
    return self;
}

void cg_run_take_note(CgRun *self, const CgHistoryEntry *entry)
{
    if (self->own)
        return;
    cg_value_unref(self->entry.title);
    cg_value_unref(self->entry.finding);
    self->entry.title = cg_value_ref(entry->title);
    self->entry.finding = cg_value_ref(entry->finding);
    self->entry.state = entry->state;
    if (self->result && self->result->state != entry->state)
        cg_run_load(self);
    changed(self);
}

static void on_loaded(gpointer owner, gpointer job)
{
    CgRun *self = owner;
    CgPastMeasurement *past = job;
    self->loading = FALSE;
    if (self->own)
        return;
    g_free(self->failure);
    self->failure = past->error ? cg_text_printable(past->error->message) : NULL;
    /* Widgets borrow from the experiment, and it never changes in the store. */
    if (!self->experiment)
        self->experiment = g_steal_pointer(&past->experiment);
    if (past->result) {
        g_clear_pointer(&self->result, cg_result_unref);
        self->result = g_steal_pointer(&past->result);
    }
    changed(self);
}

void cg_run_load(CgRun *self)
{
    if (self->own || self->loading)
        return;
    self->loading = TRUE;
    cg_past_measurement_load(cg_workspace_get_store(self->workspace), &self->entry, self,
                             on_loaded);
}

gint64 cg_run_get_id(CgRun *self)
{
    return self->measurement ? cg_measurement_id(self->measurement) : self->entry.id;
}

gboolean cg_run_is_own(CgRun *self)
{
    return self->own;
}

CgMeasurement *cg_run_abandon(CgRun *self)
{
    cg_run_stop(self);
    if (self->measurement)
        cg_measurement_cancel(self->measurement);
    g_clear_handle_id(&self->timer, g_source_remove);
    return g_steal_pointer(&self->measurement);
}

gboolean cg_run_can_resume(CgRun *self)
{
    return self->experiment && !self->measurement && !self->failure &&
           (!self->result || self->result->state != CG_RESULT_FINISHED);
}

void cg_run_resume(CgRun *self)
{
    g_return_if_fail(cg_run_can_resume(self));
    start(self, self->entry.id);
}

void cg_run_stop(CgRun *self)
{
    if (!self->measurement)
        return;
    cg_measurement_stop(self->measurement);
    self->stopping = TRUE;
    changed(self);
}

void cg_run_extend(CgRun *self, CgBudget budget, guint32 rounds)
{
    g_return_if_fail(!self->measurement);
    self->experiment->budget = budget;
    self->experiment->rounds = rounds;
    start(self, 0);
}

void cg_run_search_longer(CgRun *self)
{
    g_return_if_fail(!self->measurement);
    cg_experiment_search_longer(self->experiment, self->result);
    start(self, 0);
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
    if (self->entry.title)
        return cg_value_render(self->entry.title);
    const CgStudy *study = cg_study_find(self->entry.kind);
    return study ? g_strdup(_(study->question)) : cg_text_printable(self->entry.kind);
}

gboolean cg_run_matches(CgRun *self, const char *words)
{
    CgHistoryEntry entry = self->entry;
    if (self->result) {
        entry.title = self->result->title;
        entry.finding = self->result->finding;
    }
    return cg_history_entry_matches(&entry, words);
}

static CgValue *describe_progress(const CgProgress *progress)
{
    if (progress->total == 0)
        return cg_phrase("Starting…");
    /* The total is an estimate, which a close confirmation outlasts. */
    if (progress->done >= progress->total)
        return cg_phrase("Finishing…");
    CgValue *count = cg_plural("{done} of {n} round", "{done} of {n} rounds", progress->total,
                               "done", cg_integer((gint64)progress->done));
    if (progress->seconds_left < 0)
        return count;
    CgValue *time = cg_duration(progress->seconds_left);
    return progress->open_ended
               ? cg_phrase("{rounds}, at most {time} left", "rounds", count, "time", time)
               : cg_phrase("{rounds}, {time} left", "rounds", count, "time", time);
}

static CgValue *describe_end(const CgResult *result)
{
    guint64 rounds = cg_result_total_rounds(result);
    if (result->state != CG_RESULT_FINISHED)
        return cg_plural("Stopped after {n} round", "Stopped after {n} rounds", rounds);
    if (result->exact)
        return cg_plural("Exact, from {n} round", "Exact, from all {n} rounds", rounds);
    return cg_plural("Finished after {n} round", "Finished after {n} rounds", rounds);
}

static CgValue *describe(CgRun *self)
{
    const CgResult *result = self->result;
    if (self->measurement && self->stopping && result && cg_result_best_source(result))
        return cg_phrase("Confirming the best so far…");
    if (self->measurement)
        return self->stopping ? cg_phrase("Stopping…") : describe_progress(&self->progress);
    if (self->failure)
        return cg_phrase("Failed");
    if (!self->own && self->entry.state == CG_RESULT_RUNNING)
        return cg_phrase("Interrupted, or still running elsewhere");
    if (!self->experiment)
        return cg_phrase(self->entry.state == CG_RESULT_FINISHED ? N_("Finished") : N_("Stopped"));
    if (!result)
        return cg_phrase("Stopped before the first result");
    /* A comparison's progress counts the rounds of all versions, and its result those of one. */
    if (cg_result_is_comparison(result))
        return cg_phrase("{status} for each version", "status", describe_end(result));
    return describe_end(result);
}

char *cg_run_dup_status(CgRun *self)
{
    g_autoptr(CgValue) status = describe(self);
    return cg_value_render(status);
}
