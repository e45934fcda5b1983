#include "sampling/schedule.h"

#include "stats/random.h"

CgSchedule *cg_schedule_new(CgRoundCache *cache, const CgRules *rules, GPtrArray *opponents,
                            guint64 seed, guint32 match_rounds)
{
    CgSchedule *schedule = g_new0(CgSchedule, 1);
    schedule->cache = cache;
    schedule->rules = *rules;
    schedule->opponents = g_ptr_array_ref(opponents);
    schedule->seeds = g_new(guint64, opponents->len);
    for (guint k = 0; k < opponents->len; k++) {
        const CgNamedWarrior *opponent = g_ptr_array_index(opponents, k);
        schedule->seeds[k] = cg_seed_for_name(seed, opponent->digest);
    }
    schedule->match_rounds = match_rounds;
    schedule->sweep_rounds = MAX(match_rounds, 1);
    schedule->n_cases = cg_case_count(rules);
    return schedule;
}

void cg_schedule_free(CgSchedule *schedule)
{
    g_ptr_array_unref(schedule->opponents);
    g_free(schedule->seeds);
    g_free(schedule);
}

CgCase cg_schedule_case(const CgSchedule *schedule, guint opponent, guint32 round)
{
    guint64 seed = schedule->seeds[opponent];
    if (schedule->match_rounds == 0)
        return cg_shuffle_at(seed, schedule->n_cases, round);

    /* As on a hill: positions with replacement, the starter alternating. Matches take turns at who
     * opens, so that neither seat is favoured. */
    guint32 position_index = (guint32)(cg_seed_for_index(seed, round) % (schedule->n_cases / 2));
    guint32 match = round / schedule->match_rounds;
    return 2 * position_index + (match + round % schedule->match_rounds) % 2;
}
