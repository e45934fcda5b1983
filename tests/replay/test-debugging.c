/* Breakpoints with conditions, in both directions; previews, edits, and the search for a round. */
#include "replay/case-search.h"
#include "replay/preview.h"
#include "support/programs.h"
#include "support/support.h"

#define IDLE "jmp 0"

/* It adds 1 to cell 2 in cycles 1, 3, 5 and so on. */
#define COUNTER "add #1, 2\njmp -1\ndat 0, 0"

static CgReplay *new_duel(const CgRules *rules, const char *first, const char *second)
{
    g_autoptr(CgWarrior) a = assemble(first, rules);
    g_autoptr(CgWarrior) b = assemble(second, rules);
    return cg_replay_new(rules, (CgWarrior *[]){a, b}, 2,
                         (const guint32[]){0, rules->core_size / 2}, 0);
}

static GArray *one_breakpoint(const CgReplay *replay, CgBreakpoint breakpoint,
                              const char *condition)
{
    g_autoptr(GPtrArray) symbols = g_ptr_array_new();
    const CgScope scope = {cg_replay_rules(replay)->core_size, 2, 0, symbols};
    GArray *breakpoints = cg_breakpoints_new();
    breakpoint.condition = condition ? cg_formula_new(condition, &scope) : NULL;
    g_assert_true(!condition || !cg_formula_fault(breakpoint.condition));
    g_array_append_val(breakpoints, breakpoint);
    return breakpoints;
}

static void break_at(CgReplay *replay, CgBreakpoint breakpoint, const char *condition)
{
    g_autoptr(GArray) breakpoints = one_breakpoint(replay, breakpoint, condition);
    cg_replay_set_breakpoints(replay, breakpoints);
}

/* These go in small slices, as the window does, and give the step of the stop, or -1. */
static gint64 run(CgReplay *replay)
{
    while (cg_replay_run(replay, 700) && !cg_replay_hit(replay))
        continue;
    return cg_replay_hit(replay) ? (gint64)cg_replay_instant(replay)->step : -1;
}

static gint64 run_back(CgReplay *replay)
{
    while (!cg_replay_run_back(replay, 700))
        cg_replay_look_ahead(replay, 300);
    return cg_replay_hit(replay) ? (gint64)cg_replay_instant(replay)->step : -1;
}

