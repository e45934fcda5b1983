/* The promise of the interval, checked on real tables by looking after every sweep. */
#include "measure/gauge.h"
#include "support/support.h"

#define RUNS 400

static CgLineup *assemble(CgRoster *roster, const char *folder, const CgRules *rules)
{
    cg_roster_init(roster);
    g_assert_true(cg_roster_add_path(roster, folder, NULL));
    return cg_lineup_new(roster, rules, CG_LINEUP_MERGE_TWINS, NULL);
}

/* Whether the interval of the difference ever left out the value that it ends at. */
static gboolean ever_misses(const CgSchedule *schedule, const CgFighter *old, const CgFighter *new)
{
    g_autoptr(CgRecord) old_record = cg_record_new(schedule, old);
    g_autoptr(CgRecord) new_record = cg_record_new(schedule, new);
    while (new_record->sweeps < schedule->n_cases)
        g_assert_true(
            cg_records_advance((CgRecord *[]){old_record, new_record}, 2, schedule->n_cases));

    g_autoptr(CgGauge) gauge = cg_gauge_new(new_record, old_record);
    double highest_low = -300;
    double lowest_high = 300;
    CgInterval interval = {0};
    while (cg_gauge_read(gauge)) {
        interval = cg_gauge_overall(gauge);
        highest_low = MAX(highest_low, interval.low);
        lowest_high = MIN(lowest_high, interval.high);
    }
    return highest_low > interval.estimate || lowest_high < interval.estimate;
}

static void test_interval_holds_while_watched(void)
{
    g_autofree char *folder = cg_test_shared_path("reference/warriors/hills/tiny");
    if (!folder)
        return;
    const CgRules *rules = cg_test_rules("tiny");
    CgRoster roster;
    g_autoptr(CgLineup) lineup = assemble(&roster, folder, rules);
    g_autoptr(CgRunner) runner = cg_runner_new(0);
    g_autoptr(CgArena) arena = cg_arena_new(runner, NULL);

    guint misses = 0;
    for (guint run = 0; run < RUNS; run++) {
        g_autoptr(GPtrArray) field = g_ptr_array_new();
        for (guint k = 0; k < (run % 2 == 0 ? 1 : 4); k++)
            g_ptr_array_add(field, (gpointer)cg_lineup_at(lineup, 4 + k));
        g_autoptr(CgSchedule) schedule = cg_schedule_new(arena, rules, field, run, 0);
        misses += (guint)ever_misses(schedule, cg_lineup_at(lineup, run % 3),
                                     cg_lineup_at(lineup, run % 3 + 1));
    }
    g_test_message("The interval missed at some sweep in %u of %d runs", misses, RUNS);
    g_assert_cmpuint(misses, <=, RUNS / 20);
    cg_roster_clear(&roster);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/coverage/interval-holds-while-watched", test_interval_holds_while_watched);
    return g_test_run();
}
