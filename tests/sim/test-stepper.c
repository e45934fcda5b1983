/* Known answers, worked out from the rules of Redcode as pMARS applies them. */
#include "sim/stepper.h"
#include "support/programs.h"
#include "support/support.h"

/* Loads the NULL-terminated @sources 1,000 cells apart, and starts a round. */
static CgStepper *start(const CgRules *rules, const char *const *sources)
{
    CgWarrior *warriors[8] = {0};
    guint32 positions[8] = {0};
    guint count = 0;
    for (; sources[count]; count++) {
        warriors[count] = assemble(sources[count], rules);
        positions[count] = 1000 * count;
    }
    CgStepper *stepper = cg_stepper_new(rules, warriors, count);
    cg_stepper_start_round(stepper, positions, 0);
    for (guint i = 0; i < count; i++)
        cg_warrior_unref(warriors[i]);
    return stepper;
}

static CgStepper *start_alone(const char *source)
{
    return start(cg_test_rules("94"), (const char *[]){source, NULL});
}

static char *describe_queue(const CgStepper *stepper, guint warrior)
{
    GString *text = g_string_new(NULL);
    for (guint32 i = 0; i < cg_stepper_process_count(stepper, warrior); i++)
        g_string_append_printf(text, i ? " %u" : "%u", cg_stepper_process_at(stepper, warrior, i));
    return g_string_free(text, FALSE);
}

static const struct {
    const char *source;
    guint32 address;
    const char *cell; /* at that address after one step */
    const char *queue;
} single_steps[] = {
    {"mov.i 0, 1", 1, "MOV.I $0, $1", "1"},
    {"mov.x 1, -1\ndat 3, 4", 7999, "DAT.F $4, $3", "1"},
    {"mov.i #5, 1", 1, "MOV.I #5, $1", "1"},
    /* The A operand's value is taken before its increment, and before the B operand's decrement. */
    {"mov.i }0, 2", 2, "MOV.I }0, $2", "1"},
    {"mov.i 1, <1\ndat 0, 3", 3, "DAT.F $0, $3", "1"},
    {"mov.i >1, >1\ndat 7, 0", 2, "DAT.F $7, $0", "1"},
    /* An immediate B operand has the values that the A operand has left. */
    {"add.b >0, #0", 0, "ADD.B >0, #1", "1"},
    {"add.ba {0, #3", 0, "ADD.BA {-1, #3", "1"},
    {"add.x 1, 2\ndat 1, 2\ndat 10, -1", 2, "DAT.F $12, $0", "1"},
    {"sub.f 1, 2\ndat 1, 2\ndat 0, 2", 2, "DAT.F $-1, $0", "1"},
    {"mul.ab #-1, 1\ndat 0, -2", 1, "DAT.F $0, $2", "1"},
    {"div.ab #2, 1\ndat 0, -2", 1, "DAT.F $0, $3999", "1"},
    {"div.f 1, 2\ndat 0, 2\ndat 9, 9", 2, "DAT.F $9, $4", ""},
    {"mod.x 1, 2\ndat 0, 2\ndat 9, 9", 2, "DAT.F $1, $9", ""},
    {"dat <1, }1", 1, "DAT.F $1, $-1", ""},
    {"jmp #5, <1", 1, "DAT.F $0, $-1", "0"},
    {"jmz.f 5, 1\ndat 0, 1", 1, "DAT.F $0, $1", "1"},
    {"jmn.f 5, 1\ndat 0, 1", 1, "DAT.F $0, $1", "5"},
    {"djn.f 5, 1\ndat 1, 1", 1, "DAT.F $0, $0", "1"},
    {"djn.f 5, 1\ndat 1, 0", 1, "DAT.F $0, $-1", "5"},
    {"spl -1", 1, "DAT.F $0, $0", "1 7999"},
    {"seq.i 1, 2\ncmp 1, 1\nseq 1, 1", 1, "CMP.I $1, $1", "1"},
    {"seq.f 1, 2\ncmp 1, 1\nseq 1, 1", 1, "CMP.I $1, $1", "2"},
    {"sne.x 1, 2\ndat 1, 2\ndat 2, 1", 1, "DAT.F $1, $2", "1"},
    {"slt.ab #5, 1\ndat 0, -1", 1, "DAT.F $0, $-1", "2"},
    {"slt.f 1, 2\ndat 1, 2\ndat 2, 2", 1, "DAT.F $1, $2", "1"},
    {"ldp.ab #500, 1", 1, "DAT.F $0, $-1", "1"},
    {"ldp.f 2, 1\ndat 4, 4\ndat 0, 1", 1, "DAT.F $4, $0", "1"},
};

static void test_single_steps(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(single_steps); i++) {
        g_autoptr(CgStepper) stepper = start_alone(single_steps[i].source);
        g_test_message("%s", single_steps[i].source);
        g_assert_cmpint(cg_stepper_run(stepper, 1), ==, *single_steps[i].queue != '\0');
        g_autofree char *cell =
            cg_instruction_to_string(&cg_stepper_core(stepper)[single_steps[i].address], 8000);
        g_autofree char *queue = describe_queue(stepper, 0);
        g_assert_cmpstr(cell, ==, single_steps[i].cell);
        g_assert_cmpstr(queue, ==, single_steps[i].queue);
    }
}

