#include "studies/rare.h"

#include <glib/gi18n.h>

/* All but one round in this many end alike. */
#define RARITY 1000
#define MAX_NAMED_CASES 3
#define MAX_NAMED_PAIRINGS 3

typedef struct {
    const CgRules *rules;
    const char *names[2];
    guint32 rounds;
    guint32 counts[CG_OUTCOME_WIN + 1];
    CgCase lowest[CG_OUTCOME_WIN + 1][MAX_NAMED_CASES]; /* in order */
} Census;

static void count_round(Census *census, CgOutcome outcome, CgCase c)
{
    CgCase *lowest = census->lowest[outcome];
    guint at = MIN(census->counts[outcome], MAX_NAMED_CASES);
    for (; at > 0 && lowest[at - 1] > c; at--)
        if (at < MAX_NAMED_CASES)
            lowest[at] = lowest[at - 1];
    if (at < MAX_NAMED_CASES)
        lowest[at] = c;
    census->counts[outcome]++;
    census->rounds++;
}

static gboolean is_nearly_all(guint32 count, guint32 rounds)
{
    return count < rounds && rounds - count <= rounds / RARITY;
}

static CgValue *describe_cases(const Census *census, CgOutcome outcome)
{
    CgValue *list = NULL;
    for (guint i = 0; i < MIN(census->counts[outcome], MAX_NAMED_CASES); i++) {
        CgCase c = census->lowest[outcome][i];
        /* A position is typed back in, so its digits are not grouped. */
        g_autofree char *position = g_strdup_printf("%u", cg_case_position(census->rules, c));
        CgValue *one =
            cg_phrase("position {position}, {starter} starting", "position", cg_text(position),
                      "starter", cg_text(census->names[cg_case_starter(c)]));
        list = list ? cg_phrase("{first}; {second}", "first", list, "second", one) : one;
    }
    return census->counts[outcome] > MAX_NAMED_CASES
               ? cg_phrase("{first}; {second}", "first", list, "second", cg_text("…"))
               : list;
}

static void note_census(CgResult *result, const Census *census)
{
    static const char *const messages[] = {
        [CG_OUTCOME_LOSS] = N_("{first} loses only {count} of {rounds} rounds, with {second} at: "
                               "{cases}."),
        [CG_OUTCOME_TIE] = N_("{first} ties only {count} of {rounds} rounds, with {second} at: "
                              "{cases}."),
        [CG_OUTCOME_WIN] = N_("{first} wins only {count} of {rounds} rounds, with {second} at: "
                              "{cases}."),
    };
    gboolean one_sided = FALSE;
    for (CgOutcome outcome = CG_OUTCOME_LOSS; outcome <= CG_OUTCOME_WIN; outcome++)
        one_sided |= is_nearly_all(census->counts[outcome], census->rounds);
    for (CgOutcome outcome = CG_OUTCOME_LOSS; one_sided && outcome <= CG_OUTCOME_WIN; outcome++)
        if (census->counts[outcome] > 0 && !is_nearly_all(census->counts[outcome], census->rounds))
            cg_result_note(result, "rare",
                           cg_phrase(messages[outcome], "first", cg_text(census->names[0]),
                                     "second", cg_text(census->names[1]), "count",
                                     cg_integer(census->counts[outcome]), "rounds",
                                     cg_integer(census->rounds), "cases",
                                     describe_cases(census, outcome)));
}

static gboolean has_rare_outcome(const CgTally *tally)
{
    for (CgOutcome outcome = CG_OUTCOME_LOSS; outcome <= CG_OUTCOME_WIN; outcome++)
        if (is_nearly_all(cg_tally_count(tally, cg_outcome_points(outcome)),
                          cg_tally_rounds(tally)))
            return TRUE;
    return FALSE;
}

static void note_pairing(CgResult *result, const CgRunningInterval *running, guint opponent)
{
    const CgSchedule *schedule = running->sample->schedule;
    const CgNamedWarrior *second = g_ptr_array_index(schedule->opponents, opponent);
    Census census = {&schedule->rules, {running->sample->warrior->name, second->name}};
    for (guint32 round = 0; round < running->sweeps; round++) {
        CgCase c = cg_schedule_case(schedule, opponent, round);
        count_round(&census, cg_sample_outcome(running->sample, opponent, round, c), c);
    }
    note_census(result, &census);
}

/* With P-space, a position and a starter do not bring a round back. */
void cg_note_rare_outcomes(CgResult *result, const CgCandidates *candidates)
{
    guint n_named = 0;
    for (guint i = 0; i < candidates->items->len; i++) {
        const CgRunningInterval *running = cg_candidates_interval(candidates, i);
        for (guint k = 0; k < running->n_opponents && n_named < MAX_NAMED_PAIRINGS; k++) {
            if (!cg_sample_is_matched(running->sample, k) &&
                has_rare_outcome(&running->tallies[k])) {
                note_pairing(result, running, k);
                n_named++;
            }
        }
    }
}

void cg_note_rare_duel_outcomes(CgResult *result, const CgStudyContext *context,
                                const CgObservedRounds *observed)
{
    Census census = {&observed->rules,
                     {cg_warrior_list_at(context->warriors, 0)->name,
                      cg_warrior_list_at(context->warriors, 1)->name}};
    for (guint32 round = 0; round < observed->played && observed->match_rounds == 0; round++)
        count_round(&census, observed->outcomes[round], observed->cases[round]);
    note_census(result, &census);
}