static void test_stops(void)
{
    static const struct {
        CgBreakpoint breakpoint;
        const char *condition;
        gint64 steps[3]; /* the first stops */
    } cases[] = {
        {{CG_BREAK_WRITE, 0, 2}, "b % 3000 == 0 && b != 0", {11997, 19997, 43997}},
        {{CG_BREAK_WRITE, 0, 7990, 12, .skip = 4999}, NULL, {19997, 20001, 20005}},
        {{CG_BREAK_WRITE, 0, 7990, 11}, NULL, {-1}},
        {{CG_BREAK_LINE, 0, 1}, "cycle % 10000 == 0", {0, 20000, 40000}},
        {{CG_BREAK_EXECUTE, 0, 0, 7999, .skip = 2}, "warrior == 2", {5, 7, 9}},
        {{CG_BREAK_CONDITION}, "2.b > 100", {401, 32401, 64401}},
        {{CG_BREAK_CONDITION, .skip = 1}, "2.b > 100", {32401, 64401, 96401}},
        {{CG_BREAK_CONDITION}, "processes == 1", {0, -1}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("Case %zu", i);
        g_autoptr(CgReplay) replay = new_duel(cg_test_rules("94"), COUNTER, IDLE);
        const gint64 *steps = cases[i].steps;
        break_at(replay, cases[i].breakpoint, cases[i].condition);
        int n = 0;
        for (; n < 3 && steps[n] >= 0; n++)
            g_assert_cmpint(run(replay), ==, steps[n]);
        if (n < 3)
            g_assert_cmpint(run(replay), ==, -1);

        /* The same stops backwards, with nothing counted or recorded yet. */
        cg_replay_restart(replay);
        cg_replay_seek(replay, n < 3 ? CG_AT_END : CG_AT_STEP(steps[2] + 1), G_MAXUINT64);
        while (n-- > 0)
            g_assert_cmpint(run_back(replay), ==, steps[n]);
        if (steps[0] != 0)
            g_assert_cmpint(run_back(replay), ==, -1);
        g_assert_cmpuint(cg_replay_instant(replay)->step, ==, 0);
    }
}

static void test_hits_after_leap_and_edit(void)
{
    g_autoptr(CgReplay) replay = new_duel(cg_test_rules("94"), COUNTER, IDLE);
    cg_replay_seek(replay, CG_AT_STEP(10000), G_MAXUINT64);
    break_at(replay, (CgBreakpoint){CG_BREAK_WRITE, 0, 2, .skip = 4999}, NULL);
    g_assert_cmpint(run(replay), ==, 19997);
    g_assert_cmpuint(cg_replay_hit(replay)->cell, ==, 2);

    /* From the 2,500th hit on, every instruction of the first warrior writes the cell. */
    cg_replay_seek(replay, CG_AT_STEP(10000), G_MAXUINT64);
    const CgInstruction jump = {CG_OP_JMP, CG_MOD_B, CG_MODE_DIRECT, CG_MODE_B_POSTINCREMENT, 0, 2};
    cg_replay_edit(replay, &(CgEdit){CG_EDIT_CELLS, 0, 0, 1, jump});
    g_assert_cmpint(run(replay), ==, 14999);
}

static GArray *random_breakpoints(GRand *rand, const CgScope *scope, guint count)
{
    static const char *const conditions[] = {"3.b > 0",
                                             "(@2).op == dat",
                                             "cycle > 40",
                                             "cycle == 17 || cycle >= 300",
                                             "cycle % 7 == 3",
                                             "processes > 2 && 5.a < 0",
                                             "pspace(0) > 0 || pspace(1) != 0",
                                             "cycle > 9 && a > b",
                                             "pc2 < 10",
                                             "pc.a > 0",
                                             "op == dat || b < -3",
                                             "pc.a < pc2.b",
                                             "pc.b > a",
                                             "copied && warrior == 1",
                                             "pc.op == mov && 4.a > 0",
                                             "4.copied",
                                             "0.a+1.a+2.a+3.a+4.a+5.a+6.a+7.a+8.a+9.b > 0"};
    GArray *breakpoints = cg_breakpoints_new();
    while (breakpoints->len < count) {
        CgBreakpoint breakpoint = {random_below(rand, CG_N_BREAK_KINDS), random_below(rand, 2),
                                   1 + random_below(rand, 9), random_below(rand, 9),
                                   .skip = random_below(rand, 3)};
        breakpoint.condition =
            cg_formula_new(conditions[random_below(rand, G_N_ELEMENTS(conditions))], scope);
        g_array_append_val(breakpoints, breakpoint);
    }
    return breakpoints;
}

/* The steps of a round's stops, from asking every breakpoint at every instant. */
static GArray *ask_plainly(CgReplay *replay, const GArray *breakpoints)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint hits[40] = {0}, was_met[40] = {0};
    for (guint32 step = 0;; step++) {
        cg_replay_seek(replay, CG_AT_STEP(step), G_MAXUINT64);
        gboolean stops = FALSE;
        for (guint i = 0; i < breakpoints->len; i++) {
            const CgBreakpoint *breakpoint = &g_array_index(breakpoints, CgBreakpoint, i);
            gboolean met = cg_breakpoint_is_met(breakpoint, cg_replay_instant(replay),
                                                &(guint32){0}, &(CgFormulaInputs){0});
            if (met && !(was_met[i] && breakpoint->kind == CG_BREAK_CONDITION))
                stops |= ++hits[i] > breakpoint->skip;
            was_met[i] = met;
        }
        if (stops)
            g_array_append_val(steps, step);
        if (cg_replay_is_over(replay))
            return steps;
    }
}

