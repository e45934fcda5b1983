/* Holds intervals and stated chances to the truth, on whole tables of real warriors.
 *
 *     bench-statements SUITE HILL FIELD [WARRIOR CONSTANT LOW HIGH]
 *
 * The candidates are the warriors of FIELD, or else the variants of WARRIOR with CONSTANT from LOW
 * to HIGH. Tables are kept in the usual store. docs/methods.md has the suites and their figures. */
#include "asm/constants.h"
#include "stats/random.h"
#include "stats/verdict.h"
#include "store/store.h"
#include "studies/context.h"
#include "support/measuring.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>

#define RUNS 2000
#define N_BINS 5
#define FEWEST_IN_A_BIN 30
#define ONE_OF(rand, ...)                                                                          \
    ((guint[]){__VA_ARGS__}[cg_rand_below(rand, G_N_ELEMENTS(((guint[]){__VA_ARGS__})))])

typedef struct {
    CgRules rules;
    CgDispatcher *dispatcher;
    CgRoundCache *cache;
    GRand *rand;
    GPtrArray *warriors; /* CgNamedWarrior */
    GPtrArray *field;    /* the same array, unless the warriors are variants */
    CgCandidates *exact;
} Bench;

/* Some of the candidates, against some opponents that are not among them. */
typedef struct {
    guint n_warriors;
    guint n_opponents;
    guint *warriors;
    guint *opponents;
} Draw;

static void clear_draw(Draw *draw)
{
    g_free(draw->warriors);
    g_free(draw->opponents);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draw, clear_draw)

static Draw draw_from(const Bench *bench, guint n_warriors, guint n_opponents)
{
    guint n = bench->warriors->len;
    gboolean shared = bench->field == bench->warriors;
    n_warriors = MIN(n_warriors, shared ? n - 1 : n);
    guint n_left = shared ? n - n_warriors : bench->field->len;
    Draw draw = {n_warriors, MIN(n_opponents, n_left), cg_indices_new(n)};
    cg_rand_choose(bench->rand, draw.warriors, n, n_warriors);
    draw.opponents = shared ? g_memdup2(draw.warriors + n_warriors, n_left * sizeof(guint))
                            : cg_indices_new(n_left);
    cg_rand_choose(bench->rand, draw.opponents, n_left, draw.n_opponents);
    return draw;
}

static double exact_score(const Bench *bench, guint warrior, const guint *opponents, guint n)
{
    double sum = 0;
    for (guint k = 0; k < n; k++)
        sum += cg_tally_mean(&cg_candidates_interval(bench->exact, warrior)->tallies[opponents[k]]);
    return sum / n;
}

/* The score of a lone warrior, or else the second one's lead over the first. */
static double truth_of(const Bench *bench, const Draw *draw)
{
    double first = exact_score(bench, draw->warriors[0], draw->opponents, draw->n_opponents);
    return draw->n_warriors == 1
               ? first
               : exact_score(bench, draw->warriors[1], draw->opponents, draw->n_opponents) - first;
}

static gboolean misses(double low, double high, double truth)
{
    return low > truth + 1e-9 || high < truth - 1e-9;
}

typedef struct {
    guint32 to_verdict; /* sweeps */
    gboolean missed;
} Watch;

static Watch watch(const Bench *bench, const Draw *draw, guint seed, CgSequenceKind kind)
{
    g_autoptr(GPtrArray) field = g_ptr_array_new();
    for (guint k = 0; k < draw->n_opponents; k++)
        g_ptr_array_add(field, bench->field->pdata[draw->opponents[k]]);
    g_autoptr(CgSchedule) schedule =
        cg_schedule_new(bench->cache, &bench->rules, field, seed, NULL);
    schedule->sequence = kind;
    gboolean pair = draw->n_warriors == 2;
    g_autoptr(CgSample) old = cg_sample_new(schedule, bench->warriors->pdata[draw->warriors[0]]);
    g_autoptr(CgSample) new = cg_sample_new(schedule, bench->warriors->pdata[draw->warriors[pair]]);
    old->sweeps = new->sweeps = schedule->n_cases;
    g_autoptr(CgRunningInterval) running = cg_running_interval_new(new, pair ? old : NULL);
    double truth = truth_of(bench, draw);
    Watch seen = {0};
    while (cg_running_interval_read(running)) {
        CgInterval interval = cg_running_interval_overall(running);
        seen.missed |= misses(interval.low, interval.high, truth);
        if (!seen.to_verdict && cg_verdict_of(interval, CG_DEFAULT_MARGIN) != CG_VERDICT_UNDECIDED)
            seen.to_verdict = running->sweeps;
    }
    return seen;
}

