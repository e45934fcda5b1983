/* The dispatcher, the batch policy and the two paths above them, with a backend that misbehaves. */
#include "play/round-cache.h"
#include "play/tallies.h"
#include "sim/simulator.h"
#include "support/measuring.h"
#include "support/programs.h"
#include "support/support.h"

#define N_CASES 142 /* all of the nano hill */

/* It refuses matches, and plays at most @stamina rounds of each batch. */
typedef struct {
    CgBackend backend;
    CgBatchWish wish;
    guint32 stamina;
    guint batches_left; /* before it drops out */
    guint64 played;
    guint64 largest_batch;
} Mock;

static gboolean can_play(CgBackend *backend, const CgJob *job)
{
    return job->kind == CG_JOB_CASES;
}

static CgBatchWish wish(CgBackend *backend, CgLocalPace pace)
{
    const Mock *mock = (Mock *)backend;
    return mock->batches_left > 0 ? mock->wish : (CgBatchWish){0};
}

static void submit(CgBackend *backend, const CgBatch *batch)
{
    Mock *mock = (Mock *)backend;
    mock->batches_left--;
    mock->largest_batch = MAX(mock->largest_batch, cg_jobs_rounds(batch->jobs, batch->n_jobs));
}

static gboolean wait_for_batch(CgBackend *backend, const CgBatch *batch)
{
    Mock *mock = (Mock *)backend;
    g_autoptr(CgSimulator) simulator = cg_simulator_new(CG_ENGINE_STEPPER);
    guint32 left = mock->stamina;
    for (guint i = 0; i < batch->n_jobs && left > 0; i++) {
        const CgJob *job = &batch->jobs[i];
        g_assert_cmpint(job->kind, ==, CG_JOB_CASES);
        guint32 count = MIN(left, job->n_cases);
        CgJob middle = cg_job_part(job, (job->n_cases - count) / 2, count);
        g_assert_true(cg_simulator_play(simulator, &middle, batch->control));
        mock->played += count;
        left -= count;
    }
    return TRUE;
}

typedef struct {
    CgDispatcher *dispatcher;
    Mock *mock;
    CgCase cases[N_CASES];
    guint8 expected[N_CASES];
    guint8 outcomes[N_CASES];
    CgJob job; /* all cases, into @outcomes */
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused)
{
    static const CgBackendClass class = {
        .can_play = can_play, .wish = wish, .submit = submit, .wait = wait_for_batch};
    const CgRules *rules = cg_test_rules("nano");
    for (CgCase c = 0; c < N_CASES; c++)
        fixture->cases[c] = c;
    fixture->job = (CgJob){
        .rules = rules,
        .warriors = {assemble(CG_TEST_STONE(4), rules), assemble(CG_TEST_CLEAR, rules)},
        .cases = fixture->cases,
        .n_cases = N_CASES,
        .outcomes = fixture->expected,
    };
    g_autoptr(CgDispatcher) alone = cg_dispatcher_new(1);
    g_assert_true(cg_dispatcher_play(alone, &fixture->job, 1));
    g_assert_nonnull(memchr(fixture->expected, CG_OUTCOME_WIN, N_CASES));
    g_assert_nonnull(memchr(fixture->expected, CG_OUTCOME_LOSS, N_CASES));
    fixture->job.outcomes = fixture->outcomes;

    Mock *mock = fixture->mock = cg_backend_new(&class, sizeof *mock);
    mock->wish = (CgBatchWish){.lanes = 1, .first = 1, .best = 1000, .growth = 4};
    mock->stamina = G_MAXUINT32;
    mock->batches_left = G_MAXUINT;
    fixture->dispatcher = cg_dispatcher_new(2);
    g_assert_true(cg_dispatcher_attach(fixture->dispatcher, &mock->backend, NULL));
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
    cg_dispatcher_free(fixture->dispatcher);
    cg_backend_unref(&fixture->mock->backend);
    cg_warrior_unref(fixture->job.warriors[0]);
    cg_warrior_unref(fixture->job.warriors[1]);
}

static void assert_backend_plays(Fixture *fixture, guint64 rounds)
{
    g_assert_true(cg_dispatcher_play(fixture->dispatcher, &fixture->job, 1));
    g_assert_cmpmem(fixture->outcomes, N_CASES, fixture->expected, N_CASES);
    g_assert_cmpuint(cg_dispatcher_rounds_played(fixture->dispatcher), ==, N_CASES);
    g_assert_cmpuint(fixture->mock->played, ==, rounds);
}

static void test_unplayed_rounds_are_offered_again(Fixture *fixture, gconstpointer unused)
{
    fixture->mock->stamina = 10;
    assert_backend_plays(fixture, N_CASES);
}

static void test_threads_take_over(Fixture *fixture, gconstpointer unused)
{
    fixture->mock->stamina = 10;
    fixture->mock->batches_left = 3;
    assert_backend_plays(fixture, 30);
}

