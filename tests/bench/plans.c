/* Holds the wizard's estimate of the time to the time that a measurement then takes.
 *
 *     bench-plans QUESTION HILL WARRIORS OPPONENTS [ROUNDS [VARIATION]]
 *
 * WARRIORS is a list of paths with colons between them. OPPONENTS may be "-", and ROUNDS 0 for the
 * question's own budget. It starts from an empty store. */
#include "store/store.h"
#include "studies/plan.h"
#include "studies/study.h"
#include "support/measuring.h"

#include <glib/gstdio.h>
#include <stdio.h>

static CgExperiment *read_experiment(int argc, char **argv)
{
    if (argc < 5 || !cg_study_find(argv[1]) || !cg_hill_find(argv[2]))
        return NULL;
    g_autoptr(CgExperiment) experiment = cg_experiment_new(argv[1]);
    experiment->rules = cg_hill_find(argv[2])->rules;
    experiment->seed = 1;
    experiment->rounds = argc > 5 ? (guint32)g_ascii_strtoull(argv[5], NULL, 10) : 0;
    experiment->budget = experiment->rounds > 0 ? CG_BUDGET_ROUNDS : CG_BUDGET_DEFAULT;
    if (argc > 6)
        g_ptr_array_add(experiment->variations, g_strdup(argv[6]));
    g_auto(GStrv) warriors = g_strsplit(argv[3], ":", -1);
    gboolean valid =
        g_str_equal(argv[4], "-") || cg_source_list_add_path(&experiment->opponents, argv[4], NULL);
    for (char **path = warriors; *path; path++)
        valid &= cg_source_list_add_path(&experiment->warriors, *path, NULL);
    return valid ? g_steal_pointer(&experiment) : NULL;
}

static gboolean judge(const CgExperiment *experiment, CgStore *store)
{
    CgResources resources = {.n_threads = 1, .rounds = cg_store_rounds(store)};
    g_autoptr(GError) error = NULL;
    g_autoptr(CgPlan) plan = cg_plan_new(experiment, &resources, NULL, &error);
    g_assert_no_error(error);
    printf("%s: estimated %.1f to %.1f s\n", experiment->kind, plan->least_seconds,
           plan->most_seconds);
    fflush(stdout);
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(CgResult) result = cg_test_measure(experiment, &resources);

    /* The wizard shows nothing shorter than a second. */
    double taken = MAX(g_timer_elapsed(timer, NULL), 1);
    double least = MAX(plan->least_seconds, 1);
    double most = MAX(plan->most_seconds, 1);
    double off = MAX(MAX(least / taken, taken / most), 1);
    printf("took %.1f s: off by a factor of %.2f\n", taken, off);
    return most <= 10 * least && off <= 3;
}

int main(int argc, char **argv)
{
    g_autoptr(CgExperiment) experiment = read_experiment(argc, argv);
    if (!experiment) {
        fputs("Usage: bench-plans QUESTION HILL WARRIORS OPPONENTS [ROUNDS [VARIATION]]\n", stderr);
        return 2;
    }
    g_autofree char *folder = g_dir_make_tmp("coregauge-XXXXXX", NULL);
    CgStore *store = cg_store_new(folder);
    gboolean met = judge(experiment, store);
    g_remove(cg_store_path(store));
    cg_store_unref(store);
    g_rmdir(folder);
    return met ? 0 : 1;
}
