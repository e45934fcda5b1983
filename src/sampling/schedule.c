#include "sampling/schedule.h"

CgSchedule *cg_schedule_new(CgRoundCache *cache, const CgRules *rules, GPtrArray *opponents,
                            guint64 seed, const CgMatchPlan *matches)
{
    CgSchedule *schedule = g_rc_box_new0(CgSchedule);
    schedule->cache = cache;
    schedule->rules = *rules;
    schedule->opponents = g_ptr_array_ref(opponents);
    schedule->matches = matches ? *matches : (CgMatchPlan){0};
    schedule->sweep_rounds = schedule->matches.as_sweeps ? schedule->matches.rounds : 1;
    schedule->n_cases = cg_case_count(rules);
    schedule->shuffles = g_new(CgShuffle *, opponents->len);
    for (guint k = 0; k < opponents->len; k++) {
        const CgNamedWarrior *opponent = g_ptr_array_index(opponents, k);
        schedule->shuffles[k] =
            cg_shuffle_new(cg_seed_for_name(seed, opponent->digest), schedule->n_cases);
    }
    return schedule;
}

CgSchedule *cg_schedule_without(const CgSchedule *schedule, const CgNamedWarrior *warrior)
{
    CgSchedule *rest = g_rc_box_dup(sizeof *schedule, (CgSchedule *)schedule);
    rest->opponents = g_ptr_array_sized_new(schedule->opponents->len);
    rest->shuffles = g_new(CgShuffle *, schedule->opponents->len);
    for (guint k = 0; k < schedule->opponents->len; k++) {
        CgNamedWarrior *opponent = g_ptr_array_index(schedule->opponents, k);
        if (g_str_equal(opponent->digest, warrior->digest))
            continue;
        rest->shuffles[rest->opponents->len] = cg_shuffle_ref(schedule->shuffles[k]);
        g_ptr_array_add(rest->opponents, opponent);
    }
    return rest;
}

CgSchedule *cg_schedule_ref(const CgSchedule *schedule)
{
    return g_rc_box_acquire((CgSchedule *)schedule);
}

static void clear_schedule(gpointer data)
{
    CgSchedule *schedule = data;
    for (guint k = 0; k < schedule->opponents->len; k++)
        cg_shuffle_unref(schedule->shuffles[k]);
    g_free(schedule->shuffles);
    g_ptr_array_unref(schedule->opponents);
}

void cg_schedule_unref(CgSchedule *schedule)
{
    g_rc_box_release_full(schedule, clear_schedule);
}

CgCase cg_schedule_match_case(const CgSchedule *schedule, guint opponent, guint32 round)
{
    return cg_shuffle_match_case(schedule->shuffles[opponent], schedule->matches.rounds, round);
}
