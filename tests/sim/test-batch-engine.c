/* Holds the batch engine to the stepper. */
#include "sim/batch-engine.h"
#include "sim/stepper.h"
#include "support/programs.h"
#include "support/support.h"

#define SEED 20240611
#define N_ROUNDS 6

static CgOutcome step_round(CgStepper *stepper, const CgRules *rules, CgCase round)
{
    const guint32 positions[2] = {0, cg_case_position(rules, round)};
    cg_stepper_start_round(stepper, positions, cg_case_starter(round));
    g_assert_false(cg_stepper_run(stepper, G_MAXUINT64));
    if (cg_stepper_process_count(stepper, 0) == 0)
        return CG_OUTCOME_LOSS;
    return cg_stepper_process_count(stepper, 1) == 0 ? CG_OUTCOME_WIN : CG_OUTCOME_TIE;
}

static void assert_same_core(const CgBatchEngine *batch, const CgStepper *stepper, guint32 size)
{
    for (guint32 i = 0; i < size; i++) {
        CgInstruction cell = cg_batch_engine_cell_at(batch, i);
        if (!cg_instruction_equal(&cell, &cg_stepper_core(stepper)[i]))
            g_error("cell %u is %s, not %s", i, cg_instruction_to_string(&cell, size),
                    cg_instruction_to_string(&cg_stepper_core(stepper)[i], size));
    }
}

/* Plays @job on both engines, and adds its outcomes to @counts. */
static void assert_engines_agree(CgBatchEngine *batch, const CgJob *job, guint *counts)
{
    const atomic_bool never = FALSE;
    g_assert_true(cg_rules_validate(job->rules, 2, NULL));
    g_assert_true(cg_batch_engine_can_play(job));
    g_autoptr(CgStepper) stepper = cg_stepper_new(job->rules, job->warriors, 2);
    cg_batch_engine_load(batch, job);
    for (guint32 i = 0; i < job->n_cases; i++) {
        if (job->kind == CG_JOB_CASES)
            cg_stepper_reset_pspace(stepper);
        CgOutcome outcome = step_round(stepper, job->rules, job->cases[i]);
        g_assert_cmpint(cg_batch_engine_play(batch, job->cases[i], &never), ==, outcome);
        if (job->kind == CG_JOB_MATCH || outcome != CG_OUTCOME_TIE)
            assert_same_core(batch, stepper, job->rules->core_size);
        counts[outcome]++;
    }
}

static CgRules random_rules(GRand *rand)
{
    static const guint32 largest_cores[] = {4, 20, 20, 80, 80, 80, 800, 8000};
    CgRules rules = {0};
    rules.core_size = 2 + random_below(rand, largest_cores[random_below(rand, 8)]);
    if (random_below(rand, 200) == 0)
        rules.core_size = 65534;
    rules.max_cycles = 1 + random_below(rand, random_below(rand, 10) == 0 ? 9000 : 200);
    rules.max_processes = 1 + random_below(rand, 1 << random_below(rand, 13));
    rules.min_distance = 1 + random_below(rand, rules.core_size / 2);
    rules.max_length = MIN(rules.min_distance, 30);
    rules.pspace_size = 1 + random_below(rand, MIN(rules.core_size, 8));
    rules.read_limit = random_limit(rand, rules.core_size);
    rules.write_limit = random_limit(rand, rules.core_size);
    rules.pmars = random_below(rand, 2);
    return rules;
}

static void test_random_programs(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    g_autoptr(CgBatchEngine) batch = cg_batch_engine_new();
    guint counts[CG_OUTCOME_WIN + 1] = {0};
    for (guint context = 0; context < (g_test_thorough() ? 300000 : 4000); context++) {
        CgRules rules = random_rules(rand);
        guint32 size = rules.core_size;
        g_autoptr(CgWarrior) a = random_warrior(rand, rules.max_length, size);
        g_autoptr(CgWarrior) b =
            random_warrior(rand, random_below(rand, rules.max_length + 1), size);
        CgCase cases[N_ROUNDS];
        for (guint i = 0; i < N_ROUNDS; i++)
            cases[i] = random_below(rand, cg_case_count(&rules));
        CgJob job = {context % 2 ? CG_JOB_MATCH : CG_JOB_CASES, &rules, {a, b}, cases, N_ROUNDS};
        assert_engines_agree(batch, &job, counts);
    }
    for (CgOutcome outcome = CG_OUTCOME_LOSS; outcome <= CG_OUTCOME_WIN; outcome++)
        g_assert_cmpuint(counts[outcome], >, 2000);
}

/* Runs @kind first on either side, in a full core: where it sends its process shows in what the
 * next instructions do. */
static void try_kind(CgBatchEngine *batch, GRand *rand, CgInstruction kind, guint *counts)
{
    CgRules rules = {10, 4, 1 + random_below(rand, 3), 5, 5, 3};
    rules.read_limit = random_limit(rand, rules.core_size);
    rules.write_limit = random_limit(rand, rules.core_size);
    rules.pmars = random_below(rand, 2);
    const CgCase cases[] = {0, 1};
    g_autoptr(CgWarrior) a = random_warrior(rand, 5, rules.core_size);
    g_autoptr(CgWarrior) b = random_warrior(rand, 5, rules.core_size);
    kind.a = random_field(rand, rules.core_size);
    kind.b = random_field(rand, rules.core_size);
    a->start = random_below(rand, a->length);
    a->code[a->start] = kind;
    b->code[random_below(rand, b->length)] = kind;
    assert_engines_agree(batch, &(CgJob){CG_JOB_MATCH, &rules, {a, b}, cases, 2}, counts);
}

