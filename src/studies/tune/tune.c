/* The best values for a warrior's constants, and whether they really are better. */
#include "studies/tune/tune.h"

#include "stats/random.h"
#include "studies/catalogue.h"
#include "studies/step.h"
#include "studies/stored.h"
#include "studies/tune/tuning.h"

#include <glib/gi18n.h>

/* A confirmation goes on until its interval is this close to the estimate. */
#define CONFIRMED_WITHIN 2

/* What that takes for each version, as a rule; only the progress bar depends on it. */
#define USUAL_CONFIRMATION_ROUNDS 40000

static void clear_check(CgCheck *check)
{
    g_clear_pointer(&check->gain, cg_running_interval_free);
    g_clear_pointer(&check->samples[0], cg_sample_free);
    g_clear_pointer(&check->samples[1], cg_sample_free);
}

static gboolean is_confirmed(const CgStudyContext *context, const CgRunningInterval *gain)
{
    if (context->budget == CG_BUDGET_EXACT || gain->sequence.n_opponents == 0)
        return FALSE;
    /* The matches are fixed in advance, so only the part from tables can narrow. */
    CgInterval interval = cg_sequence_interval(&gain->sequence);
    return interval.high - interval.estimate <= CONFIRMED_WITHIN &&
           interval.estimate - interval.low <= CONFIRMED_WITHIN &&
           cg_step_verdict(context, gain) != CG_VERDICT_UNDECIDED;
}

static void publish_so_far(gpointer data)
{
    CgTuning *tuning = data;
    if (cg_study_wants_update(tuning->context))
        cg_study_publish(tuning->context, cg_tuning_describe(tuning));
}

/* Plays up to @sweeps, or less if @may_stop. FALSE if the measurement was stopped. */
static gboolean run_check(CgTuning *tuning, CgCheck *check, const CgSchedule *schedule,
                          guint32 sweeps, gboolean may_stop)
{
    CgStudyContext *context = tuning->context;
    check->samples[0] = cg_sample_new(schedule, cg_warrior_list_at(context->warriors, 0));
    check->samples[1] = cg_sample_new(schedule, tuning->search->winner->warrior);
    check->gain = cg_running_interval_new(check->samples[1], check->samples[0]);
    check->done = cg_step_is_identical(check->gain);
    while (!check->done) {
        if (!cg_samples_advance(check->samples, 2, sweeps))
            return FALSE;
        while (!check->done && cg_running_interval_read(check->gain))
            check->done = check->gain->sweeps == sweeps ||
                          cg_running_interval_is_complete(check->gain) ||
                          (may_stop && is_confirmed(context, check->gain));
        publish_so_far(tuning);
    }
    return TRUE;
}

static gboolean sweeps_are_matches(const CgTuning *tuning)
{
    return tuning->search->race.candidates->schedule->matches.as_sweeps;
}

static guint32 confirmation_sweeps(const CgTuning *tuning)
{
    guint32 sweeps = cg_study_sweeps(tuning->context);
    return sweeps_are_matches(tuning)
               ? sweeps
               : MAX(sweeps, cg_case_count(&tuning->context->experiment->rules));
}

static guint64 confirmation_cost(const CgTuning *tuning, GPtrArray *opponents)
{
    const CgStudyContext *context = tuning->context;
    g_autoptr(CgSchedule) schedule = cg_study_schedule(context, opponents, 0);
    g_autoptr(CgSample) sample = cg_sample_new(schedule, cg_warrior_list_at(context->warriors, 0));
    guint32 sweeps = confirmation_sweeps(tuning);
    if (context->budget != CG_BUDGET_EXACT && sample->n_matched < opponents->len)
        sweeps = MIN(sweeps, USUAL_CONFIRMATION_ROUNDS / opponents->len + 1);
    return 2 * cg_sample_rounds_at(sample, sweeps);
}

/* The confirmation has a shuffle of its own over all cases. The cases that selection left over
 * would not do: the winner's lucky ones are missing from them. */