static gboolean report_misses(const char *what, guint missed, guint runs)
{
    printf("%s: missed in %u of %u runs (%.1f%%)\n", what, missed, runs,
           100.0 * missed / MAX(runs, 1));
    return missed <= CG_RISK * runs;
}

/* Both sequences read the same shuffles of pairs that are 1 to 30 points apart. */
static gboolean verdicts(const Bench *bench)
{
    double sweeps[2][RUNS];
    double ratios[RUNS];
    guint missed = 0;
    for (guint run = 0; run < RUNS;) {
        g_auto(Draw) draw = draw_from(bench, 2, 6);
        double gap = fabs(truth_of(bench, &draw));
        if (gap < 1 || gap > 30)
            continue;
        Watch new = watch(bench, &draw, run, CG_SEQUENCE_BETTING);
        sweeps[0][run] = watch(bench, &draw, run, CG_SEQUENCE_BERNSTEIN).to_verdict;
        sweeps[1][run] = new.to_verdict;
        ratios[run] = sweeps[0][run] / sweeps[1][run];
        missed += (guint) new.missed;
        run++;
    }
    double old = cg_percentile(sweeps[0], RUNS, 0.5);
    double new = cg_percentile(sweeps[1], RUNS, 0.5);
    printf("median sweeps to a verdict: %.0f, from %.0f: %.3f times fewer (median ratio %.3f)\n",
           new, old, old / new, cg_percentile(ratios, RUNS, 0.5));
    return report_misses("difference, six opponents", missed, RUNS) && old / new >= 1.25;
}

/* In a lopsided pairing, one outcome takes over 90% of the cases, but not all. */
static gboolean is_lopsided(const Bench *bench, const Draw *draw)
{
    const CgTally *tally =
        &cg_candidates_interval(bench->exact, draw->warriors[0])->tallies[draw->opponents[0]];
    guint32 most =
        MAX(cg_tally_count(tally, 0), MAX(cg_tally_count(tally, 1), cg_tally_count(tally, 3)));
    return most > 0.9 * cg_tally_rounds(tally) && most < cg_tally_rounds(tally);
}

static gboolean coverage(const Bench *bench)
{
    const char *const names[] = {"score, one opponent", "difference, one opponent",
                                 "score, lopsided", "difference, lopsided"};
    gboolean met = TRUE;
    for (guint kind = 0; kind < G_N_ELEMENTS(names); kind++) {
        guint missed = 0;
        guint runs = 0;
        for (guint tries = 0; runs < RUNS && tries < 1000 * RUNS; tries++) {
            g_auto(Draw) draw = draw_from(bench, 1 + kind % 2, 1);
            if (kind < 2 || is_lopsided(bench, &draw))
                missed += (guint)watch(bench, &draw, runs++, CG_SEQUENCE_BETTING).missed;
        }
        met &= report_misses(names[kind], missed, runs);
    }
    return met;
}

static void ignore_forecast(gpointer data, guint64 rounds, gboolean open_ended)
{
}

static void ignore_result(gpointer data, CgResult *result)
{
    cg_result_unref(result);
}

static void add_source(CgSourceList *sources, const GPtrArray *warriors, guint index)
{
    g_autofree char *file = g_strdup_printf("%u", index);
    cg_source_list_add_text(sources, file,
                            ((CgNamedWarrior *)warriors->pdata[index])->source->text);
}

/* Each file is named by its index. No @rounds leave the study its own budget. */
static CgResult *measure(const Bench *bench, const char *kind, const Draw *draw, guint32 rounds)
{
    g_autoptr(CgExperiment) experiment = cg_experiment_new(kind);
    experiment->rules = bench->rules;
    experiment->seed = g_rand_int(bench->rand);
    experiment->budget = rounds > 0 ? CG_BUDGET_ROUNDS : CG_BUDGET_DEFAULT;
    experiment->rounds = rounds;
    for (guint i = 0; i < draw->n_warriors; i++)
        add_source(&experiment->warriors, bench->warriors, draw->warriors[i]);
    for (guint k = 0; k < draw->n_opponents; k++)
        add_source(&experiment->opponents, bench->field, draw->opponents[k]);
    g_autoptr(CgStudyContext) context =
        cg_study_context_new(experiment, bench->dispatcher, bench->cache,
                             (CgWatcher){ignore_forecast, ignore_result}, NULL, NULL);
    context->next_update = G_MAXINT64;
    return context->study->run(context, NULL);
}

