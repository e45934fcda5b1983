/* Candidates against a field, beneath the round cache, on the cases that a measurement plays. */
#include "base/error.h"
#include "lib/call.h"
#include "lib/warrior.h"
#include "play/tallies.h"
#include "sampling/shuffle.h"

#include <glib/gi18n.h>

/* Jobs are made and played a lot at a time, so that no call needs more than some 30 MB for them. */
#define CASES_PER_JOB 16384
#define JOBS_PER_LOT 65536
#define CASES_PER_LOT (1 << 22)

typedef struct {
    const CoregaugeWarrior *const *candidates;
    gsize n_candidates;
    const CoregaugeWarrior *const *field;
    gsize n_opponents;
    guint32 rounds;
    guint32 seed;
    CoregaugeTally *tallies;

    CgRules rules;
    gboolean *reads_pspace; /* for each candidate */
    gsize n_readers;
} Pairings;

/* Where a job's rounds count, and how often. */
typedef struct {
    CoregaugeTally *tally;
    guint32 times;
} Target;

typedef struct {
    const Pairings *pairings;
    CgDispatcher *dispatcher;
    GArray *jobs;
    GArray *targets;
    GPtrArray *case_lists;
    gsize n_cases;
} Lot;

static void play_jobs(Lot *lot)
{
    g_autofree CgOutcomeTally *tallies = g_new0(CgOutcomeTally, lot->jobs->len);
    cg_play_tallies(lot->dispatcher, (const CgJob *)lot->jobs->data, lot->jobs->len, tallies);
    for (guint i = 0; i < lot->jobs->len; i++) {
        const Target *target = &g_array_index(lot->targets, Target, i);
        target->tally->wins += target->times * tallies[i].wins;
        target->tally->ties += target->times * tallies[i].ties;
        target->tally->losses += target->times * tallies[i].losses;
    }
    g_array_set_size(lot->jobs, 0);
    g_array_set_size(lot->targets, 0);
}

static CgCase *new_case_list(Lot *lot, guint32 count)
{
    if (lot->n_cases + count > CASES_PER_LOT) {
        play_jobs(lot);
        g_ptr_array_set_size(lot->case_lists, 0);
        lot->n_cases = 0;
    }
    CgCase *cases = g_new(CgCase, count);
    g_ptr_array_add(lot->case_lists, cases);
    lot->n_cases += count;
    return cases;
}

/* Gives @job to each candidate whose rounds against its opponent are of its kind. */
static void add_jobs(Lot *lot, gsize opponent, CgJob job, guint32 times)
{
    const Pairings *pairings = lot->pairings;
    gboolean opponent_reads = cg_warrior_reads_pspace(job.warriors[1]);
    for (gsize i = 0; i < pairings->n_candidates; i++) {
        if ((opponent_reads || pairings->reads_pspace[i]) != (job.kind == CG_JOB_MATCH))
            continue;
        job.warriors[0] = pairings->candidates[i]->image;
        Target target = {&pairings->tallies[i * pairings->n_opponents + opponent], times};
        g_array_append_val(lot->jobs, job);
        g_array_append_val(lot->targets, target);
        if (lot->jobs->len == JOBS_PER_LOT)
            play_jobs(lot);
    }
}

/* The rounds against one opponent from @first up to @end, each of which counts @times. */
static void add_rounds(Lot *lot, gsize opponent, CgJobKind kind, guint32 first, guint32 end,
                       guint32 times)
{
    const Pairings *pairings = lot->pairings;
    CgJob job = {kind, &pairings->rules, {NULL, pairings->field[opponent]->image}};
    CgShuffle shuffle = {cg_seed_for_name(pairings->seed, cg_warrior_digest(job.warriors[1])),
                         cg_case_count(&pairings->rules)};
    for (; first < end && !cg_dispatcher_is_stopped(lot->dispatcher); first += job.n_cases) {
        job.n_cases = MIN(end - first, kind == CG_JOB_MATCH ? CG_MATCH_ROUNDS : CASES_PER_JOB);
        CgCase *cases = new_case_list(lot, job.n_cases);
        for (guint32 i = 0; i < job.n_cases; i++)
            cases[i] = kind == CG_JOB_MATCH
                           ? cg_shuffle_match_case(&shuffle, CG_MATCH_ROUNDS, first + i)
                           : cg_shuffle_case(&shuffle, first + i);
        job.cases = cases;
        add_jobs(lot, opponent, job, times);
    }
}

/* How many candidates meet @opponent in matches. */
static gsize count_matched(const Pairings *pairings, gsize opponent)
{
    return cg_warrior_reads_pspace(pairings->field[opponent]->image) ? pairings->n_candidates
                                                                     : pairings->n_readers;
}

