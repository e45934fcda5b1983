#include "studies/searching/confirmation.h"

#include "stats/random.h"
#include "studies/step.h"

#define CONFIRMED_WITHIN 2

/* What that takes for each warrior, as a rule; only the progress bar depends on it. */
#define USUAL_ROUNDS 40000

/* Where the winner is the incumbent, its score is all that there is to find. */
static gboolean has_a_gain_to_find(const CgConfirmation *confirmation)
{
    return confirmation->gain && !cg_step_is_identical(confirmation->gain);
}

static gboolean is_confirmed(const CgStudyContext *context, const CgConfirmation *confirmation)
{
    gboolean by_gain = has_a_gain_to_find(confirmation);
    const CgRunningInterval *running = by_gain ? confirmation->gain : confirmation->score;
    if (context->budget == CG_BUDGET_EXACT || running->sequence.n_opponents == 0)
        return FALSE;
    /* The matches are fixed in advance, so only the part from tables can narrow. */
    CgInterval interval = cg_sequence_interval(&running->sequence);
    if (interval.high - interval.estimate > CONFIRMED_WITHIN ||
        interval.estimate - interval.low > CONFIRMED_WITHIN)
        return FALSE;
    return by_gain ? cg_step_verdict(context, running) != CG_VERDICT_UNDECIDED
                   : running->of_matches.units >=
                         cg_sample_matches_at(running->sample, cg_study_sweeps(context));
}

static guint32 most_sweeps(const CgStudyContext *context, const CgSchedule *schedule)
{
    guint32 sweeps = cg_study_sweeps(context);
    return schedule->matches.as_sweeps ? sweeps : MAX(sweeps, schedule->n_cases);
}

guint64 cg_confirmation_cost(const CgStudyContext *context, GPtrArray *opponents)
{
    guint64 all = (guint64)opponents->len * cg_case_count(&context->experiment->rules);
    guint64 rounds = context->budget == CG_BUDGET_EXACT ? all : MIN(all, USUAL_ROUNDS);
    return context->warriors->items->len > 0 ? 2 * rounds : rounds;
}

/* It has a shuffle of its own over all cases. The cases that selection left over would not do: the
 * winner's lucky ones are missing from them. */
gboolean cg_confirm(const CgConfirmer *confirmer, GPtrArray *opponents,
                    CgConfirmation *confirmation)
{
    const CgStudyContext *context = confirmer->context;
    g_autoptr(CgSchedule) schedule = cg_study_schedule(
        context, opponents, cg_seed_for_name(context->experiment->seed, "confirm"));
    CgSample **samples = confirmation->samples;
    samples[0] = cg_sample_new(schedule, confirmer->winner);
    confirmation->score = cg_running_interval_new(samples[0], NULL);
    if (confirmer->incumbent) {
        samples[1] = cg_sample_new(schedule, confirmer->incumbent);
        confirmation->gain = cg_running_interval_new(samples[0], samples[1]);
    }
    gboolean both = has_a_gain_to_find(confirmation);
    guint32 sweeps = most_sweeps(context, schedule);
    while (!confirmation->done) {
        if (!cg_samples_advance(samples, both ? 2 : 1, sweeps))
            return FALSE;
        while (!confirmation->done && (!both || cg_running_interval_read(confirmation->gain)) &&
               cg_running_interval_read(confirmation->score))
            confirmation->done = confirmation->score->sweeps == sweeps ||
                                 cg_running_interval_is_complete(confirmation->score) ||
                                 (!confirmer->to_the_end && is_confirmed(context, confirmation));
        confirmer->between_batches(confirmer->data);
    }
    return TRUE;
}

void cg_confirmation_clear(CgConfirmation *confirmation)
{
    g_clear_pointer(&confirmation->gain, cg_running_interval_free);
    g_clear_pointer(&confirmation->score, cg_running_interval_free);
    g_clear_pointer(&confirmation->samples[0], cg_sample_free);
    g_clear_pointer(&confirmation->samples[1], cg_sample_free);
}

CgVerdict cg_confirmation_verdict(const CgStudyContext *context, const CgConfirmation *confirmation)
{
    return confirmation->gain ? cg_step_verdict(context, confirmation->gain) : CG_VERDICT_UNDECIDED;
}

guint64 cg_confirmation_rounds(const CgConfirmation *confirmation)
{
    return (confirmation->score ? cg_running_interval_rounds(confirmation->score) : 0) +
           (confirmation->gain ? cg_running_interval_rounds(confirmation->gain) : 0);
}