/* The truth is the difference against the whole field, from which the opponents were drawn. */
static gboolean general(const Bench *bench)
{
    const guint32 budgets[] = {2, 20, 100, 0};
    g_autofree guint *all = cg_indices_new(bench->field->len);
    gboolean met = TRUE;
    for (guint b = 0; b < G_N_ELEMENTS(budgets); b++) {
        guint missed = 0;
        for (guint run = 0; run < RUNS / 4; run++) {
            g_auto(Draw) draw = draw_from(bench, 2, ONE_OF(bench->rand, 2, 3, 6, 8));
            g_autoptr(CgResult) result = measure(bench, "compare", &draw, budgets[b]);
            missed += (guint)misses(
                cg_test_figure(result, "general_low"), cg_test_figure(result, "general_high"),
                truth_of(bench, &(Draw){2, bench->field->len, draw.warriors, all}));
        }
        g_autofree char *what =
            budgets[b] > 0 ? g_strdup_printf("%u rounds", budgets[b]) : g_strdup("to a verdict");
        met &= report_misses(what, missed, RUNS / 4);
    }
    return met;
}

typedef struct {
    CgMoments stated;
    CgMoments happened;
} Bin;

static void add_to_bin(Bin *bins, double stated, double happened)
{
    Bin *bin = &bins[MIN((guint)(stated * N_BINS), N_BINS - 1)];
    cg_moments_add(&bin->stated, stated);
    cg_moments_add(&bin->happened, happened);
}

static gboolean report_bins(const Bin *bins)
{
    gboolean met = TRUE;
    for (const Bin *bin = bins; bin < bins + N_BINS; bin++) {
        if (bin->stated.count == 0)
            continue;
        printf("stated %3.0f%%, happened %3.0f%% ± %.0f (one standard error), %lu times\n",
               100 * bin->stated.mean, 100 * bin->happened.mean,
               100 * cg_moments_standard_error(&bin->happened), (gulong)bin->stated.count);
        met &= bin->stated.count < FEWEST_IN_A_BIN ||
               fabs(bin->stated.mean - bin->happened.mean) <= 0.1;
    }
    return met;
}

static gboolean is_best(const Bench *bench, const Draw *draw, guint pick)
{
    double best = 0;
    double picked = 0;
    for (guint i = 0; i < draw->n_warriors; i++) {
        guint warrior = draw->warriors[i];
        double score = draw->n_opponents > 0
                           ? exact_score(bench, warrior, draw->opponents, draw->n_opponents)
                           : exact_score(bench, warrior, draw->warriors, draw->n_warriors) -
                                 exact_score(bench, warrior, &warrior, 1) / draw->n_warriors;
        best = MAX(best, score);
        picked = warrior == pick ? score : picked;
    }
    return picked > best - 1e-9;
}

static gboolean top_pick(const Bench *bench)
{
    Bin bins[N_BINS] = {0};
    for (guint run = 0; run < 3 * RUNS; run++) {
        gboolean round_robin = bench->field == bench->warriors && run % 4 == 0;
        guint n = ONE_OF(bench->rand, 2, 3, 5, 10, 20, round_robin ? 30 : 100);
        g_auto(Draw) draw = draw_from(bench, n, round_robin ? 0 : ONE_OF(bench->rand, 1, 3, 8));
        g_autoptr(CgResult) result =
            measure(bench, "rank", &draw, ONE_OF(bench->rand, 2, 5, 20, 50, 120, 0));
        guint pick = (guint)g_ascii_strtoull(cg_test_text(result, "ranking", 0, "file"), NULL, 10);
        add_to_bin(bins, cg_test_figure(result, "top_pick_chance"), is_best(bench, &draw, pick));
    }
    return report_bins(bins);
}

