#include "studies/round-search.h"

#include "base/error.h"
#include "sampling/observed-rounds.h"
#include "studies/context.h"

#include <glib/gi18n.h>

/* One pairing's rounds in the order of play: a duel's observed rounds, or else a sample on a
 * schedule. */
typedef struct {
    CgRoundCache *cache;
    guint32 match_rounds;
    guint32 n_rounds;
    CgObservedRounds *observed;
    CgSchedule *schedule;
    CgSample *sample;
} Rounds;

static void clear_rounds(Rounds *rounds)
{
    g_clear_pointer(&rounds->observed, cg_observed_rounds_free);
    g_clear_pointer(&rounds->sample, cg_sample_free);
    g_clear_pointer(&rounds->schedule, cg_schedule_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rounds, clear_rounds)

/* Among other opponents the pairing may have had more matches, but never fewer. */
static void count_matches(Rounds *rounds, guint32 played)
{
    CgMatchPlan *plan = &rounds->schedule->matches;
    plan->least_in_all = 0;
    rounds->match_rounds = plan->rounds;
    rounds->n_rounds =
        plan->for_all ? played : cg_sample_matches_at(rounds->sample, played) * plan->rounds;
    plan->most = G_MAXUINT32;
}

static void lay_out(Rounds *rounds, const CgStudyContext *context, const CgRules *rules,
                    const CgWarriorList *pair, guint32 played)
{
    const CgNamedWarrior *warrior = cg_warrior_list_at(pair, 0);
    CgNamedWarrior *opponent = g_ptr_array_index(pair->items, 1);
    rounds->cache = context->cache;
    if (g_str_equal(context->study->id, "duel")) {
        rounds->match_rounds = context->pspace_readers ? CG_MATCH_ROUNDS : 0;
        rounds->observed =
            cg_observed_rounds_new(rules, warrior, opponent, context->experiment->seed,
                                   cg_study_observed_rounds(context, rules), rounds->match_rounds);
        rounds->n_rounds = MIN(played, rounds->observed->n_rounds);
        return;
    }
    g_autoptr(GPtrArray) opponents = g_ptr_array_new();
    g_ptr_array_add(opponents, opponent);
    rounds->schedule = cg_study_schedule(context, opponents, context->experiment->seed);
    rounds->sample = cg_sample_new(rounds->schedule, warrior);
    if (cg_sample_is_matched(rounds->sample, 0))
        count_matches(rounds, played);
    else
        rounds->n_rounds = MIN(played, cg_case_count(rules));
}

static CgCase case_of(const Rounds *rounds, guint32 number)
{
    return rounds->observed ? rounds->observed->cases[number]
                            : cg_sample_case(rounds->sample, 0, number);
}

/* CG_OUTCOME_UNPLAYED if it is stopped. */
static CgOutcome play_up_to(Rounds *rounds, guint32 number)
{
    if (rounds->observed) {
        while (rounds->observed->played <= number &&
               cg_observed_rounds_advance(rounds->observed, rounds->cache))
            continue;
        return rounds->observed->outcomes[number];
    }
    guint32 sweep_rounds = rounds->schedule->sweep_rounds;
    while (rounds->sample->sweeps <= number / sweep_rounds)
        if (!cg_samples_advance(&rounds->sample, 1, (rounds->n_rounds - 1) / sweep_rounds + 1))
            return CG_OUTCOME_UNPLAYED;
    return cg_sample_outcome(rounds->sample, 0, number, case_of(rounds, number));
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

static void fail_to_find(const CgWarriorList *pair, CgOutcome outcome, GError **error)
{
    const char *messages[] = {[CG_OUTCOME_UNPLAYED] =
                                  N_("{warrior} has played no round against {opponent}"),
                              [CG_OUTCOME_LOSS] = N_("{warrior} lost no round against {opponent}"),
                              [CG_OUTCOME_TIE] = N_("{warrior} tied no round against {opponent}"),
                              [CG_OUTCOME_WIN] = N_("{warrior} won no round against {opponent}")};
    g_autoptr(CgValue) message =
        cg_phrase(messages[outcome], "warrior", cg_text(cg_warrior_list_at(pair, 0)->name),
                  "opponent", cg_text(cg_warrior_list_at(pair, 1)->name));
    g_autofree char *text = cg_value_render(message);
    cg_fail(error, CG_ERROR_INPUT, "%s", text);
}

static CgFoundRound *search_pair(const CgStudyContext *context, const CgRoundQuery *query,
                                 GError **error)
{
    g_autoptr(GPtrArray) both = g_ptr_array_new();
    g_ptr_array_add(both, (gpointer)query->warrior);
    g_ptr_array_add(both, (gpointer)query->opponent);
    const CgSourceList *sources = &(CgSourceList){.items = both};
    const CgRules *own = &context->experiment->rules;
    const CgRules chosen = query->hill ? cg_hill_rules(query->hill, own->pmars) : *own;
    const CgRules *rules = &chosen;
    g_autoptr(CgWarriorList) pair = cg_warrior_list_new(sources, rules, CG_KEEP_TWINS, NULL, error);
    if (!pair)
        return NULL;
    g_auto(Rounds) rounds = {0};
    lay_out(&rounds, context, rules, pair, query->n_rounds);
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

static void stop_dispatcher(GCancellable *cancellable, gpointer dispatcher)
{
    cg_dispatcher_stop(dispatcher);
}

CgFoundRound *cg_find_round(const CgExperiment *experiment, const CgRoundQuery *query,
                            CgRoundStore *store, GCancellable *cancellable, GError **error)
{
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(1);
    g_autoptr(CgRoundCache) cache = cg_round_cache_new(dispatcher, store);
    /* The whole experiment counts, because one version with LDP makes the others play matches. */
    g_autoptr(CgStudyContext) context =
        cg_study_context_new(experiment, dispatcher, cache, (CgWatcher){0}, cancellable, error);
    if (!context)
        return NULL;
    gulong handler =
        g_cancellable_connect(cancellable, G_CALLBACK(stop_dispatcher), dispatcher, NULL);
    CgFoundRound *found = search_pair(context, query, error);
    g_cancellable_disconnect(cancellable, handler);
    return found;
}

void cg_found_round_free(CgFoundRound *found)
{
    g_array_unref(found->earlier);
    g_free(found);
}
