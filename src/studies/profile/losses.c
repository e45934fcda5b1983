#include "studies/profile/losses.h"

#include "behaviour/autopsy.h"

/* Over all opponents: a share is then known to about two points of a hundred. */
#define LOSSES_TO_EXAMINE 600

/* With P-space, a round can only be played after those before it. So many are, over all such
 * pairings; a pairing has at least two matches. */
#define MATCH_ROUNDS_TO_PLAY 10000
#define LEAST_MATCH_ROUNDS 25
#define MOST_MATCH_ROUNDS (2 * CG_MATCH_ROUNDS)

typedef struct {
    const CgStudyContext *context;
    const CgRunningInterval *running;
    double sum_of_rates;
    GArray **found; /* CgLostRound, for each opponent */
} Examination;

double cg_loss_rate(const CgRunningInterval *running, guint opponent)
{
    const CgTally *tally = &running->tallies[opponent];
    return (double)cg_tally_count(tally, 0) / MAX(cg_tally_rounds(tally), 1);
}

/* FALSE after a stop. */
static gboolean play_round(const Examination *exam, CgAutopsy *autopsy, guint opponent,
                           guint32 round)
{
    cg_autopsy_start_round(autopsy, cg_sample_case(exam->running->sample, opponent, round));
    while (!cg_study_is_stopped(exam->context) && cg_autopsy_play(autopsy))
        continue;
    CgLostRound lost = {opponent, round};
    if (cg_autopsy_read(autopsy, &lost.loss))
        g_array_append_val(exam->found[opponent], lost);
    return !cg_study_is_stopped(exam->context);
}

static gboolean was_lost(const CgSample *sample, guint opponent, guint32 round)
{
    return cg_sample_outcome(sample, opponent, round, cg_sample_case(sample, opponent, round)) ==
           CG_OUTCOME_LOSS;
}

/* The rounds are shuffled, so the first losses are a fair sample. */
static void examine_table(const Examination *exam, CgAutopsy *autopsy, guint opponent)
{
    double wanted = LOSSES_TO_EXAMINE * cg_loss_rate(exam->running, opponent) / exam->sum_of_rates;
    guint32 n_rounds = cg_tally_rounds(&exam->running->tallies[opponent]);
    for (guint32 round = 0; round < n_rounds && exam->found[opponent]->len < wanted; round++) {
        cg_autopsy_new_match(autopsy);
        if (was_lost(exam->running->sample, opponent, round) &&
            !play_round(exam, autopsy, opponent, round))
            return;
    }
}

static void examine_matches(const Examination *exam, CgAutopsy *autopsy, guint opponent)
{
    const CgSample *sample = exam->running->sample;
    guint32 allowed = MATCH_ROUNDS_TO_PLAY / sample->n_matched;
    guint32 end = MIN(cg_tally_rounds(&exam->running->tallies[opponent]),
                      CLAMP(allowed, LEAST_MATCH_ROUNDS, MOST_MATCH_ROUNDS));
    while (end > 0 && !was_lost(sample, opponent, end - 1))
        end--;
    for (guint32 round = 0; round < end; round++) {
        if (round % sample->schedule->matches.rounds == 0)
            cg_autopsy_new_match(autopsy);
        if (!play_round(exam, autopsy, opponent, round))
            return;
    }
}

static void examine_pairing(guint opponent, gpointer data)
{
    const Examination *exam = data;
    const CgSample *sample = exam->running->sample;
    double rate = cg_loss_rate(exam->running, opponent);
    if (rate == 0)
        return;
    const CgNamedWarrior *other = g_ptr_array_index(sample->schedule->opponents, opponent);
    g_autoptr(CgAutopsy) autopsy =
        cg_autopsy_new(&sample->schedule->rules, sample->warrior->image, other->image);
    (cg_sample_is_matched(sample, opponent) ? examine_matches : examine_table)(exam, autopsy,
                                                                               opponent);
    GArray *found = exam->found[opponent];
    for (guint i = 0; i < found->len; i++)
        g_array_index(found, CgLostRound, i).weight =
            rate / exam->running->n_opponents / found->len;
}