/* Conditions that sleep miss nothing, whichever way the round is run. */
static void test_random_stops(void)
{
    const CgRules rules = {.core_size = 24,
                           .max_cycles = 400,
                           .max_processes = 8,
                           .max_length = 10,
                           .min_distance = 10,
                           .pspace_size = 2};
    g_autoptr(GRand) rand = g_rand_new_with_seed(94);
    g_autoptr(GPtrArray) symbols = g_ptr_array_new();
    guint n_stops = 0;
    for (int i = 0; i < 3000; i++) {
        CgInstruction code[10];
        for (guint j = 0; j < G_N_ELEMENTS(code); j++)
            code[j] = random_instruction(rand, rules.core_size);
        g_autoptr(CgWarrior) twin = cg_warrior_new(code, G_N_ELEMENTS(code), 0);
        for (guint j = 0; j < twin->length; j++)
            twin->lines[j] = j + 1;
        g_autoptr(CgReplay) replay =
            cg_replay_new(&rules, (CgWarrior *[]){twin, twin}, 2, (const guint32[]){0, 12}, 0);
        cg_replay_seek(replay, CG_AT_STEP(random_below(rand, 20)), G_MAXUINT64);
        if (!cg_replay_is_over(replay))
            cg_replay_edit(replay, &(CgEdit){CG_EDIT_CELLS, 0, 3, 3, code[9]});
        g_autoptr(GArray) breakpoints =
            random_breakpoints(rand, &(CgScope){rules.core_size, 2, 0, symbols}, i % 20 ? 2 : 40);
        g_autoptr(GArray) steps = ask_plainly(replay, breakpoints);
        cg_replay_set_breakpoints(replay, breakpoints);
        cg_replay_seek(replay, CG_AT_STEP(0), G_MAXUINT64);
        for (guint j = 0; j < steps->len; j++)
            g_assert_cmpint(run(replay), ==, g_array_index(steps, guint32, j));
        for (guint j = steps->len; j > 1 && j + 4 > steps->len; j--)
            g_assert_cmpint(run_back(replay), ==, g_array_index(steps, guint32, j - 2));
        n_stops += steps->len;
    }
    g_assert_cmpuint(n_stops, >, 5000);
}

static void test_preview(void)
{
    g_autoptr(CgReplay) known =
        new_duel(cg_test_rules("94"), "mov }1, <2\ndat 9, 0\ndat 0, 30", IDLE);
    CgPreview preview = cg_preview(cg_replay_instant(known), 0, 0);
    const guint32 reads[] = {1, 2, 10}, writes[] = {1, 2, 31};
    g_assert_cmpmem(preview.reads.cells, preview.reads.count * 4, reads, sizeof reads);
    g_assert_cmpmem(preview.writes.cells, preview.writes.count * 4, writes, sizeof writes);
    g_assert_false(preview.kills);
    g_assert_true(cg_preview(cg_replay_instant(known), 0, 1).kills);
    g_assert_cmpuint(cg_stepper_core(cg_replay_stepper(known))[2].b, ==, 30);
}

/* Offsets fold into half of a limit on either side: 70 to -30 under 100, and 30 to -20 under 50. */
static void test_preview_under_limits(void)
{
    CgRules rules = *cg_test_rules("94");
    rules.read_limit = 100;
    rules.write_limit = 50;
    g_autoptr(CgReplay) replay = new_duel(&rules, "mov 70, 30", IDLE);
    CgPreview preview = cg_preview(cg_replay_instant(replay), 0, 0);
    g_assert_cmpuint(preview.reads.count + preview.writes.count, ==, 2);
    g_assert_cmpuint(preview.reads.cells[0], ==, 7970);
    g_assert_cmpuint(preview.writes.cells[0], ==, 7980);
}

static void assert_queue(const CgReplay *replay, const char *expected)
{
    const CgInstant *now = cg_replay_instant(replay);
    g_autoptr(GString) queue = g_string_new(NULL);
    for (guint32 i = 0; i < cg_stepper_process_count(now->stepper, 0); i++)
        g_string_append_printf(queue, "%u@%u ", cg_instant_process(now, 0, i).id,
                               cg_stepper_process_at(now->stepper, 0, i));
    g_assert_cmpstr(queue->str, ==, expected);
}