/* More rounds than there are cases go through the shuffle again, with the same outcomes. */
static void add_opponent(Lot *lot, gsize opponent)
{
    const Pairings *pairings = lot->pairings;
    guint32 n_cases = cg_case_count(&pairings->rules);
    guint32 passes = pairings->rounds / n_cases;
    guint32 rest = pairings->rounds % n_cases;
    gsize n_matched = count_matched(pairings, opponent);
    if (n_matched > 0)
        add_rounds(lot, opponent, CG_JOB_MATCH, 0, pairings->rounds, 1);
    if (n_matched < pairings->n_candidates) {
        add_rounds(lot, opponent, CG_JOB_CASES, 0, rest, passes + 1);
        add_rounds(lot, opponent, CG_JOB_CASES, rest, passes > 0 ? n_cases : rest, passes);
    }
}

static void play_pairings(CgDispatcher *dispatcher, gpointer data)
{
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(CgJob));
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_autoptr(GPtrArray) case_lists = g_ptr_array_new_with_free_func(g_free);
    Lot lot = {data, dispatcher, jobs, targets, case_lists};
    for (gsize k = 0; k < lot.pairings->n_opponents && !cg_dispatcher_is_stopped(dispatcher); k++)
        add_opponent(&lot, k);
    play_jobs(&lot);
}

static guint64 count_rounds(const Pairings *pairings)
{
    guint32 different = MIN(pairings->rounds, cg_case_count(&pairings->rules));
    guint64 rounds = 0;
    for (gsize k = 0; k < pairings->n_opponents; k++) {
        guint64 n_matched = count_matched(pairings, k);
        rounds += n_matched * pairings->rounds + (pairings->n_candidates - n_matched) * different;
    }
    return rounds;
}

static gboolean check_exact(const CoregaugeWarrior *const *warriors, gsize count, GError **error)
{
    for (gsize i = 0; i < count; i++)
        if (cg_warrior_reads_pspace(warriors[i]->image))
            return cg_fail(error, CG_ERROR_USAGE,
                           _("There is no exact result, because rounds depend on earlier ones when "
                             "a warrior reads P-space with LDP: %s. Give a number of rounds "
                             "instead."),
                           warriors[i]->name);
    return TRUE;
}

static gboolean check_rounds(const Pairings *pairings, GError **error)
{
    if (pairings->rounds != COREGAUGE_EXACT)
        return cg_call_check_rounds(pairings->rounds, error);
    return check_exact(pairings->candidates, pairings->n_candidates, error) &&
           check_exact(pairings->field, pairings->n_opponents, error);
}

static void run(Pairings *pairings, CoregaugeContext *context, const CoregaugeProgress *progress,
                CgMessages *messages)
{
    gsize n_tallies = pairings->n_candidates * pairings->n_opponents;
    if (!cg_require(context, "context", &messages->error) ||
        !check_rounds(pairings, &messages->error) || n_tallies == 0 ||
        !cg_require(pairings->tallies, "tallies", &messages->error))
        return;
    memset(pairings->tallies, 0, n_tallies * sizeof *pairings->tallies);
    if (pairings->rounds == COREGAUGE_EXACT)
        pairings->rounds = cg_case_count(&pairings->rules);
    g_autofree gboolean *reads_pspace = g_new(gboolean, pairings->n_candidates);
    for (gsize i = 0; i < pairings->n_candidates; i++) {
        reads_pspace[i] = cg_warrior_reads_pspace(pairings->candidates[i]->image);
        pairings->n_readers += reads_pspace[i];
    }
    pairings->reads_pspace = reads_pspace;
    CgCall call = {play_pairings, pairings, &pairings->rules, 2, count_rounds(pairings), TRUE};
    cg_call_run(&call, context, progress, messages);
}

CoregaugeStatus coregauge_play(CoregaugeContext *context, const CoregaugeWarrior *warrior,
                               const CoregaugeWarrior *opponent, uint32_t rounds, uint32_t seed,
                               CoregaugeTally *tally, const CoregaugeProgress *progress,
                               CoregaugeMessage **messages)
{
    CgMessages said = {0};
    Pairings pairings = {&warrior, 1, &opponent, 1, rounds, seed, tally};
    if (cg_warriors_agree(&warrior, 1, "warrior", &pairings.rules, &said.error) &&
        cg_warriors_agree(&opponent, 1, "opponent", &pairings.rules, &said.error) &&
        cg_require(tally, "tally", &said.error))
        run(&pairings, context, progress, &said);
    return cg_messages_hand_over(&said, messages);
}

CoregaugeStatus coregauge_scores(CoregaugeContext *context, CoregaugeWarrior *const *candidates,
                                 size_t n_candidates, CoregaugeWarrior *const *field,
                                 size_t n_opponents, uint32_t rounds, uint32_t seed,
                                 CoregaugeTally *tallies, const CoregaugeProgress *progress,
                                 CoregaugeMessage **messages)
{
    CgMessages said = {0};
    Pairings pairings = {(const CoregaugeWarrior *const *)candidates,
                         n_candidates,
                         (const CoregaugeWarrior *const *)field,
                         n_opponents,
                         rounds,
                         seed,
                         tallies};
    if (cg_warriors_agree(pairings.candidates, n_candidates, "candidates", &pairings.rules,
                          &said.error) &&
        cg_warriors_agree(pairings.field, n_opponents, "field", &pairings.rules, &said.error))
        run(&pairings, context, progress, &said);
    return cg_messages_hand_over(&said, messages);
}
