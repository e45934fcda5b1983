/* Holds the kernel to the batch engine, on whatever OpenCL device there is. */
#include "experiment/warrior-list.h"
#include "gpu/kernel.h"
#include "sim/simulator.h"
#include "sim/stepper.h"
#include "support/programs.h"
#include "support/support.h"

#define SEED 20261226

/* Rounds to play on both. The jobs own their warriors and their cases. */
typedef struct {
    CgRules rules;
    GArray *jobs;
} Rounds;

static void clear_job(gpointer data)
{
    CgJob *job = data;
    cg_warrior_unref(job->warriors[0]);
    cg_warrior_unref(job->warriors[1]);
    g_free((gpointer)job->cases);
}

static Rounds rounds_under(CgRules rules)
{
    g_assert_true(cg_rules_validate(&rules, 2, NULL));
    Rounds rounds = {rules, g_array_new(FALSE, FALSE, sizeof(CgJob))};
    g_array_set_clear_func(rounds.jobs, clear_job);
    return rounds;
}

/* Takes the warriors. It plays @n_cases at even steps, or all if there are no more. */
static void add_pairing(Rounds *rounds, CgWarrior *a, CgWarrior *b, guint32 n_cases)
{
    guint32 all = cg_case_count(&rounds->rules);
    n_cases = MIN(n_cases, all);
    CgCase *cases = g_new(CgCase, n_cases);
    for (guint32 i = 0; i < n_cases; i++)
        cases[i] = (CgCase)(((guint64)i * (all / n_cases | 1) + rounds->jobs->len) % all);
    if (n_cases == all)
        for (guint32 i = 0; i < all; i++)
            cases[i] = i;
    CgJob job = {CG_JOB_CASES, &rounds->rules, {a, b}, cases, n_cases};
    g_array_append_val(rounds->jobs, job);
}