static void test_process_limit(void)
{
    g_autoptr(CgStepper) stepper =
        start(cg_test_rules("lp"), (const char *[]){"spl 0\njmp -1", NULL});
    g_assert_false(cg_stepper_run(stepper, G_MAXUINT64));
    g_assert_cmpuint(cg_stepper_process_count(stepper, 0), ==, 8);
    g_assert_cmpuint(cg_stepper_cycle(stepper), ==, 80000);
    g_assert_cmpuint(cg_stepper_survivors(stepper), ==, 1);
}

static void test_odd_warriors(void)
{
    g_autoptr(CgWarrior) empty = cg_warrior_new(NULL, 0, 0);
    g_autoptr(CgWarrior) outside = cg_warrior_new(&CG_EMPTY_CELL, 1, 7999);
    g_autoptr(CgStepper) stepper =
        cg_stepper_new(cg_test_rules("94"), (CgWarrior *[]){empty, outside}, 2);
    cg_stepper_start_round(stepper, (guint32[]){0, 500}, 1);
    g_assert_cmpuint(cg_stepper_process_at(stepper, 1, 0), ==, 499);
    g_assert_false(cg_stepper_run(stepper, 10));
    g_assert_cmpuint(cg_stepper_steps(stepper), ==, 1);
    g_assert_cmpuint(cg_stepper_process_count(stepper, 0), ==, 1);
}

/* Of 30 steps, 28 are left after the death. A third of them go with it, and one more. */
static void test_melee_budget(void)
{
    CgRules rules = *cg_test_rules("94");
    rules.max_cycles = 10;
    g_autoptr(CgStepper) stepper = start(&rules, (const char *[]){"jmp 0", "dat 0", "jmp 0", NULL});
    g_assert_true(cg_stepper_run(stepper, 4));
    g_assert_cmpuint(cg_stepper_turn(stepper), ==, 2);
    g_assert_cmpuint(cg_stepper_cycle(stepper), ==, 1);
    g_assert_false(cg_stepper_run(stepper, G_MAXUINT64));
    g_assert_cmpuint(cg_stepper_steps(stepper), ==, 2 + 28 - 9 - 1);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpuint(cg_stepper_pspace_at(stepper, i, 0), ==, i == 1 ? 0 : 2);
}

static void test_shared_pspace(void)
{
    g_autoptr(CgStepper) stepper =
        start(cg_test_rules("94"),
              (const char *[]){"pin 7\nstp.ab #5, #501\nstp.ab #6, #500", "pin 7\njmp 0",
                               "pin 0\nstp.ab #8, #1\njmp 0", "jmp 0", "pin 9\njmp 0", NULL});
    cg_stepper_run(stepper, 10);
    const guint32 first_cells[] = {5, 5, 8, 8, 0};
    for (guint i = 0; i < G_N_ELEMENTS(first_cells); i++) {
        g_assert_cmpuint(cg_stepper_pspace_at(stepper, i, 1), ==, first_cells[i]);
        g_assert_cmpuint(cg_stepper_pspace_at(stepper, i, 0), ==, i == 0 ? 6 : 7999);
    }
    cg_stepper_reset_pspace(stepper);
    g_assert_cmpuint(cg_stepper_pspace_at(stepper, 0, 0), ==, 7999);
    g_assert_cmpuint(cg_stepper_pspace_at(stepper, 0, 1), ==, 0);
}

static void note_event(const CgEvent *event, gpointer data)
{
    static const char letters[] = "xrwcdD";
    g_string_append_printf(data, " %c%u", letters[event->kind], event->address);
    if (event->kind == CG_EVENT_COPY)
        g_string_append_printf(data, "<%u", event->source);
}

static void test_events(void)
{
    g_autoptr(CgStepper) stepper = start_alone("mov 2, >3\ndjn 1, 7\ndat 0, 0\ndat 0, 2");
    g_autoptr(GString) log = g_string_new(NULL);
    cg_stepper_set_observer(stepper, note_event, log);
    cg_stepper_run(stepper, G_MAXUINT64);
    g_assert_cmpstr(log->str, ==, " x0 r3 w3 r2 c5<2 x1 w8 x2 d2 D2");
}

static void test_copy_is_independent(void)
{
    g_autoptr(CgStepper) stepper = start_alone("spl 0, >9\nstp.b 8, #1\njmp -2");
    cg_stepper_run(stepper, 100);
    g_autoptr(CgStepper) copy = cg_stepper_copy(stepper);
    cg_stepper_run(stepper, 500);
    g_assert_cmpuint(cg_stepper_pspace_at(copy, 0, 1), <, cg_stepper_pspace_at(stepper, 0, 1));
    cg_stepper_run(copy, 500);

    g_autofree char *queue = describe_queue(stepper, 0);
    g_autofree char *copied_queue = describe_queue(copy, 0);
    g_assert_cmpstr(copied_queue, ==, queue);
    g_assert_cmpmem(cg_stepper_core(copy), 8000 * sizeof(CgInstruction), cg_stepper_core(stepper),
                    8000 * sizeof(CgInstruction));
    g_assert_cmpuint(cg_stepper_pspace_at(copy, 0, 1), ==, cg_stepper_pspace_at(stepper, 0, 1));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/stepper/single-steps", test_single_steps);
    g_test_add_func("/stepper/process-limit", test_process_limit);
    g_test_add_func("/stepper/odd-warriors", test_odd_warriors);
    g_test_add_func("/stepper/melee-budget", test_melee_budget);
    g_test_add_func("/stepper/shared-pspace", test_shared_pspace);
    g_test_add_func("/stepper/events", test_events);
    g_test_add_func("/stepper/copy-is-independent", test_copy_is_independent);
    return g_test_run();
}
