#include "studies/context.h"

#include "base/error.h"
#include "experiment/bundled-field.h"
#include "redcode/outcomes.h"
#include "studies/describe.h"

#include <glib/gi18n.h>

#define UPDATE_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
#define MICROSECONDS_PER_CELL 20
#define OUTCOMES_PER_CELL 40 /* of evidence, which take as long to gather */
#define MAX_NAMED_READERS 5
#define MAX_OUTCOME_MEGABYTES 512
#define MIN_MATCHES_OF_A_PAIRING 2
#define BOOKKEEPING_PER_PAIRING 500

static gboolean check_counts(const CgStudyContext *context, GError **error)
{
    const CgStudy *study = context->study;
    guint n = context->warriors->items->len;
    if (n < study->min_warriors)
        return cg_fail(error, CG_ERROR_USAGE,
                       ngettext("“%s” needs at least %u warrior, and has %u",
                                "“%s” needs at least %u warriors, and has %u", study->min_warriors),
                       study->id, study->min_warriors, n);
    if (n > study->max_warriors)
        return cg_fail(error, CG_ERROR_USAGE,
                       ngettext("“%s” takes at most %u warrior, and has %u",
                                "“%s” takes at most %u warriors, and has %u", study->max_warriors),
                       study->id, study->max_warriors, n);
    if (study->field == CG_FIELD_REQUIRED && context->opponents->items->len == 0)
        return cg_fail(error, CG_ERROR_USAGE, _("“%s” needs at least one opponent"), study->id);
    if (context->budget == CG_BUDGET_ROUNDS &&
        (context->rounds < 1 || context->rounds > CG_MAX_ROUNDS))
        return cg_fail(error, CG_ERROR_USAGE, _("The number of rounds must be from 1 to %d"),
                       CG_MAX_ROUNDS);
    return TRUE;
}

static char *name_pspace_readers(const CgStudyContext *context)
{
    const CgWarriorList *lists[] = {context->warriors, context->opponents, context->holdout};
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (guint j = 0; j < lists[i]->items->len && names->len <= MAX_NAMED_READERS; j++) {
            const CgNamedWarrior *warrior = cg_warrior_list_at(lists[i], j);
            if (cg_warrior_reads_pspace(warrior->image))
                g_ptr_array_add(names,
                                names->len < MAX_NAMED_READERS ? warrior->name : (char *)"…");
        }
    }
    return names->len > 0 ? g_strjoinv(", ", (char **)names->pdata) : NULL;
}

static gboolean sweeps_are_matches(const CgStudyContext *context)
{
    return context->pspace_readers && context->experiment->methods == CG_METHODS_1;
}

/* The budget's rounds in whole matches, but no fewer than @least. */
static guint32 matches_of_budget(const CgStudyContext *context, guint32 least)
{
    guint32 rounds = context->budget == CG_BUDGET_ROUNDS ? context->rounds : 0;
    return MAX(least, (rounds + CG_MATCH_ROUNDS - 1) / CG_MATCH_ROUNDS);
}

guint64 cg_study_most_pairings(const CgStudyContext *context)
{
    guint64 outcomes = cg_outcomes_size(cg_case_count(&context->experiment->rules));
    if (sweeps_are_matches(context))
        outcomes = (guint64)cg_study_sweeps(context) * CG_MATCH_ROUNDS;
    else if (context->pspace_readers)
        outcomes = MAX(outcomes, (guint64)matches_of_budget(context, MIN_MATCHES_OF_A_PAIRING) *
                                     CG_MATCH_ROUNDS);
    return ((guint64)MAX_OUTCOME_MEGABYTES << 20) / (outcomes + BOOKKEEPING_PER_PAIRING);
}

gboolean cg_study_check_pairings(const CgStudyContext *context, guint64 pairings, GError **error)
{
    if (pairings <= cg_study_most_pairings(context))
        return TRUE;
    return cg_fail(error, CG_ERROR_USAGE,
                   _("This measurement has %lu pairings, and only %lu fit in the limit of %d MB. "
                     "Use fewer warriors or opponents."),
                   (gulong)pairings, (gulong)cg_study_most_pairings(context),
                   MAX_OUTCOME_MEGABYTES);
}

/* A warrior may be refused only because of rules that the player never named. */
static void add_reason_for_rules(const CgStudyContext *context, GError **error)
{
    const CgExperiment *experiment = context->experiment;
    g_autoptr(CgValue) warning = cg_hill_choice_warning(&context->choice, experiment);
    if (!error || !g_error_matches(*error, CG_ERROR, CG_ERROR_INPUT) ||
        !experiment->warriors_chose || (!warning && context->choice.hill == cg_hill_at(0)))
        return;
    g_autoptr(CgValue) reason = cg_hill_choice_reason(&context->choice, experiment);
    g_autofree char *why = cg_value_render(reason);
    g_autofree char *doubt = warning ? cg_value_render(warning) : NULL;
    g_autofree char *plain = (*error)->message;
    (*error)->message = g_strjoin("\n", plain, why, doubt, NULL);
}