/* A comparison's chance of a wrong ordinary test, against the same figure from whole tables. */
static gboolean ordinary_tests(const Bench *bench)
{
    Bin bins[N_BINS] = {0};
    for (guint run = 0; run < RUNS / 4; run++) {
        g_auto(Draw) draw = draw_from(bench, 2, ONE_OF(bench->rand, 1, 3, 8));
        g_autoptr(CgResult) result =
            measure(bench, "compare", &draw, ONE_OF(bench->rand, 5, 20, 100, 0, 0));
        const CgTable *stated = cg_result_find_table(result, "ordinary_tests");
        if (!stated || stated->detail)
            continue;
        g_autoptr(CgResult) exact = measure(bench, "compare", &draw, CG_MAX_ROUNDS);
        for (guint column = 1; column < stated->columns->len; column++) {
            const CgValue *share = cg_table_cell(stated, 0, column);
            const CgValue *truth =
                cg_table_cell(cg_result_find_table(exact, "ordinary_tests"), 0, column);
            if (share)
                add_to_bin(bins, share->number, truth ? truth->number : 0.5);
        }
    }
    return report_bins(bins);
}

static void add_variants(CgSourceList *variants, const CgRules *rules, char **words)
{
    CgSourceList file;
    cg_source_list_init(&file);
    g_assert_true(cg_source_list_add_path(&file, words[0], NULL));
    const char *source = ((CgSource *)file.items->pdata[0])->text;
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    CgConstantSite site;
    g_assert_true(cg_constant_find(source, assembly, words[1], &site, NULL));
    gint64 last = g_ascii_strtoll(words[3], NULL, 10);
    for (gint64 value = g_ascii_strtoll(words[2], NULL, 10); value <= last; value++) {
        g_autofree char *variant = cg_constants_replace(source, &site, &value, 1);
        cg_source_list_add_text(variants, words[0], variant);
    }
    cg_source_list_clear(&file);
}

/* Those that have tables. They and their @sources live as long as the program. */
static GPtrArray *assemble(const CgSourceList *sources, const CgRules *rules)
{
    CgWarriorList *list = cg_warrior_list_new(sources, rules, CG_MERGE_TWINS, NULL, NULL);
    for (guint i = list->items->len; i-- > 0;)
        if (cg_warrior_reads_pspace(cg_warrior_list_at(list, i)->image))
            g_ptr_array_remove_index(list->items, i);
    return list->items;
}

static void play_tables(Bench *bench)
{
    bench->exact =
        cg_candidates_new(cg_schedule_new(bench->cache, &bench->rules, bench->field, 0, NULL));
    for (guint i = 0; i < bench->warriors->len; i++)
        cg_candidates_add(bench->exact, bench->warriors->pdata[i], FALSE);
    while (cg_candidates_advance(bench->exact, cg_case_count(&bench->rules)))
        continue;
    cg_round_cache_save(bench->cache);
}

static const struct {
    const char *name;
    gboolean (*run)(const Bench *bench);
} suites[] = {{"verdicts", verdicts},
              {"coverage", coverage},
              {"general", general},
              {"top-pick", top_pick},
              {"ordinary-tests", ordinary_tests}};

int main(int argc, char **argv)
{
    guint suite = 0;
    while (argc > 1 && suite < G_N_ELEMENTS(suites) && !g_str_equal(argv[1], suites[suite].name))
        suite++;
    CgSourceList field;
    CgSourceList variants;
    cg_source_list_init(&field);
    cg_source_list_init(&variants);
    if ((argc != 4 && argc != 8) || suite == G_N_ELEMENTS(suites) || !cg_hill_find(argv[2]) ||
        !cg_source_list_add_path(&field, argv[3], NULL)) {
        fputs("Usage: bench-statements SUITE HILL FIELD [WARRIOR CONSTANT LOW HIGH]\n", stderr);
        return 2;
    }
    g_autoptr(CgStore) store = cg_store_new(NULL);
    Bench bench = {cg_hill_find(argv[2])->rules, cg_dispatcher_new(1), .rand = cg_rand_new(1)};
    bench.cache = cg_round_cache_new(bench.dispatcher, cg_store_rounds(store));
    bench.warriors = bench.field = assemble(&field, &bench.rules);
    if (argc == 8) {
        add_variants(&variants, &bench.rules, argv + 4);
        bench.warriors = assemble(&variants, &bench.rules);
    }
    play_tables(&bench);
    return suites[suite].run(&bench) ? 0 : 1;
}