static void test_every_kind(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    g_autoptr(CgBatchEngine) batch = cg_batch_engine_new();
    guint counts[CG_OUTCOME_WIN + 1] = {0};
    CgInstruction kind = {0};
    for (kind.opcode = 0; kind.opcode < CG_N_OPCODES; kind.opcode++)
        for (kind.modifier = 0; kind.modifier < CG_N_MODIFIERS; kind.modifier++)
            for (kind.a_mode = 0; kind.a_mode < CG_N_MODES; kind.a_mode++)
                for (kind.b_mode = 0; kind.b_mode < CG_N_MODES; kind.b_mode++)
                    for (guint context = 0; context < (g_test_thorough() ? 300 : 20); context++)
                        try_kind(batch, rand, kind, counts);
    g_assert_cmpuint(counts[CG_OUTCOME_TIE], >, counts[CG_OUTCOME_LOSS]);
}

/* The longest warriors, with nearly as many kinds as cells, in the largest core. */
static void test_most_kinds(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    g_autoptr(CgBatchEngine) batch = cg_batch_engine_new();
    const CgRules rules = {65534, 5000, 500, CG_MAX_LENGTH, CG_MAX_LENGTH, 7};
    g_autoptr(CgWarrior) a = random_warrior(rand, CG_MAX_LENGTH, rules.core_size);
    g_autoptr(CgWarrior) b = random_warrior(rand, CG_MAX_LENGTH, rules.core_size);
    for (guint i = 0; i < 2 * CG_MAX_LENGTH; i++) {
        CgInstruction *cell = &(i % 2 ? a : b)->code[i / 2];
        *cell = (CgInstruction){i / 448, i / 64 % 7, i / 8 % 8, i % 8, cell->a, cell->b};
    }
    const CgCase cases[] = {0, cg_case_count(&rules) - 1};
    guint counts[CG_OUTCOME_WIN + 1] = {0};
    assert_engines_agree(batch, &(CgJob){CG_JOB_MATCH, &rules, {a, b}, cases, 2}, counts);
}

/* Both queues fill to the engine's limit, and creep past their rewinding point. */
static void test_most_processes(void)
{
    const CgInstruction code[] = {
        {CG_OP_SPL, CG_MOD_B, CG_MODE_IMMEDIATE, CG_MODE_B_PREDECREMENT, 0, 5},
        {CG_OP_SPL, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_A_POSTINCREMENT, 7999, 5},
        {CG_OP_JMP, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_B_POSTINCREMENT, 7998, 5},
    };
    g_autoptr(CgWarrior) splitter = cg_warrior_new(code, G_N_ELEMENTS(code), 0);
    g_autoptr(CgBatchEngine) batch = cg_batch_engine_new();
    CgRules rules = {8000, 600000, 131072, 100, 100, 500};
    CgJob job = {CG_JOB_MATCH, &rules, {splitter, splitter}, &(CgCase){1000}, 1};
    guint counts[CG_OUTCOME_WIN + 1] = {0};
    assert_engines_agree(batch, &job, counts);
    g_assert_cmpuint(counts[CG_OUTCOME_TIE], ==, 1);
    rules.max_processes++;
    g_assert_false(cg_batch_engine_can_play(&job));
}

/* In a core without a DAT, the first warrior counts a divisor down from @count. */
static void count_down(guint opcode, guint32 count, CgOutcome outcome, gboolean ends_early)
{
    const CgRules rules = {200, 500, 1, 100, 100, 1};
    const atomic_bool never = FALSE;
    CgInstruction code[100];
    for (guint i = 0; i < G_N_ELEMENTS(code); i++)
        code[i] = (CgInstruction){CG_OP_JMP, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_DIRECT, 0, count};
    g_autoptr(CgWarrior) idler = cg_warrior_new(code, G_N_ELEMENTS(code), 0);
    code[0] = (CgInstruction){opcode, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_DIRECT, 2, 3};
    code[1] = (CgInstruction){CG_OP_JMP, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_B_PREDECREMENT, 199, 1};
    g_autoptr(CgWarrior) counter = cg_warrior_new(code, G_N_ELEMENTS(code), 0);

    g_autoptr(CgBatchEngine) batch = cg_batch_engine_new();
    const CgJob job = {CG_JOB_CASES, &rules, {counter, idler}};
    cg_batch_engine_load(batch, &job);
    g_assert_cmpint(cg_batch_engine_play(batch, 0, &never), ==, outcome);
    g_assert_cmpuint(cg_batch_engine_cell_at(batch, 2).b, ==, ends_early ? count : 0);
}

static void test_tie_without_deadly_cells(void)
{
    count_down(CG_OP_MUL, 150, CG_OUTCOME_TIE, TRUE);
    count_down(CG_OP_DIV, 150, CG_OUTCOME_LOSS, FALSE);
    count_down(CG_OP_MOD, 150, CG_OUTCOME_LOSS, FALSE);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/batch/random-programs", test_random_programs);
    g_test_add_func("/batch/every-kind", test_every_kind);
    g_test_add_func("/batch/most-kinds", test_most_kinds);
    g_test_add_func("/batch/most-processes", test_most_processes);
    g_test_add_func("/batch/tie-without-deadly-cells", test_tie_without_deadly_cells);
    return g_test_run();
}
