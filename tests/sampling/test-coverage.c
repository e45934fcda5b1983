/* The promise of the interval, checked on real tables by looking after every sweep. */
#include "sampling/running-interval.h"
#include "support/support.h"

#define RUNS 400

static CgWarriorList *assemble(CgSourceList *sources, const char *folder, const CgRules *rules)
{
    cg_source_list_init(sources);
    g_assert_true(cg_source_list_add_path(sources, folder, NULL));
    return cg_warrior_list_new(sources, rules, CG_MERGE_TWINS, NULL, NULL);
}

/* Whether the interval of the difference ever left out the value that it ends at. */
static gboolean ever_misses(const CgSchedule *schedule, const CgNamedWarrior *old,
                            const CgNamedWarrior *new)
{
    g_autoptr(CgSample) old_sample = cg_sample_new(schedule, old);
    g_autoptr(CgSample) new_sample = cg_sample_new(schedule, new);
    while (new_sample->sweeps < schedule->n_cases)
        g_assert_true(
            cg_samples_advance((CgSample *[]){old_sample, new_sample}, 2, schedule->n_cases));

    g_autoptr(CgRunningInterval) running = cg_running_interval_new(new_sample, old_sample);
    double highest_low = -300;
    double lowest_high = 300;
    CgInterval interval = {0};
    while (cg_running_interval_read(running)) {
        interval = cg_running_interval_overall(running);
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
    CgSourceList sources;
    g_autoptr(CgWarriorList) list = assemble(&sources, folder, rules);
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(0);
    g_autoptr(CgRoundCache) cache = cg_round_cache_new(dispatcher, NULL);

    guint misses = 0;
    for (guint run = 0; run < RUNS; run++) {
        g_autoptr(GPtrArray) field = g_ptr_array_new();
        for (guint k = 0; k < (run % 2 == 0 ? 1 : 4); k++)
            g_ptr_array_add(field, (gpointer)cg_warrior_list_at(list, 4 + k));
        g_autoptr(CgSchedule) schedule = cg_schedule_new(cache, rules, field, run, NULL);
        misses += (guint)ever_misses(schedule, cg_warrior_list_at(list, run % 3),
                                     cg_warrior_list_at(list, run % 3 + 1));
    }
    g_test_message("The interval missed at some sweep in %u of %d runs", misses, RUNS);
    g_assert_cmpuint(misses, <=, RUNS / 20);
    cg_source_list_clear(&sources);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/coverage/interval-holds-while-watched", test_interval_holds_while_watched);
    return g_test_run();
}
