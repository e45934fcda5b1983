#include "asm/source-file.h"
#include "sim/simulator.h"
#include "support/programs.h"
#include "support/support.h"

static void play(CgEngine engine, const CgJob *job)
{
    CgPlayControl control = {0};
    g_autoptr(CgSimulator) simulator = cg_simulator_new(engine);
    g_assert_true(cg_simulator_play(simulator, job, &control));
    g_assert_cmpuint(control.rounds_played, ==, job->n_cases);
}

/* The warrior dies in a first round and after a tie, and lives after a loss. */
static void test_only_matches_remember(void)
{
    const CgRules *rules = cg_test_rules("nano");
    g_autoptr(CgWarrior) moody = assemble("ldp.ab #0, 1\njmz 0, #0", rules);
    g_autoptr(CgWarrior) idler = assemble("jmp 0", rules);
    const CgCase cases[3] = {20, 20, 20};
    const guint8 alone[3] = {CG_OUTCOME_LOSS, CG_OUTCOME_LOSS, CG_OUTCOME_LOSS};
    const guint8 in_a_match[3] = {CG_OUTCOME_LOSS, CG_OUTCOME_TIE, CG_OUTCOME_LOSS};
    for (CgEngine engine = CG_ENGINE_FASTEST; engine <= CG_ENGINE_STEPPER; engine++) {
        for (CgJobKind kind = CG_JOB_CASES; kind <= CG_JOB_METRICS; kind++) {
            guint8 outcomes[3] = {0};
            CgRoundMetrics metrics[3];
            play(engine, &(CgJob){kind, rules, {moody, idler}, cases, 3, outcomes, metrics});
            g_assert_cmpmem(outcomes, 3, kind == CG_JOB_MATCH ? in_a_match : alone, 3);
        }
    }
}

/* The first warrior's third instruction bombs the second, which has two processes. */
static void test_metrics(void)
{
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(CgWarrior) a = assemble("nop <9\nnop <8\nmov 5, 499\njmp 0", rules);
    g_autoptr(CgWarrior) b = assemble("spl 1\njmp 0", rules);
    CgCase round = cg_case_make(rules, 500, 0);
    guint8 outcome = CG_OUTCOME_UNPLAYED;
    CgRoundMetrics metrics;
    play(CG_ENGINE_FASTEST, &(CgJob){CG_JOB_METRICS, rules, {a, b}, &round, 1, &outcome, &metrics});
    const CgRoundMetrics expected = {
        4,
        {{.cycles_survived = 4, .cells_written = 3, .cells_owned = 6, .processes = 1},
         {.cycles_survived = 3, .cells_owned = 1, .deaths = 2}},
    };
    g_assert_cmpint(outcome, ==, CG_OUTCOME_WIN);
    g_assert_cmpmem(&metrics, sizeof metrics, &expected, sizeof expected);
}

/* Either side of the largest core that the batch engine holds, and the largest of all. */
static void test_large_cores(void)
{
    const guint32 sizes[] = {65534, 65535, CG_MAX_CORE_SIZE};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const CgRules rules = {sizes[i], 100, CG_MAX_PROCESSES, 5, 5, 1};
        g_autoptr(CgWarrior) sniper = assemble("mul.ab #-1, 1\nmov 2, 11\njmp 0", &rules);
        g_autoptr(CgWarrior) idler = assemble("jmp 0", &rules);
        const CgCase cases[2] = {cg_case_make(&rules, sizes[i] - 10, 0),
                                 cg_case_make(&rules, sizes[i] - 11, 0)};
        guint8 outcomes[2] = {0};
        play(CG_ENGINE_FASTEST,
             &(CgJob){CG_JOB_CASES, &rules, {sniper, idler}, cases, 2, outcomes});
        g_assert_cmpint(outcomes[0], ==, CG_OUTCOME_WIN);
        g_assert_cmpint(outcomes[1], ==, CG_OUTCOME_TIE);
    }
}

static CgWarrior *load(const char *folder, const char *name, const CgRules *rules)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *source = cg_source_read(path, NULL, NULL);
    g_assert_nonnull(source);
    return assemble(source, rules);
}

/* Parity and starter decide each round together, so a slip in either shows. Builds without
 * specialised handlers are too slow for the whole table, and play the cases at its two ends. */
static void test_lockstep(void)
{
    g_autofree char *folder = cg_test_shared_path("reference/warriors/lockstep");
    if (!folder)
        return;
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(CgWarrior) imp = load(folder, "imp.red", rules);
    g_autoptr(CgWarrior) clear = load(folder, "clear.red", rules);
    guint32 all = cg_case_count(rules);
    guint32 count = CG_SPECIALISE ? all : 40;
    g_autofree CgCase *cases = g_new(CgCase, count);
    for (guint32 i = 0; i < count; i++)
        cases[i] = i < count / 2 ? i : all - count + i;
    g_autofree guint8 *forward = g_new0(guint8, count);
    g_autofree guint8 *backward = g_new0(guint8, count);
    play(CG_ENGINE_FASTEST, &(CgJob){CG_JOB_CASES, rules, {imp, clear}, cases, count, forward});
    play(CG_ENGINE_FASTEST, &(CgJob){CG_JOB_CASES, rules, {clear, imp}, cases, count, backward});

    guint32 counts[CG_OUTCOME_WIN + 1] = {0};
    for (guint32 i = 0; i < count; i++) {
        counts[forward[i]]++;
        g_assert_cmpint(backward[count - 1 - i], ==, cg_outcome_mirror(forward[i]));
    }
    g_assert_cmpuint(all, ==, 2 * 7801);
    g_assert_cmpuint(counts[CG_OUTCOME_TIE], ==, count / 2);
    g_assert_cmpuint(counts[CG_OUTCOME_LOSS], ==, count / 2);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/simulator/only-matches-remember", test_only_matches_remember);
    g_test_add_func("/simulator/metrics", test_metrics);
    g_test_add_func("/simulator/large-cores", test_large_cores);
    g_test_add_func("/simulator/lockstep", test_lockstep);
    return g_test_run();
}
