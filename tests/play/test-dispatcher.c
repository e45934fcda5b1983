#include "play/dispatcher.h"
#include "sim/simulator.h"
#include "support/support.h"

#define N_JOBS 60
#define N_CASES 142 /* all of the nano hill */

static CgWarrior *make_idler(void)
{
    const CgInstruction loop = {CG_OP_JMP, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_DIRECT, 0, 0};
    return cg_warrior_new(&loop, 1, 0);
}

/* A bomber whose step is the last round's result, so that a match depends on its order. */
static CgWarrior *make_bomber(void)
{
    const CgInstruction code[] = {
        {CG_OP_LDP, CG_MOD_A, CG_MODE_IMMEDIATE, CG_MODE_DIRECT, 0, 1},
        {CG_OP_ADD, CG_MOD_AB, CG_MODE_IMMEDIATE, CG_MODE_DIRECT, 0, 3},
        {CG_OP_MOV, CG_MOD_I, CG_MODE_DIRECT, CG_MODE_B_POSTINCREMENT, 2, 2},
        {CG_OP_JMP, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_DIRECT, 78, 0},
        {CG_OP_DAT, CG_MOD_F, CG_MODE_IMMEDIATE, CG_MODE_IMMEDIATE, 0, 3},
    };
    return cg_warrior_new(code, G_N_ELEMENTS(code), 0);
}

typedef struct {
    guint8 outcomes[N_JOBS][N_CASES];
    CgRoundMetrics metrics[N_JOBS][N_CASES];
} Answers;

/* Jobs of every kind and of many sizes, empty ones included. Returns the number of rounds. */
static guint make_jobs(CgJob *jobs, CgWarrior *a, CgWarrior *b, const CgCase *cases, Answers *out)
{
    guint rounds = 0;
    for (guint i = 0; i < N_JOBS; i++) {
        guint32 count = i % 7 == 0 ? 0 : i * i % N_CASES;
        jobs[i] = (CgJob){i % 3, cg_test_rules("nano"), {a, b}, cases + N_CASES - count, count};
        jobs[i].outcomes = out->outcomes[i];
        jobs[i].metrics = jobs[i].kind == CG_JOB_METRICS ? out->metrics[i] : NULL;
        rounds += count;
    }
    return rounds;
}

static void test_threads_change_nothing(void)
{
    g_autoptr(CgWarrior) bomber = make_bomber();
    g_autoptr(CgWarrior) idler = make_idler();
    CgCase cases[N_CASES];
    for (guint i = 0; i < N_CASES; i++)
        cases[i] = i;

    CgJob jobs[N_JOBS];
    g_autofree Answers *expected = g_new0(Answers, 1);
    guint rounds = make_jobs(jobs, bomber, idler, cases, expected);
    CgPlayControl control = {0};
    g_autoptr(CgSimulator) simulator = cg_simulator_new(CG_ENGINE_STEPPER);
    for (guint i = 0; i < N_JOBS; i++)
        g_assert_true(cg_simulator_play(simulator, &jobs[i], &control));
    g_assert_nonnull(memchr(expected->outcomes, CG_OUTCOME_WIN, sizeof expected->outcomes));
    g_assert_nonnull(memchr(expected->outcomes, CG_OUTCOME_LOSS, sizeof expected->outcomes));

    for (guint threads = 1; threads <= 9; threads *= 3) {
        g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(threads);
        g_assert_cmpuint(cg_dispatcher_thread_count(dispatcher), ==, threads);
        g_autofree Answers *answers = g_new0(Answers, 1);
        make_jobs(jobs, bomber, idler, cases, answers);
        g_assert_true(cg_dispatcher_play(dispatcher, jobs, 0));
        g_assert_true(cg_dispatcher_play(dispatcher, jobs, N_JOBS));
        g_assert_cmpmem(answers, sizeof *answers, expected, sizeof *expected);
        g_assert_cmpuint(cg_dispatcher_rounds_played(dispatcher), ==, rounds);
    }
}

static void count_visit(guint index, gpointer data)
{
    ((guint *)data)[index]++;
}

static void test_for_each(void)
{
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(4);
    guint visits[500] = {0};
    for (guint count = 0; count <= G_N_ELEMENTS(visits); count++)
        g_assert_true(cg_dispatcher_for_each(dispatcher, count, count_visit, visits));
    for (guint i = 0; i < G_N_ELEMENTS(visits); i++)
        g_assert_cmpuint(visits[i], ==, G_N_ELEMENTS(visits) - i);
}

static void wait_for_the_others(guint index, gpointer data)
{
    atomic_uint *missing = data;
    (*missing)--;
    while (*missing > 0)
        g_usleep(100);
}

/* It ends only if four tasks run at once. */
static void test_all_threads_take_part(void)
{
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(4);
    for (guint i = 0; i < 20; i++) {
        atomic_uint missing = 4;
        g_assert_true(cg_dispatcher_for_each(dispatcher, 4, wait_for_the_others, &missing));
    }
}

static gpointer stop_after_one_round(gpointer dispatcher)
{
    while (cg_dispatcher_rounds_played(dispatcher) == 0)
        g_usleep(100);
    cg_dispatcher_stop(dispatcher);
    return NULL;
}

static void test_stop_in_mid_round(gconstpointer kind)
{
    g_autoptr(CgWarrior) idler = make_idler();
    g_autoptr(CgWarrior) empty = cg_warrior_new(NULL, 0, 0);
    CgRules endless = *cg_test_rules("94");
    endless.max_cycles = CG_MAX_CYCLES;
    const CgCase cases[4] = {0, 1, 2, 3};
    guint8 first = CG_OUTCOME_UNPLAYED;
    guint8 outcomes[4] = {0};
    CgRoundMetrics metrics[4];
    const CgJob jobs[] = {
        {CG_JOB_MATCH, &endless, {idler, empty}, cases, 1, &first},
        {*(const CgJobKind *)kind, &endless, {idler, idler}, cases, 4, outcomes, metrics},
    };

    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(2);
    GThread *stopper = g_thread_new("stopper", stop_after_one_round, dispatcher);
    g_assert_false(cg_dispatcher_play(dispatcher, jobs, G_N_ELEMENTS(jobs)));
    g_thread_join(stopper);
    g_assert_true(cg_dispatcher_is_stopped(dispatcher));
    g_assert_cmpuint(first, ==, CG_OUTCOME_WIN);
    g_assert_cmpuint(outcomes[3], ==, CG_OUTCOME_UNPLAYED);

    guint visits = 0;
    g_assert_false(cg_dispatcher_for_each(dispatcher, 1, count_visit, &visits));
    g_assert_cmpuint(visits, ==, 0);
}

int main(int argc, char **argv)
{
    static const CgJobKind kinds[] = {CG_JOB_CASES, CG_JOB_MATCH, CG_JOB_METRICS};
    cg_test_init(&argc, &argv);
    g_test_add_func("/dispatcher/threads-change-nothing", test_threads_change_nothing);
    g_test_add_func("/dispatcher/for-each", test_for_each);
    g_test_add_func("/dispatcher/all-threads-take-part", test_all_threads_take_part);
    g_test_add_data_func("/dispatcher/stop/cases", &kinds[0], test_stop_in_mid_round);
    g_test_add_data_func("/dispatcher/stop/match", &kinds[1], test_stop_in_mid_round);
    g_test_add_data_func("/dispatcher/stop/metrics", &kinds[2], test_stop_in_mid_round);
    return g_test_run();
}
