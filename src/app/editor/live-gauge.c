#include "app/editor/live-gauge.h"

#include "app/editor/confirmations.h"
#include "app/editor/proposals.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "studies/compare/comparison.h"
#include "studies/facts.h"

#include <math.h>

/* From the assembly to the first round, so that a pause within a word starts nothing. */
#define START_DELAY_MS 300
#define POLL_MS 100

/* Over all opponents. Stopping at the first verdict would leave a wide interval about a figure
 * that overstates the difference. */
#define ROUNDS 16000

struct _CgLiveGauge {
    GObject parent;
    CgWorkspace *workspace;
    CgDocument *document;
    gboolean active;
    guint32 seed;      /* the same for each draft, so the saved version's rounds are recalled */
    GHashTable *tried; /* digests of programs */
    CgConfirmations *confirmations;
    CgMeasurement *measurement;
    guint timer;
    CgReading reading;
};

G_DEFINE_FINAL_TYPE(CgLiveGauge, cg_live_gauge, G_TYPE_OBJECT)

static void stop(CgLiveGauge *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    cg_workspace_abandon(self->workspace, g_steal_pointer(&self->measurement));
}

static void clear_reading(CgLiveGauge *self, CgReadingState state)
{
    g_free(self->reading.failure);
    g_clear_pointer(&self->reading.result, cg_result_unref);
    self->reading = (CgReading){state, g_hash_table_size(self->tried)};
}

/* The figures stay the gauge's own: a confirmation stops at its verdict, and so overstates. */
static void look_up_confirmation(CgLiveGauge *self)
{
    const CgResult *fresh = cg_confirmations_find(self->confirmations);
    self->reading.was_checked = fresh != NULL;
    self->reading.is_confirmed = fresh && cg_result_verdict(fresh) == CG_VERDICT_BETTER;
}

static void read_result(CgLiveGauge *self, const CgResult *result, gboolean ended)
{
    CgComparison comparison = cg_comparison_of(result);
    if (comparison.verdict != CG_VERDICT_IDENTICAL)
        g_hash_table_add(self->tried, g_strdup(cg_warrior_digest(
                                          cg_document_get_assembly(self->document)->warrior)));
    clear_reading(self, ended ? CG_READING_FINISHED : CG_READING_RUNNING);
    self->reading.result = cg_result_ref(result);
    self->reading.verdict = comparison.verdict;
    self->reading.difference = comparison.difference;
    double exact = comparison.stored_difference;
    if (!isnan(exact)) {
        self->reading.difference = (CgInterval){exact, exact, exact};
        self->reading.verdict = cg_verdict_of(self->reading.difference, CG_DEFAULT_MARGIN);
    }
    self->reading.n_opponents = cg_result_opponent_count(result);
    look_up_confirmation(self);
}

static gboolean poll_measurement(gpointer data)
{
    CgLiveGauge *self = data;
    gboolean ended = cg_measurement_wait(self->measurement, 0);
    const GError *error = ended ? cg_measurement_error(self->measurement) : NULL;
    g_autoptr(CgResult) result = cg_measurement_dup_result(self->measurement);
    if (error) {
        clear_reading(self, CG_READING_FAILED);
        self->reading.failure = cg_text_printable(error->message);
    } else if (result && (ended || (result != self->reading.result && result->rounds > 0))) {
        read_result(self, result, ended);
    } else {
        return G_SOURCE_CONTINUE;
    }
    if (ended)
        stop(self);
    g_signal_emit_by_name(self, "changed");
    return G_SOURCE_CONTINUE;
}

static void start(gpointer data)
{
    CgLiveGauge *self = data;
    g_autoptr(CgExperiment) experiment =
        cg_proposal_new("compare", self->workspace, self->document);
    g_autofree char *draft = cg_document_dup_source(self->document);
    cg_proposal_add_draft(experiment, cg_document_get_saved_source(self->document), draft);
    experiment->seed = self->seed;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = ROUNDS / CLAMP(experiment->opponents.items->len, 1, ROUNDS);

    CgResources resources = cg_workspace_get_spare_resources(self->workspace);
    self->measurement = cg_measurement_start(experiment, &resources);
    self->timer = g_timeout_add(POLL_MS, poll_measurement, self);
}

static CgReadingState state_before_play(CgDocument *document)
{
    if (!cg_document_get_saved_source(document))
        return CG_READING_NO_FILE;
    if (!cg_document_is_modified(document))
        return CG_READING_UNEDITED;
    const CgAssembly *assembly = cg_document_get_assembly(document);
    return assembly && !assembly->warrior ? CG_READING_HAS_ERRORS : CG_READING_WAITING;
}

static void restart(CgLiveGauge *self)
{
    stop(self);
    CgReadingState before = self->reading.state;
    clear_reading(self, state_before_play(self->document));
    if (self->reading.state == CG_READING_WAITING && self->active &&
        cg_document_is_assembly_fresh(self->document))
        self->timer = g_timeout_add_once(START_DELAY_MS, start, self);
    if (self->reading.state != before)
        g_signal_emit_by_name(self, "changed");
}

static void take_new_field(CgLiveGauge *self)
{
    cg_confirmations_clear(self->confirmations);
    restart(self);
}

static void take_new_baseline(CgLiveGauge *self)
{
    g_hash_table_remove_all(self->tried);
    take_new_field(self);
}

static void take_confirmation(CgLiveGauge *self, const CgMeasuredChange *change)
{
    if (!cg_confirmations_add(self->confirmations, change) || !self->reading.result)
        return;
    look_up_confirmation(self);
    g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    CgLiveGauge *self = CG_LIVE_GAUGE(object);
    stop(self);
    clear_reading(self, CG_READING_NO_FILE);
    g_hash_table_unref(self->tried);
    cg_confirmations_free(self->confirmations);
    g_object_unref(self->document);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(cg_live_gauge_parent_class)->finalize(object);
}

static void cg_live_gauge_class_init(CgLiveGaugeClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_LIVE_GAUGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void cg_live_gauge_init(CgLiveGauge *self)
{
    self->seed = g_random_int();
    self->tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

CgLiveGauge *cg_live_gauge_new(CgWorkspace *workspace, CgDocument *document)
{
    CgLiveGauge *self = g_object_new(CG_TYPE_LIVE_GAUGE, NULL);
    self->workspace = g_object_ref(workspace);
    self->document = g_object_ref(document);
    self->confirmations = cg_confirmations_new(workspace, document);
    cg_connect(cg_document_get_buffer(document), "changed", restart, self);
    cg_connect(document, "assembled", restart, self);
    cg_connect(document, "notify::modified", restart, self);
    cg_connect(document, "saved-source-changed", take_new_baseline, self);
    cg_connect(workspace, "field-changed", take_new_field, self);
    cg_connect(workspace, "change-measured", take_confirmation, self);
    restart(self);
    return self;
}

void cg_live_gauge_set_active(CgLiveGauge *self, gboolean active)
{
    self->active = active;
    if (self->reading.state != CG_READING_FINISHED)
        restart(self);
}

gboolean cg_live_gauge_is_playing(CgLiveGauge *self)
{
    return self->measurement != NULL;
}

const CgReading *cg_live_gauge_get_reading(CgLiveGauge *self)
{
    return &self->reading;
}
