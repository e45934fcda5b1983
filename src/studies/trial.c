#include "studies/trial.h"

#include "base/error.h"
#include "redcode/outcomes.h"
#include "studies/describe.h"

#include <glib/gi18n.h>

#define UPDATE_INTERVAL (200 * G_TIME_SPAN_MILLISECOND)
#define MICROSECONDS_PER_CELL 20
#define MAX_NAMED_READERS 5
#define MAX_OUTCOME_MEGABYTES 512
#define BOOKKEEPING_PER_PAIRING 500

static gboolean check_counts(const CgTrial *trial, GError **error)
{
    const CgStudy *study = trial->study;
    guint n = trial->warriors->fighters->len;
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
    if (study->field == CG_FIELD_REQUIRED && trial->opponents->fighters->len == 0)
        return cg_fail(error, CG_ERROR_USAGE, _("“%s” needs at least one opponent"), study->id);
    if (trial->budget == CG_BUDGET_ROUNDS && (trial->rounds < 1 || trial->rounds > CG_MAX_ROUNDS))
        return cg_fail(error, CG_ERROR_USAGE, _("The number of rounds must be from 1 to %d"),
                       CG_MAX_ROUNDS);
    return TRUE;
}

static char *name_pspace_readers(const CgTrial *trial)
{
    const CgLineup *lineups[] = {trial->warriors, trial->opponents, trial->holdout};
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (guint i = 0; i < G_N_ELEMENTS(lineups); i++) {
        for (guint j = 0; j < lineups[i]->fighters->len && names->len <= MAX_NAMED_READERS; j++) {
            const CgFighter *fighter = cg_lineup_at(lineups[i], j);
            if (cg_warrior_reads_pspace(fighter->warrior))
                g_ptr_array_add(names,
                                names->len < MAX_NAMED_READERS ? fighter->name : (char *)"…");
        }
    }
    return names->len > 0 ? g_strjoinv(", ", (char **)names->pdata) : NULL;
}

guint64 cg_trial_most_pairings(const CgTrial *trial)
{
    guint64 outcomes = trial->pspace_readers
                           ? (guint64)cg_trial_sweeps(trial) * CG_MATCH_ROUNDS
                           : cg_outcomes_size(cg_case_count(&trial->experiment->rules));
    return ((guint64)MAX_OUTCOME_MEGABYTES << 20) / (outcomes + BOOKKEEPING_PER_PAIRING);
}

gboolean cg_trial_check_pairings(const CgTrial *trial, guint64 pairings, GError **error)
{
    if (pairings <= cg_trial_most_pairings(trial))
        return TRUE;
    return cg_fail(error, CG_ERROR_USAGE,
                   _("This measurement has %lu pairings, and only %lu fit in the limit of %d MB. "
                     "Use fewer warriors or opponents."),
                   (gulong)pairings, (gulong)cg_trial_most_pairings(trial), MAX_OUTCOME_MEGABYTES);
}

static gboolean assemble_lineups(CgTrial *trial, GError **error)
{
    const CgExperiment *experiment = trial->experiment;
    trial->warriors =
        cg_lineup_new(&experiment->warriors, &experiment->rules, CG_LINEUP_KEEP_TWINS, error);
    if (!trial->warriors)
        return FALSE;
    trial->opponents =
        cg_lineup_new(&experiment->opponents, &experiment->rules, CG_LINEUP_MERGE_TWINS, error);
    if (!trial->opponents)
        return FALSE;
    trial->holdout =
        cg_lineup_new(&experiment->holdout, &experiment->rules, CG_LINEUP_MERGE_TWINS, error);
    return trial->holdout != NULL;
}