static void test_edits(void)
{
    g_autoptr(CgReplay) replay = new_duel(cg_test_rules("94"), "jmp 0\nldp.ab #3, 50", IDLE);
    cg_replay_seek(replay, CG_AT_CYCLE(5), G_MAXUINT64);
    cg_replay_edit(replay, &(CgEdit){CG_EDIT_PSPACE, 0, 3, 77});
    cg_replay_edit(replay, &(CgEdit){CG_EDIT_ADD_PROCESS, 0, 0, 20});
    cg_replay_edit(replay, &(CgEdit){CG_EDIT_ADD_PROCESS, 0, 0, 30});
    cg_replay_edit(replay, &(CgEdit){CG_EDIT_MOVE_PROCESS, 0, 0, 1});
    assert_queue(replay, "1@1 2@20 3@30 ");
    cg_replay_edit(replay, &(CgEdit){CG_EDIT_REMOVE_PROCESS, 0, 1});
    cg_replay_seek(replay, CG_AT_CYCLE(4), G_MAXUINT64);
    assert_queue(replay, "1@0 ");
    g_assert_cmpuint(cg_stepper_pspace_at(cg_replay_stepper(replay), 0, 3), ==, 0);
    cg_replay_seek(replay, CG_AT_CYCLE(6), G_MAXUINT64);
    assert_queue(replay, "3@30 1@2 ");
    g_assert_cmpuint(cg_stepper_core(cg_replay_stepper(replay))[51].b, ==, 77);
    cg_replay_edit(replay, &(CgEdit){CG_EDIT_KEEP_PROCESS, 0, 0});
    assert_queue(replay, "3@30 ");
    cg_replay_run(replay, G_MAXUINT64);
    g_assert_cmpuint(cg_replay_fate(replay, 0)->death.process.from, ==, CG_FROM_HAND);
}

/* The case that is found, or -1. */
static gint64 search(const CgReplay *replay, CgWantedRound wanted, CgCase first, CgGoal *moment)
{
    g_autoptr(CgCaseSearch) search = cg_case_search_new(replay, &wanted);
    CgPlayControl control = {0};
    CgCase found;
    if (cg_case_search_run(search, first, &control, &found, moment))
        return found;
    g_assert_cmpuint(control.rounds_played, ==, cg_case_count(cg_replay_rules(replay)));
    return -1;
}

/* From cell 30, the sniper's bomb lands in cycle 6. The LDP makes the search use the stepper. */
static void test_search(void)
{
    static const char *const targets[] = {IDLE, "jmp 0\nldp 0, 0"};
    CgRules rules = *cg_test_rules("nano");
    rules.dialect = CG_DIALECT_94;
    gint64 first = cg_case_make(&rules, 30, 0);
    CgGoal moment;
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        g_autoptr(CgReplay) duel = new_duel(&rules, targets[i], "djn 0, #5\nmov 2, -31\njmp 0");
        g_assert_cmpint(search(duel, (CgWantedRound){CG_OUTCOME_LOSS}, 0, &moment), ==, first);
        g_assert_cmpint(search(duel, (CgWantedRound){CG_OUTCOME_LOSS}, first + 2, &moment), ==,
                        first);
        g_assert_cmpint(search(duel, (CgWantedRound){CG_OUTCOME_LOSS, 8}, 0, &moment), ==, first);
        g_assert_cmpint(search(duel, (CgWantedRound){CG_OUTCOME_LOSS, 7}, 0, &moment), ==,
                        first + 1);
        g_assert_cmpint(search(duel, (CgWantedRound){CG_OUTCOME_LOSS, 6}, 0, &moment), ==, -1);
        g_assert_cmpint(search(duel, (CgWantedRound){CG_OUTCOME_WIN}, 0, &moment), ==, -1);
        g_assert_cmpint(search(duel, (CgWantedRound){CG_OUTCOME_TIE}, first, &moment), ==,
                        first + 2);

        g_autoptr(GArray) write = one_breakpoint(duel, (CgBreakpoint){CG_BREAK_WRITE, 0, 0}, NULL);
        g_assert_cmpint(search(duel, (CgWantedRound){.breakpoints = write}, 0, &moment), ==, first);
        g_assert_cmpuint(moment.step, ==, 12);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/debugging/stops", test_stops);
    g_test_add_func("/debugging/hits-after-leap-and-edit", test_hits_after_leap_and_edit);
    g_test_add_func("/debugging/random-stops", test_random_stops);
    g_test_add_func("/debugging/preview", test_preview);
    g_test_add_func("/debugging/preview-under-limits", test_preview_under_limits);
    g_test_add_func("/debugging/edits", test_edits);
    g_test_add_func("/debugging/search", test_search);
    return g_test_run();
}