static CgWarriorList *assemble_field(const CgExperiment *experiment, GCancellable *cancellable,
                                     GError **error)
{
    CgWarriorList *field = cg_warrior_list_new(&experiment->opponents, &experiment->rules,
                                               CG_MERGE_TWINS, cancellable, error);
    if (!field && !g_cancellable_is_cancelled(cancellable) &&
        cg_is_bundled_field(&experiment->opponents, &experiment->rules)) {
        g_autoptr(CgValue) hill = cg_describe_hill(&experiment->rules);
        g_autofree char *name = cg_value_render(hill);
        g_clear_error(error);
        cg_fail(error, CG_ERROR_INPUT,
                _("No bundled field fits these rules (%s). Name opponents with --vs, or choose a "
                  "field in the window."),
                name);
    }
    return field;
}

static gboolean assemble_warriors(CgStudyContext *context, GCancellable *cancellable,
                                  GError **error)
{
    const CgExperiment *experiment = context->experiment;
    context->warriors = cg_warrior_list_new(&experiment->warriors, &experiment->rules,
                                            CG_KEEP_TWINS, cancellable, error);
    if (!context->warriors)
        return FALSE;
    context->opponents = assemble_field(experiment, cancellable, error);
    if (!context->opponents)
        return FALSE;
    context->holdout = cg_warrior_list_new(&experiment->holdout, &experiment->rules, CG_MERGE_TWINS,
                                           cancellable, error);
    return context->holdout != NULL;
}

CgStudyContext *cg_study_context_new(const CgExperiment *experiment, CgDispatcher *dispatcher,
                                     CgRoundCache *cache, CgWatcher watcher,
                                     GCancellable *cancellable, GError **error)
{
    const CgStudy *study = cg_study_find(experiment->kind);
    if (!study) {
        cg_fail(error, CG_ERROR_USAGE, _("There is no study “%s”"), experiment->kind);
        return NULL;
    }
    /* Only some studies can decide, and for those it is the default. */
    gboolean own_budget =
        experiment->budget != CG_BUDGET_DEFAULT && experiment->budget != CG_BUDGET_DECIDE;
    g_autoptr(CgStudyContext) context = g_new(CgStudyContext, 1);
    *context = (CgStudyContext){
        .study = study,
        .experiment = experiment,
        .budget = own_budget ? experiment->budget : study->default_budget,
        .rounds = own_budget ? experiment->rounds : study->default_rounds,
        .dispatcher = dispatcher,
        .cache = cache,
        .watcher = watcher,
        .cancellable = cancellable,
    };
    if (!cg_rules_validate(&experiment->rules, 2, error))
        return NULL;
    context->choice = cg_choose_hill(cg_experiment_voters(experiment), experiment->rules.pmars);
    if (!assemble_warriors(context, cancellable, error)) {
        add_reason_for_rules(context, error);
        return NULL;
    }
    if (!check_counts(context, error))
        return NULL;

    context->pspace_readers = name_pspace_readers(context);
    if (context->pspace_readers && study->about_testing) {
        cg_fail(error, CG_ERROR_INPUT,
                _("“%s” resamples independent rounds, so it needs warriors that do not read "
                  "P-space. These contain LDP: %s."),
                study->id, context->pspace_readers);
        return NULL;
    }
    if (context->pspace_readers && experiment->budget == CG_BUDGET_EXACT) {
        cg_fail(error, CG_ERROR_INPUT,
                _("There is no exact result, because rounds depend on earlier ones when a warrior "
                  "reads P-space with LDP: %s. Give a number of rounds instead."),
                context->pspace_readers);
        return NULL;
    }
    guint64 pairings = (guint64)context->warriors->items->len * context->opponents->items->len;
    return cg_study_check_pairings(context, pairings, error) ? g_steal_pointer(&context) : NULL;
}

void cg_study_context_free(CgStudyContext *context)
{
    g_clear_pointer(&context->warriors, cg_warrior_list_free);
    g_clear_pointer(&context->opponents, cg_warrior_list_free);
    g_clear_pointer(&context->holdout, cg_warrior_list_free);
    g_free(context->pspace_readers);
    cg_value_unref(context->recalled);
    cg_value_unref(context->recalled_difference);
    g_free(context);
}

