#include "app/results/round-search.h"

#include "base/error.h"
#include "measure/bout.h"
#include "studies/trial.h"

#include <glib/gi18n.h>

typedef struct {
    CgExperiment *experiment;
    CgRoundQuery query; /* its entrants may be gone; the pair has copies */
    CgRoster pair;
    CgStore *store;
} Search;

/* One pairing's rounds in the order of play: a duel's bout, or else a record on a schedule. */
typedef struct {
    CgArena *arena;
    guint32 match_rounds;
    guint32 n_rounds;
    CgBout *bout;
    CgSchedule *schedule;
    CgRecord *record;
} Rounds;

static void clear_rounds(Rounds *rounds)
{
    g_clear_pointer(&rounds->bout, cg_bout_free);
    g_clear_pointer(&rounds->record, cg_record_free);
    g_clear_pointer(&rounds->schedule, cg_schedule_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rounds, clear_rounds)

static void lay_out(Rounds *rounds, const CgTrial *trial, const CgRules *rules,
                    const CgLineup *pair, guint32 played)
{
    const CgFighter *warrior = cg_lineup_at(pair, 0);
    CgFighter *opponent = g_ptr_array_index(pair->fighters, 1);
    rounds->arena = trial->arena;
    rounds->match_rounds = trial->pspace_readers ? CG_MATCH_ROUNDS : 0;
    rounds->n_rounds = rounds->match_rounds ? played : MIN(played, cg_case_count(rules));
    if (g_str_equal(trial->study->id, "duel")) {
        rounds->bout = cg_bout_new(rules, warrior, opponent, trial->experiment->seed,
                                   cg_trial_bout_rounds(trial, rules), rounds->match_rounds);
        rounds->n_rounds = MIN(rounds->n_rounds, rounds->bout->n_rounds);
        return;
    }
    g_autoptr(GPtrArray) opponents = g_ptr_array_new();
    g_ptr_array_add(opponents, opponent);
    rounds->schedule = cg_trial_schedule(trial, opponents, trial->experiment->seed);
    rounds->record = cg_record_new(rounds->schedule, warrior);
}

static CgCase case_of(const Rounds *rounds, guint32 number)
{
    return rounds->bout ? rounds->bout->cases[number]
                        : cg_schedule_case(rounds->schedule, 0, number);
}

/* CG_OUTCOME_UNPLAYED if it is stopped. */
static CgOutcome play_up_to(Rounds *rounds, guint32 number)
{
    if (rounds->bout) {
        while (rounds->bout->played <= number && cg_bout_advance(rounds->bout, rounds->arena))
            continue;
        return rounds->bout->outcomes[number];
    }
    guint32 sweep_rounds = rounds->schedule->sweep_rounds;
    while (rounds->record->sweeps <= number / sweep_rounds)
        if (!cg_records_advance(&rounds->record, 1, (rounds->n_rounds - 1) / sweep_rounds + 1))
            return CG_OUTCOME_UNPLAYED;
    return cg_record_outcome(rounds->record, 0, number, case_of(rounds, number));
}

static CgFoundRound *found_round_new(const Rounds *rounds, const CgRoundQuery *query,
                                     const CgRules *rules, guint32 number, CgOutcome outcome)
{
    CgFoundRound *found = g_new(CgFoundRound, 1);
    *found = (CgFoundRound){*rules,
                            query->warrior,
                            query->opponent,
                            number,
                            outcome,
                            case_of(rounds, number),
                            g_array_new(FALSE, FALSE, sizeof(CgCase))};
    for (guint32 i = number - number % MAX(rounds->match_rounds, 1); i < number; i++) {
        CgCase earlier = case_of(rounds, i);
        g_array_append_val(found->earlier, earlier);
    }
    return found;
}

static void fail_to_find(const CgLineup *pair, CgOutcome outcome, GError **error)
{
    const char *messages[] = {[CG_OUTCOME_UNPLAYED] =
                                  N_("{warrior} has played no round against {opponent}"),
                              [CG_OUTCOME_LOSS] = N_("{warrior} lost no round against {opponent}"),
                              [CG_OUTCOME_TIE] = N_("{warrior} tied no round against {opponent}"),
                              [CG_OUTCOME_WIN] = N_("{warrior} won no round against {opponent}")};
    g_autoptr(CgValue) message =
        cg_phrase(messages[outcome], "warrior", cg_text(cg_lineup_at(pair, 0)->name), "opponent",
                  cg_text(cg_lineup_at(pair, 1)->name));
    g_autofree char *text = cg_value_render(message);
    cg_fail(error, CG_ERROR_INPUT, "%s", text);
}

static CgFoundRound *search_pair(const CgTrial *trial, const CgRoundQuery *query,
                                 const CgRoster *roster, GError **error)
{
    const CgRules *rules = query->hill ? &query->hill->rules : &trial->experiment->rules;
    g_autoptr(CgLineup) pair = cg_lineup_new(roster, rules, CG_LINEUP_KEEP_TWINS, error);
    if (!pair)
        return NULL;
    g_auto(Rounds) rounds = {0};
    lay_out(&rounds, trial, rules, pair, query->n_rounds);
    for (guint32 i = 0; i < rounds.n_rounds; i++) {
        guint32 number = (query->from + i) % rounds.n_rounds;
        CgOutcome outcome = play_up_to(&rounds, number);
        if (outcome == CG_OUTCOME_UNPLAYED)
            break;
        if (query->outcome == CG_OUTCOME_UNPLAYED || outcome == query->outcome)
            return found_round_new(&rounds, query, rules, number, outcome);
    }
    fail_to_find(pair, query->outcome, error);
    return NULL;
}

/* The whole trial is needed, because one reader of P-space makes every pairing play matches. */
static CgFoundRound *find(const Search *search, CgRunner *runner, GError **error)
{
    const CgRoundQuery *query = &search->query;
    g_autoptr(CgArena) arena = cg_arena_new(runner, cg_store_archive(search->store));
    g_autoptr(CgTrial) trial =
        cg_trial_new(search->experiment, runner, arena, (CgWatcher){0}, error);
    if (!trial)
        return NULL;
    return search_pair(trial, query, &search->pair, error);
}

static void stop_runner(GCancellable *cancellable, gpointer runner)
{
    cg_runner_stop(runner);
}

static void search_in_thread(GTask *task, gpointer source, gpointer search,
                             GCancellable *cancellable)
{
    g_autoptr(CgRunner) runner = cg_runner_new(1);
    gulong handler = g_cancellable_connect(cancellable, G_CALLBACK(stop_runner), runner, NULL);
    GError *error = NULL;
    CgFoundRound *found = find(search, runner, &error);
    g_cancellable_disconnect(cancellable, handler);
    if (found)
        g_task_return_pointer(task, found, (GDestroyNotify)cg_found_round_free);
    else
        g_task_return_error(task, error);
}

static void free_search(gpointer data)
{
    Search *search = data;
    cg_experiment_free(search->experiment);
    cg_roster_clear(&search->pair);
    cg_store_unref(search->store);
    g_free(search);
}

void cg_round_search_async(const CgExperiment *experiment, const CgRoundQuery *query,
                           CgStore *store, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer data)
{
    Search *search = g_new(Search, 1);
    *search = (Search){cg_experiment_copy(experiment), *query, .store = cg_store_ref(store)};
    cg_roster_init(&search->pair);
    cg_roster_add_source(&search->pair, query->warrior->file, query->warrior->source);
    cg_roster_add_source(&search->pair, query->opponent->file, query->opponent->source);
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_task_data(task, search, free_search);
    g_task_run_in_thread(task, search_in_thread);
}

CgFoundRound *cg_round_search_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

void cg_found_round_free(CgFoundRound *found)
{
    g_array_unref(found->earlier);
    g_free(found);
}