CgTrial *cg_trial_new(const CgExperiment *experiment, CgRunner *runner, CgArena *arena,
                      CgWatcher watcher, GError **error)
{
    const CgStudy *study = cg_study_find(experiment->kind);
    if (!study) {
        cg_fail(error, CG_ERROR_USAGE, _("There is no study “%s”"), experiment->kind);
        return NULL;
    }
    /* Only some studies can decide, and for those it is the default. */
    gboolean own_budget =
        experiment->budget != CG_BUDGET_DEFAULT && experiment->budget != CG_BUDGET_DECIDE;
    g_autoptr(CgTrial) trial = g_new(CgTrial, 1);
    *trial = (CgTrial){
        .study = study,
        .experiment = experiment,
        .budget = own_budget ? experiment->budget : study->default_budget,
        .rounds = own_budget ? experiment->rounds : study->default_rounds,
        .runner = runner,
        .arena = arena,
        .watcher = watcher,
    };
    if (!cg_rules_validate(&experiment->rules, 2, error) || !assemble_lineups(trial, error) ||
        !check_counts(trial, error))
        return NULL;

    trial->pspace_readers = name_pspace_readers(trial);
    if (trial->pspace_readers && study->about_testing) {
        cg_fail(error, CG_ERROR_INPUT,
                _("“%s” resamples independent rounds, so it needs warriors that do not read "
                  "P-space. These contain LDP: %s."),
                study->id, trial->pspace_readers);
        return NULL;
    }
    if (trial->pspace_readers && experiment->budget == CG_BUDGET_EXACT) {
        cg_fail(error, CG_ERROR_INPUT,
                _("There is no exact result, because rounds depend on earlier ones when a warrior "
                  "reads P-space with LDP: %s. Give a number of rounds instead."),
                trial->pspace_readers);
        return NULL;
    }
    guint64 pairings = (guint64)trial->warriors->fighters->len * trial->opponents->fighters->len;
    return cg_trial_check_pairings(trial, pairings, error) ? g_steal_pointer(&trial) : NULL;
}

void cg_trial_free(CgTrial *trial)
{
    g_clear_pointer(&trial->warriors, cg_lineup_free);
    g_clear_pointer(&trial->opponents, cg_lineup_free);
    g_clear_pointer(&trial->holdout, cg_lineup_free);
    g_free(trial->pspace_readers);
    g_free(trial);
}

guint32 cg_trial_sweeps(const CgTrial *trial)
{
    gboolean counted = trial->budget == CG_BUDGET_ROUNDS;
    if (trial->pspace_readers)
        return MAX(CG_MIN_MATCHES,
                   counted ? (trial->rounds + CG_MATCH_ROUNDS - 1) / CG_MATCH_ROUNDS : 0);
    guint32 n_cases = cg_case_count(&trial->experiment->rules);
    return counted ? MIN(trial->rounds, n_cases) : n_cases;
}

guint32 cg_trial_bout_rounds(const CgTrial *trial, const CgRules *rules)
{
    if (trial->pspace_readers)
        return cg_trial_sweeps(trial) * CG_MATCH_ROUNDS;
    return trial->budget == CG_BUDGET_ROUNDS ? trial->rounds : cg_case_count(rules);
}

gboolean cg_trial_is_open_ended(const CgTrial *trial)
{
    return trial->budget == CG_BUDGET_DECIDE && !trial->pspace_readers;
}

CgSchedule *cg_trial_schedule(const CgTrial *trial, GPtrArray *opponents, guint64 seed)
{
    return cg_schedule_new(trial->arena, &trial->experiment->rules, opponents, seed,
                           trial->pspace_readers ? CG_MATCH_ROUNDS : 0);
}

CgSquad *cg_trial_squad(CgTrial *trial)
{
    GPtrArray *warriors = trial->warriors->fighters;
    GPtrArray *opponents = trial->opponents->fighters;
    CgSchedule *schedule = cg_trial_schedule(trial, opponents, trial->experiment->seed);
    cg_trial_expect(trial,
                    (guint64)warriors->len * opponents->len * schedule->sweep_rounds *
                        cg_trial_sweeps(trial),
                    cg_trial_is_open_ended(trial));
    return cg_squad_new(schedule, warriors);
}

void cg_trial_expect(CgTrial *trial, guint64 rounds, gboolean open_ended)
{
    trial->watcher.expect(trial->watcher.data, rounds, open_ended);
}

void cg_trial_expect_more(CgTrial *trial, guint64 rounds)
{
    guint64 done = cg_runner_rounds_played(trial->runner) + cg_arena_rounds_known(trial->arena);
    cg_trial_expect(trial, done + rounds, FALSE);
}

gboolean cg_trial_wants_update(const CgTrial *trial)
{
    return g_get_monotonic_time() >= trial->next_update;
}

/* The workers wait while a result is built, so one that is slow to build comes less often. */
void cg_trial_publish(CgTrial *trial, CgResult *result)
{
    cg_describe_lineups(result, trial);
    gsize cells = 0;
    for (guint i = 0; i < result->tables->len; i++)
        cells += ((const CgTable *)g_ptr_array_index(result->tables, i))->cells->len;
    trial->watcher.publish(trial->watcher.data, result);
    trial->next_update =
        g_get_monotonic_time() + MAX(UPDATE_INTERVAL, (gint64)cells * MICROSECONDS_PER_CELL);
}

gboolean cg_trial_is_stopped(const CgTrial *trial)
{
    return cg_runner_is_stopped(trial->runner);
}