GArray *cg_examine_losses(const CgStudyContext *context, const CgRunningInterval *running)
{
    g_autofree GArray **found = g_new(GArray *, running->n_opponents);
    Examination exam = {context, running, 0, found};
    for (guint k = 0; k < running->n_opponents; k++) {
        found[k] = g_array_new(FALSE, FALSE, sizeof(CgLostRound));
        exam.sum_of_rates += cg_loss_rate(running, k);
    }
    cg_dispatcher_for_each(context->dispatcher, running->n_opponents, examine_pairing, &exam);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(CgLostRound));
    for (guint k = 0; k < running->n_opponents; k++) {
        g_array_append_vals(all, found[k]->data, found[k]->len);
        g_array_unref(found[k]);
    }
    return cg_study_is_stopped(context) ? NULL : g_steal_pointer(&all);
}

static guint key_of(const CgLostRound *lost, const CgSchedule *schedule, CgLossFilter filter)
{
    switch (filter.by) {
    case CG_BY_CLASS:
        return ((const CgNamedWarrior *)schedule->opponents->pdata[lost->opponent])->behaviour;
    case CG_BY_OPPONENT:
        return lost->opponent;
    case CG_BY_CAUSE:
        return lost->loss.cause;
    case CG_BY_LINE:
        return lost->loss.line;
    default:
        return filter.value;
    }
}

/* Returns the weight of those that stay. */
static double keep(GPtrArray *losses, const CgSchedule *schedule, CgLossFilter filter)
{
    double weight = 0;
    guint n = 0;
    for (guint i = 0; i < losses->len; i++) {
        CgLostRound *lost = g_ptr_array_index(losses, i);
        if (key_of(lost, schedule, filter) == filter.value) {
            losses->pdata[n++] = lost;
            weight += lost->weight;
        }
    }
    g_ptr_array_set_size(losses, (int)n);
    return weight;
}

/* Keeps those whose cause, or line, has the most weight. @filter says which of the two. */
static void keep_most_common(GPtrArray *losses, const CgSchedule *schedule, CgLossFilter filter)
{
    g_autoptr(GHashTable) weights = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    double most = 0;
    for (guint i = 0; i < losses->len; i++) {
        const CgLostRound *lost = g_ptr_array_index(losses, i);
        gpointer key = GUINT_TO_POINTER(key_of(lost, schedule, filter));
        if (!g_hash_table_contains(weights, key))
            g_hash_table_insert(weights, key, g_new0(double, 1));
        double *weight = g_hash_table_lookup(weights, key);
        *weight += lost->weight;
        if (*weight > most) {
            most = *weight;
            filter.value = GPOINTER_TO_UINT(key);
        }
    }
    keep(losses, schedule, filter);
}

static int compare_cycles(gconstpointer a, gconstpointer b)
{
    guint32 x = (*(const CgLostRound *const *)a)->loss.hit_cycle;
    guint32 y = (*(const CgLostRound *const *)b)->loss.hit_cycle;
    return (x > y) - (x < y);
}

CgLossSummary cg_summarize_losses(const GArray *losses, const CgSchedule *schedule,
                                  CgLossFilter filter)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_sized_new(losses->len);
    for (guint i = 0; i < losses->len; i++)
        g_ptr_array_add(chosen, &g_array_index(losses, CgLostRound, i));
    double all = keep(chosen, schedule, (CgLossFilter){CG_ANY_LOSS});
    double weight = keep(chosen, schedule, filter);
    if (chosen->len == 0)
        return (CgLossSummary){0};
    keep_most_common(chosen, schedule, (CgLossFilter){CG_BY_CAUSE});
    keep_most_common(chosen, schedule, (CgLossFilter){CG_BY_LINE});
    g_ptr_array_sort(chosen, compare_cycles);
    return (CgLossSummary){weight / all, g_ptr_array_index(chosen, (chosen->len - 1) / 2)};
}

/* A lost round ends early, and takes about as long as three draws for each of the rules' cycles. */
double cg_examination_draws(const CgStudyContext *context)
{
    return 3.0 * LOSSES_TO_EXAMINE * context->experiment->rules.max_cycles;
}