static void test_small_batch_stays_here(Fixture *fixture, gconstpointer unused)
{
    fixture->mock->wish.worthwhile = N_CASES + 1;
    assert_backend_plays(fixture, 0);
}

static void test_threads_play_what_it_cannot(Fixture *fixture, gconstpointer unused)
{
    guint8 match[N_CASES] = {0};
    CgJob jobs[] = {fixture->job, fixture->job};
    jobs[1].kind = CG_JOB_MATCH;
    jobs[1].outcomes = match;
    g_assert_true(cg_dispatcher_play(fixture->dispatcher, jobs, 2));
    g_assert_cmpmem(fixture->outcomes, N_CASES, fixture->expected, N_CASES);
    g_assert_cmpmem(match, N_CASES, fixture->expected, N_CASES);
    g_assert_cmpuint(fixture->mock->played, ==, N_CASES);
}

static void test_tallies(Fixture *fixture, gconstpointer unused)
{
    CgJob jobs[N_CASES];
    CgOutcomeTally tallies[N_CASES] = {0};
    for (guint i = 0; i < N_CASES; i++) {
        jobs[i] = cg_job_part(&fixture->job, 0, i + 1);
        jobs[i].outcomes = NULL;
    }
    g_assert_true(cg_play_tallies(fixture->dispatcher, jobs, N_CASES, tallies));
    guint64 counts[CG_OUTCOME_WIN + 1] = {0};
    for (guint i = 0; i < N_CASES; i++) {
        counts[fixture->expected[i]]++;
        g_assert_cmpuint(tallies[i].wins, ==, counts[CG_OUTCOME_WIN]);
        g_assert_cmpuint(tallies[i].ties, ==, counts[CG_OUTCOME_TIE]);
        g_assert_cmpuint(tallies[i].losses, ==, counts[CG_OUTCOME_LOSS]);
    }
    guint64 limit = cg_batch_limit(&fixture->mock->wish, 0);
    g_assert_cmpuint(fixture->mock->played, >, 2 * limit);
    g_assert_cmpuint(fixture->mock->largest_batch, >=, limit);
    g_assert_cmpuint(fixture->mock->largest_batch, <, limit + N_CASES);
}

/* Both sides ask for the pairing, in stretches that overlap, and later for all of it again. */
static void test_no_case_twice(Fixture *fixture, gconstpointer unused)
{
    const CgJob *job = &fixture->job;
    g_autoptr(CgRoundCache) cache = cg_round_cache_new(fixture->dispatcher, NULL);
    CgPairing ours = cg_round_cache_pairing(cache, job->rules, job->warriors[0], job->warriors[1]);
    CgPairing theirs =
        cg_round_cache_pairing(cache, job->rules, job->warriors[1], job->warriors[0]);
    cg_round_cache_request(cache, ours, job->cases, 100);
    cg_round_cache_request(cache, ours, job->cases + 90, 20);
    cg_round_cache_request(cache, theirs, job->cases + 32, 100);
    g_assert_true(cg_round_cache_play(cache));
    g_assert_cmpuint(fixture->mock->played, ==, 110);

    cg_round_cache_request(cache, theirs, job->cases, N_CASES);
    g_assert_true(cg_round_cache_play(cache));
    g_assert_cmpuint(fixture->mock->played, ==, N_CASES);
    g_assert_cmpuint(cg_round_cache_rounds_known(cache), ==, 220);
    for (CgCase c = 0; c < N_CASES; c++)
        g_assert_cmpint(cg_pairing_outcome(ours, c), ==, fixture->expected[c]);
}

static void test_batches_grow_to_any_wish(void)
{
    const CgBatchWish huge = {
        .lanes = 10, .first = 1000, .best = 1e10, .growth = 4, .overshoot = 0.125};
    g_assert_cmpuint(cg_batch_size(&huge, 0, FALSE, 0), ==, 1000);
    g_assert_cmpuint(cg_batch_size(&huge, 79999, FALSE, 0), ==, 320000);
    g_assert_cmpuint(cg_batch_size(&huge, 79999, TRUE, 0), ==, 10000);
    g_assert_cmpuint(cg_batch_size(&huge, 1000000000000, FALSE, 0), ==, 10000000000);
    g_assert_cmpuint(cg_batch_size(&huge, 0, FALSE, 250), >=, (guint64)huge.lanes * 250);
}

static void add_test(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    add_test("/backends/unplayed-rounds-are-offered-again", test_unplayed_rounds_are_offered_again);
    add_test("/backends/threads-take-over", test_threads_take_over);
    add_test("/backends/small-batch-stays-here", test_small_batch_stays_here);
    add_test("/backends/threads-play-what-it-cannot", test_threads_play_what_it_cannot);
    add_test("/backends/tallies", test_tallies);
    add_test("/backends/no-case-twice", test_no_case_twice);
    g_test_add_func("/backends/batches-grow-to-any-wish", test_batches_grow_to_any_wish);
    return g_test_run();
}
