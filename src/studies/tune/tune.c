/* The best values for a warrior's constants, and whether they really are better. */
#include "studies/tune/tune.h"

#include "stats/random.h"
#include "studies/catalogue.h"
#include "studies/step.h"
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
    if (context->budget == CG_BUDGET_EXACT || context->pspace_readers)
        return FALSE;
    CgInterval interval = cg_running_interval_overall(gain);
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
static gboolean run_check(CgTuning *tuning, CgCheck *check, GPtrArray *opponents, guint64 seed,
                          guint32 sweeps, gboolean may_stop)
{
    CgStudyContext *context = tuning->context;
    g_autoptr(CgSchedule) schedule = cg_study_schedule(context, opponents, seed);
    check->samples[0] = cg_sample_new(schedule, cg_warrior_list_at(context->warriors, 0));
    check->samples[1] = cg_sample_new(schedule, tuning->search->winner->warrior);
    check->gain = cg_running_interval_new(check->samples[1], check->samples[0]);
    check->done = cg_step_is_identical(check->gain);
    while (!check->done) {
        if (!cg_samples_advance(check->samples, 2, sweeps))
            return FALSE;
        while (!check->done && cg_running_interval_read(check->gain))
            check->done =
                check->gain->sweeps == sweeps || (may_stop && is_confirmed(context, check->gain));
        publish_so_far(tuning);
    }
    return TRUE;
}

static guint32 confirmation_sweeps(const CgStudyContext *context)
{
    return context->pspace_readers ? cg_study_sweeps(context)
                                   : cg_case_count(&context->experiment->rules);
}

static guint64 confirmation_cost(const CgStudyContext *context, guint n_opponents)
{
    guint64 all = (guint64)n_opponents * confirmation_sweeps(context);
    if (context->pspace_readers)
        return 2 * all * CG_MATCH_ROUNDS;
    return 2 * (context->budget == CG_BUDGET_EXACT ? all : MIN(all, USUAL_CONFIRMATION_ROUNDS));
}

/* The confirmation has a shuffle of its own over all cases. The cases that selection left over
 * would not do: the winner's lucky ones are missing from them. */
static void play(CgTuning *tuning)
{
    CgStudyContext *context = tuning->context;
    GPtrArray *field = context->opponents->items;
    guint32 seed = context->experiment->seed;
    guint64 confirming =
        confirmation_cost(context, field->len) + confirmation_cost(context, tuning->held_out->len);
    cg_study_expect(context, cg_search_budget(tuning->search) + confirming, FALSE);
    if (!cg_search_run(tuning->search) ||
        !run_check(tuning, &tuning->selection, field, seed, tuning->search->winner->running->sweeps,
                   FALSE))
        return;

    cg_study_expect_more(context, confirming);
    cg_dispatcher_set_open_ended(context->dispatcher, context->budget != CG_BUDGET_EXACT);
    guint64 fresh_seed = cg_seed_for_name(seed, "confirm");
    if (run_check(tuning, &tuning->fresh, field, fresh_seed, confirmation_sweeps(context), TRUE) &&
        tuning->held_out->len > 0)
        run_check(tuning, &tuning->holdout, tuning->held_out, fresh_seed,
                  confirmation_sweeps(context), TRUE);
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