static gboolean confirm(CgTuning *tuning, CgCheck *check, GPtrArray *opponents)
{
    const CgStudyContext *context = tuning->context;
    g_autoptr(CgSchedule) schedule = cg_study_schedule(
        context, opponents, cg_seed_for_name(context->experiment->seed, "confirm"));
    /* Where selection has played every case, the exact gain costs no more rounds. */
    gboolean known =
        check == &tuning->fresh && cg_running_interval_is_exact(tuning->selection.gain);
    return run_check(tuning, check, schedule, confirmation_sweeps(tuning), !known);
}

static void play(CgTuning *tuning)
{
    CgStudyContext *context = tuning->context;
    CgSearch *search = tuning->search;
    GPtrArray *field = context->opponents->items;
    guint64 confirming =
        confirmation_cost(tuning, field) + confirmation_cost(tuning, tuning->held_out);
    cg_study_expect(context, cg_search_budget(search) + confirming, FALSE);
    if (!cg_search_run(search) ||
        !run_check(tuning, &tuning->selection, search->race.candidates->schedule,
                   search->winner->running->sweeps, FALSE))
        return;

    cg_study_expect_more(context, confirming);
    if (!confirm(tuning, &tuning->fresh, field))
        return;
    if (tuning->fresh.gain->sweeps > 0 && !cg_running_interval_is_exact(tuning->fresh.gain))
        cg_recall_difference(context, tuning->fresh.gain);
    if (tuning->held_out->len > 0)
        confirm(tuning, &tuning->holdout, tuning->held_out);
}

static GPtrArray *truly_held_out(const CgStudyContext *context)
{
    g_autoptr(GHashTable) field = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint k = 0; k < context->opponents->items->len; k++)
        g_hash_table_add(field, (gpointer)cg_warrior_list_at(context->opponents, k)->digest);
    GPtrArray *held_out = g_ptr_array_new();
    for (guint k = 0; k < context->holdout->items->len; k++)
        if (!g_hash_table_contains(field, cg_warrior_list_at(context->holdout, k)->digest))
            g_ptr_array_add(held_out, (gpointer)cg_warrior_list_at(context->holdout, k));
    return held_out;
}

static CgResult *run(CgStudyContext *context, GError **error)
{
    g_autoptr(GPtrArray) held_out = truly_held_out(context);
    CgTuning tuning = {.context = context, .held_out = held_out};
    g_autoptr(CgSearch) search = cg_search_new(context, publish_so_far, &tuning, error);
    if (!search)
        return NULL;
    tuning.search = search;
    play(&tuning);
    CgResult *result = cg_tuning_describe(&tuning);
    clear_check(&tuning.selection);
    clear_check(&tuning.fresh);
    clear_check(&tuning.holdout);
    return result;
}

gboolean cg_tune_has_winner(const CgResult *result)
{
    return g_str_equal(result->kind, cg_tune_study.id) && result->state == CG_RESULT_FINISHED &&
           cg_result_find_table(result, "values");
}

char *cg_tune_apply(const CgResult *result, const char *source, const CgRules *rules,
                    GError **error)
{
    g_return_val_if_fail(cg_tune_has_winner(result), NULL);
    const CgTable *table = cg_result_find_table(result, "values");
    guint n = cg_table_row_count(table);
    g_autofree CgConstantSite *sites = g_new(CgConstantSite, n);
    g_autofree gint64 *values = g_new(gint64, n);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    for (guint row = 0; row < n; row++) {
        values[row] = (gint64)cg_table_lookup(table, row, "value")->number;
        if (!cg_constant_find(source, assembly, cg_table_lookup(table, row, "name")->text,
                              &sites[row], error))
            return NULL;
    }
    return cg_constants_replace(source, sites, values, n);
}

const CgStudy cg_tune_study = {
    .id = "tune",
    .question = N_("What are the best constants?"),
    .summary = N_("Search the values of EQU constants, then confirm the winner on fresh rounds"),
    .min_warriors = 1,
    .max_warriors = 1,
    .field = CG_FIELD_REQUIRED,
    .settings = CG_TAKES_MARGIN | CG_TAKES_VARIATIONS,
    .default_budget = CG_BUDGET_DECIDE,
    .default_rounds = 50,
    .run = run,
};