/* NULL, with the test skipped, if there is no device. */
static CgKernel *open_kernel(void)
{
    static CgKernel *kernel;
    if (cg_devices()->len == 0) {
        g_test_skip("needs an OpenCL device, such as that of pocl-opencl-icd");
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    kernel = kernel ? kernel : cg_kernel_new(&g_array_index(cg_devices(), CgDevice, 0), &error);
    g_assert_no_error(error);
    return kernel;
}

/* Frees @rounds, and adds their outcomes to @counts. */
static void assert_both_agree(Rounds *rounds, guint *counts)
{
    CgJob *jobs = (CgJob *)rounds->jobs->data;
    guint64 n_rounds = cg_jobs_rounds(jobs, rounds->jobs->len);
    g_autofree guint8 *expected = g_new0(guint8, n_rounds);
    g_autofree guint8 *outcomes = g_new0(guint8, n_rounds);
    g_autoptr(CgSimulator) simulator = cg_simulator_new(CG_ENGINE_FASTEST);
    CgPlayControl control = {0};
    for (gsize i = 0, used = 0; i < rounds->jobs->len; used += jobs[i++].n_cases) {
        g_assert_true(cg_gpu_takes(&jobs[i]));
        jobs[i].outcomes = expected + used;
        cg_simulator_play(simulator, &jobs[i], &control);
    }
    g_autoptr(GError) error = NULL;
    cg_kernel_play(open_kernel(), jobs, rounds->jobs->len, outcomes, &control.stop, &error);
    g_assert_no_error(error);
    g_assert_cmpmem(outcomes, n_rounds, expected, n_rounds);
    for (guint64 i = 0; i < n_rounds; i++)
        counts[outcomes[i]]++;
    g_array_unref(rounds->jobs);
}

static CgWarrior *generate(GRand *rand, guint32 length, guint32 core_size)
{
    CgWarrior *warrior = random_warrior(rand, length, core_size);
    for (guint32 i = 0; i < length; i++)
        if (warrior->code[i].opcode == CG_OP_LDP)
            warrior->code[i].opcode = CG_OP_NOP;
    return warrior;
}

static void add_generated(Rounds *rounds, GRand *rand, guint n_pairings)
{
    guint32 longest = MIN(rounds->rules.max_length, 30);
    for (guint i = 0; i < n_pairings; i++) {
        CgWarrior *a = generate(rand, longest, rounds->rules.core_size);
        CgWarrior *b = generate(rand, random_below(rand, longest + 1), rounds->rules.core_size);
        add_pairing(rounds, a, b, 4);
    }
}

static void assert_all_outcomes(const guint *counts, guint least)
{
    for (CgOutcome outcome = CG_OUTCOME_LOSS; outcome <= CG_OUTCOME_WIN; outcome++)
        g_assert_cmpuint(counts[outcome], >=, least);
}

static void test_generated_rules(void)
{
    static const guint32 largest_cores[] = {4, 20, 80, 80, 255, 300, 800, 8000};
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    guint counts[CG_OUTCOME_WIN + 1] = {0};
    if (!open_kernel())
        return;
    for (guint context = 0; context < (g_test_thorough() ? 10000 : 200); context++) {
        CgRules rules = {.pspace_size = 1};
        rules.core_size = 2 + random_below(rand, largest_cores[random_below(rand, 8)]);
        rules.core_size = context == 0 ? 65536 : context == 1 ? 256 : rules.core_size;
        rules.max_cycles = 1 + random_below(rand, random_below(rand, 20) == 0 ? 20000 : 300);
        rules.max_processes = 1 + random_below(rand, 1 << random_below(rand, 13));
        rules.min_distance = 1 + random_below(rand, rules.core_size / 2);
        rules.max_length = MIN(rules.min_distance, 30);
        rules.read_limit = random_limit(rand, rules.core_size);
        rules.write_limit = random_limit(rand, rules.core_size);
        rules.pmars = random_below(rand, 2);
        Rounds rounds = rounds_under(rules);
        add_generated(&rounds, rand, 100);
        assert_both_agree(&rounds, counts);
    }
    assert_all_outcomes(counts, 5000);
}

/* The 2 versions, each without and with limits. */
#define N_VARIANTS 4

static CgRules variant_of(const CgHill *hill, guint variant)
{
    CgRules rules = cg_hill_rules(hill, variant % 2);
    if (variant >= 2) {
        rules.read_limit = rules.core_size / 2;
        rules.write_limit = rules.core_size / 4;
    }
    return rules;
}

static void test_generated_on_presets(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    guint counts[CG_OUTCOME_WIN + 1] = {0};
    if (!open_kernel())
        return;
    for (guint i = 0; i < CG_N_HILLS * N_VARIANTS; i++) {
        Rounds rounds = rounds_under(variant_of(cg_hill_at(i / N_VARIANTS), i % N_VARIANTS));
        add_generated(&rounds, rand, g_test_thorough() ? 100 : 4);
        assert_both_agree(&rounds, counts);
    }
    assert_all_outcomes(counts, 20);
}

/* Of the real warriors that assemble under @rules, the first @count that do without P-space. */
static GPtrArray *load_real(const char *folder, const CgRules *rules, guint count)
{
    CgSourceList sources;
    cg_source_list_init(&sources);
    g_assert_true(cg_source_list_add_path(&sources, folder, NULL));
    GPtrArray *warriors = g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    for (guint i = 0; i < sources.items->len && warriors->len < count; i++) {
        const CgSource *source = g_ptr_array_index(sources.items, i);
        /* Their assertions name their own hills. */
        g_autoptr(GString) text = g_string_new(source->text);
        g_string_replace(text, "assert", "note", 0);
        g_autoptr(CgAssembly) assembly = cg_assemble(text->str, rules);
        if (assembly->warrior && !cg_warrior_reads_pspace(assembly->warrior))
            g_ptr_array_add(warriors, cg_warrior_ref(assembly->warrior));
    }
    cg_source_list_clear(&sources);
    g_assert_cmpuint(warriors->len, ==, count);
    return warriors;
}

/* The steps of a few rounds, or G_MAXUINT64 if they all end alike. */
static guint64 cost_of(const CgRules *rules, CgWarrior *const *pair)
{
    g_autoptr(CgStepper) stepper = cg_stepper_new(rules, pair, 2);
    guint64 steps = 0;
    guint endings = 0;
    for (guint i = 0; i < 6; i++) {
        CgCase c = cg_case_count(rules) / 6 * i;
        cg_stepper_start_round(stepper, (guint32[]){0, cg_case_position(rules, c)}, i % 2);
        cg_stepper_run(stepper, G_MAXUINT64);
        steps += cg_stepper_steps(stepper);
        endings |=
            1U << (cg_stepper_survivors(stepper) + (cg_stepper_process_count(stepper, 0) > 0));
    }
    return endings & (endings - 1) ? steps : G_MAXUINT64;
}

/* A whole table of a large core takes long on PoCL, so this is the quickest of @warriors in pairs.
 */
static guint find_quick_pair(const CgRules *rules, const GPtrArray *warriors)
{
    guint best = 0;
    guint64 least = G_MAXUINT64;
    for (guint i = 0; i + 1 < warriors->len; i++) {
        guint64 cost = cost_of(rules, (CgWarrior *const *)&warriors->pdata[i]);
        best = cost < least ? i : best;
        least = MIN(cost, least);
    }
    g_test_message("A round takes about %" G_GUINT64_FORMAT " steps", least / 6);
    return best;
}

/* Whole tables on the small hills, and on all when it is thorough. */
static void test_real_warriors(gconstpointer hill)
{
    const CgRules *preset = &((const CgHill *)hill)->rules;
    gboolean is_nano = preset->max_length < 20;
    g_autofree char *folder =
        cg_test_shared_path(is_nano                            ? "reference/warriors/nano-hill"
                            : preset->core_size < 8000         ? "reference/warriors/hills/tiny"
                            : preset->dialect == CG_DIALECT_88 ? "reference/warriors/hills/88"
                                                               : "reference/warriors/field");
    guint counts[CG_OUTCOME_WIN + 1] = {0};
    if (!folder || !open_kernel())
        return;
    gboolean whole = g_test_thorough() || preset->core_size < 8000;
    gboolean searches = g_test_thorough() && preset->core_size >= 8000;
    guint n_pairings = is_nano ? 16 : 1;
    for (guint variant = 0; variant < N_VARIANTS; variant++) {
        Rounds rounds = rounds_under(variant_of(hill, variant));
        guint first = 2 * n_pairings * variant;
        g_autoptr(GPtrArray) warriors =
            load_real(folder, &rounds.rules, searches ? 90 : first + 2 * n_pairings);
        first = searches ? find_quick_pair(&rounds.rules, warriors) : first;
        for (guint i = first; i < first + 2 * n_pairings; i += 2)
            add_pairing(&rounds, cg_warrior_ref(warriors->pdata[i]),
                        cg_warrior_ref(warriors->pdata[i + 1]), whole ? G_MAXUINT32 : 8);
        assert_both_agree(&rounds, counts);
    }
    g_test_message("%u wins, %u ties and %u losses", counts[CG_OUTCOME_WIN], counts[CG_OUTCOME_TIE],
                   counts[CG_OUTCOME_LOSS]);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/kernel/generated-rules", test_generated_rules);
    g_test_add_func("/kernel/generated-on-presets", test_generated_on_presets);
    for (guint i = 0; i < CG_N_HILLS; i++) {
        g_autofree char *path = g_strconcat("/kernel/real-warriors/", cg_hill_at(i)->name, NULL);
        g_test_add_data_func(path, cg_hill_at(i), test_real_warriors);
    }
    return g_test_run();
}
