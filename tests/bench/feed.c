/* How many nano rounds a second the path beneath the round cache can feed to a backend that costs
 * nothing. Each generation has fresh load images, as in a search. Its peer is one thread's engine.
 */
#include "play/tallies.h"
#include "support/programs.h"

#include <stdio.h>
#include <time.h>

#define N_CANDIDATES 512
#define N_OPPONENTS 64
#define N_CASES 142
#define TARGET 50e6

static CgBatchWish wish(CgBackend *backend, CgLocalPace pace)
{
    return (CgBatchWish){.lanes = 1, .first = 1e6, .best = 1e6, .growth = 1};
}

static void submit(CgBackend *backend, const CgBatch *batch)
{
    for (guint i = 0; i < batch->n_jobs; i++)
        memset(batch->jobs[i].outcomes, CG_OUTCOME_TIE, batch->jobs[i].n_cases);
    batch->control->rounds_played += cg_jobs_rounds(batch->jobs, batch->n_jobs);
}

static gboolean wait_for_batch(CgBackend *backend, const CgBatch *batch)
{
    return TRUE;
}

static void play_generation(CgDispatcher *dispatcher, CgJob pattern, GPtrArray *opponents,
                            GRand *rand)
{
    static CgJob jobs[N_CANDIDATES * N_OPPONENTS];
    g_autofree CgOutcomeTally *tallies = g_new0(CgOutcomeTally, G_N_ELEMENTS(jobs));
    g_autoptr(GPtrArray) candidates =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++) {
        if (i % N_OPPONENTS == 0)
            g_ptr_array_add(candidates, pattern.warriors[0] = random_warrior(rand, 5, 80));
        pattern.warriors[1] = opponents->pdata[i % N_OPPONENTS];
        jobs[i] = pattern;
    }
    cg_play_tallies(dispatcher, jobs, G_N_ELEMENTS(jobs), tallies);
}

/* For each second of CPU time. @backend is NULL for the engine. */
static double rounds_per_second(CgBackend *backend, guint32 n_cases)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) opponents =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    for (guint i = 0; i < N_OPPONENTS; i++)
        g_ptr_array_add(opponents, random_warrior(rand, 5, 80));
    CgCase cases[N_CASES];
    for (CgCase c = 0; c < N_CASES; c++)
        cases[c] = c;
    CgJob pattern = {.rules = &cg_hill_find("nano")->rules, .cases = cases, .n_cases = n_cases};
    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(1);
    if (backend)
        cg_dispatcher_attach(dispatcher, backend, NULL);
    clock_t start = clock();
    while (clock() - start < CLOCKS_PER_SEC)
        play_generation(dispatcher, pattern, opponents, rand);
    return (double)cg_dispatcher_rounds_played(dispatcher) * CLOCKS_PER_SEC /
           (double)(clock() - start);
}

int main(void)
{
    static const CgBackendClass class = {.wish = wish, .submit = submit, .wait = wait_for_batch};
    static const guint32 job_sizes[] = {8, N_CASES};
    g_autoptr(CgBackend) free_of_cost = cg_backend_new(&class, sizeof(CgBackend));
    double engine = rounds_per_second(NULL, job_sizes[0]);
    gboolean met = TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(job_sizes); i++) {
        double rate = rounds_per_second(free_of_cost, job_sizes[i]);
        met &= rate >= TARGET;
        printf("%u cases a pairing: %.0f million rounds a second, %.0f × one thread's engine "
               "(at least %.0f million: %s)\n",
               job_sizes[i], rate / 1e6, rate / engine, TARGET / 1e6,
               rate >= TARGET ? "met" : "MISSED");
    }
    return met ? 0 : 1;
}