guint32 cg_study_sweeps(const CgStudyContext *context)
{
    if (sweeps_are_matches(context))
        return matches_of_budget(context, CG_MIN_MATCHES);
    guint32 n_cases = cg_case_count(&context->experiment->rules);
    if (context->budget != CG_BUDGET_ROUNDS)
        return n_cases;
    /* Matches go on where tables run out. */
    return context->pspace_readers ? context->rounds : MIN(context->rounds, n_cases);
}

guint32 cg_study_observed_rounds(const CgStudyContext *context, const CgRules *rules)
{
    if (context->pspace_readers)
        return matches_of_budget(context, CG_MIN_MATCHES) * CG_MATCH_ROUNDS;
    return context->budget == CG_BUDGET_ROUNDS ? context->rounds : cg_case_count(rules);
}

gboolean cg_study_is_open_ended(const CgStudyContext *context)
{
    return context->budget == CG_BUDGET_DECIDE && !sweeps_are_matches(context);
}

CgMatchPlan cg_study_plan_matches(const CgStudyContext *context)
{
    if (!context->pspace_readers)
        return (CgMatchPlan){0};
    if (sweeps_are_matches(context))
        return cg_matches_as_sweeps(CG_MATCH_ROUNDS);
    CgMatchPlan plan = {CG_MATCH_ROUNDS, .least = MIN_MATCHES_OF_A_PAIRING,
                        .least_in_all = CG_MIN_MATCHES, .most = matches_of_budget(context, 0)};
    for (guint i = 0; i < context->warriors->items->len && !context->study->scores_apart; i++)
        plan.for_all |= cg_warrior_reads_pspace(cg_warrior_list_at(context->warriors, i)->image);
    return plan;
}

CgSchedule *cg_study_schedule(const CgStudyContext *context, GPtrArray *opponents, guint64 seed)
{
    CgMatchPlan matches = cg_study_plan_matches(context);
    CgSchedule *schedule =
        cg_schedule_new(context->cache, &context->experiment->rules, opponents, seed, &matches);
    if (context->experiment->methods == CG_METHODS_1)
        schedule->sequence = CG_SEQUENCE_BERNSTEIN;
    return schedule;
}

CgCandidates *cg_study_candidates(CgStudyContext *context)
{
    GPtrArray *warriors = context->warriors->items;
    CgCandidates *candidates = cg_candidates_new(
        cg_study_schedule(context, context->opponents->items, context->experiment->seed));
    for (guint i = 0; i < warriors->len; i++)
        cg_candidates_add(candidates, g_ptr_array_index(warriors, i), FALSE);
    cg_study_expect(context, cg_candidates_rounds_at(candidates, cg_study_sweeps(context)),
                    cg_study_is_open_ended(context));
    return candidates;
}

void cg_study_expect(CgStudyContext *context, guint64 rounds, gboolean open_ended)
{
    cg_dispatcher_set_open_ended(context->dispatcher, open_ended);
    context->watcher.expect(context->watcher.data, rounds, open_ended);
}

void cg_study_expect_more(CgStudyContext *context, guint64 rounds)
{
    guint64 done = cg_dispatcher_rounds_played(context->dispatcher) +
                   cg_round_cache_rounds_known(context->cache);
    cg_study_expect(context, done + rounds, FALSE);
}

gboolean cg_study_wants_update(const CgStudyContext *context)
{
    return g_get_monotonic_time() >= context->next_update;
}

/* The workers wait while a result is built, so one that is slow to build comes less often. */
void cg_study_publish(CgStudyContext *context, CgResult *result)
{
    cg_describe_warriors(result, context);
    gsize cells = 0;
    for (guint i = 0; i < result->tables->len; i++)
        cells += ((const CgTable *)g_ptr_array_index(result->tables, i))->cells->len;
    if (result->evidence)
        cells += result->rounds / context->opponents->items->len * result->evidence->tables->len /
                 OUTCOMES_PER_CELL;
    context->watcher.publish(context->watcher.data, result);
    context->next_update =
        g_get_monotonic_time() + MAX(UPDATE_INTERVAL, (gint64)cells * MICROSECONDS_PER_CELL);
}

gboolean cg_study_is_stopped(const CgStudyContext *context)
{
    return cg_dispatcher_is_stopped(context->dispatcher);
}

/* A cancellation is signalled before its stop, so none is lost between these steps. */
gboolean cg_study_carry_on(CgStudyContext *context)
{
    context->was_stopped = TRUE;
    cg_dispatcher_detach(context->dispatcher);
    cg_dispatcher_restart(context->dispatcher);
    if (g_cancellable_is_cancelled(context->cancellable))
        cg_dispatcher_stop(context->dispatcher);
    return !cg_study_is_stopped(context);
}
