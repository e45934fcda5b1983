#include "replay/replay.h"
#include "support/programs.h"
#include "support/support.h"

#define IDLE "jmp 0"

static const guint32 positions[] = {0, 4000, 6000};

static CgReplay *new_replay(const char *const *sources, guint n_warriors)
{
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(GPtrArray) warriors =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    for (guint i = 0; i < n_warriors; i++)
        g_ptr_array_add(warriors, assemble(sources[i], rules));
    return cg_replay_new(rules, (CgWarrior **)warriors->pdata, n_warriors, positions, 0);
}

static void assert_mark(const CgReplay *replay, guint32 address, CgMark expected)
{
    const CgMark *mark = &cg_replay_marks(replay)[address];
    g_assert_cmpint(mark->kind, ==, expected.kind);
    g_assert_cmpint(mark->owner, ==, expected.owner);
    g_assert_cmpint(mark->visitor, ==, expected.visitor);
    g_assert_cmpuint(mark->last_step, ==, expected.last_step);
}

static void assert_tally(const CgReplay *replay, guint warrior, CgMatchTally expected)
{
    CgMatchTally tally = cg_replay_tally(replay, warrior);
    g_assert_cmpmem(&tally, sizeof tally, &expected, sizeof expected);
}

static void test_marks(void)
{
    const char *sources[] = {"sne 100, 4000\njmp 0\nmov 2, 3998\njmp 0\ndat 0, 0", IDLE};
    g_autoptr(CgReplay) replay = new_replay(sources, 2);
    assert_mark(replay, 4000, (CgMark){CG_MARK_WRITE, 1, 1, 0});
    assert_mark(replay, 4001, (CgMark){CG_MARK_NONE});

    cg_replay_run(replay, 1);
    assert_mark(replay, 0, (CgMark){CG_MARK_EXECUTE, 0, 0, 1});
    assert_mark(replay, 100, (CgMark){CG_MARK_READ, 0, 0, 1});
    assert_mark(replay, 4000, (CgMark){CG_MARK_WRITE, 1, 0, 1});
    g_assert_cmpuint(cg_replay_head(replay, 0), ==, 2);

    g_assert_true(cg_replay_run(replay, 2));
    assert_mark(replay, 4000, (CgMark){CG_MARK_WRITE, 0, 0, 3});
    g_assert_cmpint(cg_replay_winner(replay), ==, -1);

    g_assert_false(cg_replay_run(replay, 1));
    assert_mark(replay, 4000, (CgMark){CG_MARK_DEATH, 1, 1, 4});
    g_assert_cmpuint(cg_replay_head(replay, 1), ==, 4000);
    g_assert_cmpuint(cg_replay_cycle(replay), ==, 2);
    g_assert_cmpint(cg_replay_winner(replay), ==, 0);

    cg_replay_restart(replay);
    assert_mark(replay, 100, (CgMark){CG_MARK_NONE});
    g_assert_cmpuint(cg_replay_cycle(replay), ==, 0);
}

/* The first warrior dies unless an earlier round has left it a note in P-space. */
static void test_pspace_and_tally(void)
{
    const char *sources[] = {"ldp.ab #1, 2\nstp.ab #1, #1\njmz 2, #0\njmp 0", IDLE};
    g_autoptr(CgReplay) replay = new_replay(sources, 2);
    for (int attempt = 0; attempt < 2; attempt++) {
        cg_replay_restart(replay);
        assert_tally(replay, 0, (CgMatchTally){0});
        cg_replay_run(replay, G_MAXUINT64);
        assert_tally(replay, 0, (CgMatchTally){.losses = 1});
    }

    cg_replay_next_round(replay, positions, 1);
    cg_replay_place(replay, (const guint32[]){0, 200}, 0);
    g_assert_cmpuint(cg_replay_head(replay, 1), ==, 200);
    cg_replay_run(replay, G_MAXUINT64);
    g_assert_cmpuint(cg_replay_round(replay), ==, 2);
    g_assert_cmpuint(cg_replay_cycle(replay), ==, 80000);
    assert_tally(replay, 0, (CgMatchTally){.ties = 1, .losses = 1});
    assert_tally(replay, 1, (CgMatchTally){.wins = 1, .ties = 1});
    g_assert_cmpuint(cg_pspace_load(cg_replay_earlier_pspace(replay, 1), 0, 0), ==, 0);
    g_assert_cmpuint(cg_pspace_load(cg_replay_earlier_pspace(replay, 1), 0, 1), ==, 1);
    g_assert_null(cg_replay_earlier_pspace(replay, 2));
}

static void test_melee(void)
{
    const char *sources[] = {IDLE, "dat 0, 0", IDLE};
    g_autoptr(CgReplay) replay = new_replay(sources, 3);
    cg_replay_run(replay, G_MAXUINT64);
    g_assert_cmpint(cg_replay_winner(replay), ==, -1);
    assert_tally(replay, 1, (CgMatchTally){.losses = 1});
    assert_tally(replay, 2, (CgMatchTally){.ties = 1});
    assert_mark(replay, 4000, (CgMark){CG_MARK_DEATH, 1, 1, 2});
}

static void seek(CgReplay *replay, CgGoal goal)
{
    g_assert_true(cg_replay_seek(replay, goal, G_MAXUINT64));
}

static void add_words(GArray *state, const guint32 *words, gsize size)
{
    g_array_append_vals(state, words, size / sizeof *words);
}

#define ADD(state, ...) add_words(state, (guint32[]){__VA_ARGS__}, sizeof((guint32[]){__VA_ARGS__}))

static void add_write(GArray *state, CgWrite write)
{
    ADD(state, write.step, write.cycle, write.pc, write.writer);
}

static void add_life(GArray *state, const CgInstant *now, guint warrior, guint32 pspace_size)
{
    const CgLife *life = &now->lives[warrior];
    ADD(state, life->births, life->death.kind, life->death.step, life->death.cell);
    add_write(state, life->death.write);
    add_write(state, life->self_hit);
    for (guint32 i = 0; i < cg_stepper_process_count(now->stepper, warrior); i++) {
        CgProcess process = cg_instant_process(now, warrior, i);
        ADD(state, cg_stepper_process_at(now->stepper, warrior, i), process.id, process.from,
            process.from_step);
    }
    for (guint32 i = 0; i < pspace_size; i++)
        ADD(state, cg_stepper_pspace_at(now->stepper, warrior, i));
}

/* All that a player can see of an instant, as an array of guint32. */
static GArray *capture(const CgReplay *replay)
{
    const CgInstant *now = cg_replay_instant(replay);
    GArray *state = g_array_new(FALSE, FALSE, sizeof(guint32));
    ADD(state, now->step, now->cycle, cg_stepper_turn(now->stepper), cg_replay_is_over(replay));
    for (guint32 i = 0; i < now->core_size; i++) {
        CgInstruction cell = cg_stepper_core(now->stepper)[i];
        CgMark mark = now->marks[i];
        CgTrace trace = now->traces[i];
        ADD(state, cell.opcode, cell.modifier, cell.a_mode, cell.b_mode, cell.a, cell.b, mark.kind,
            mark.owner, mark.visitor, mark.last_step, trace.author, trace.offset, trace.executed);
        add_write(state, trace.written);
        add_write(state, trace.placed);
    }
    for (guint i = 0; i < now->n_warriors; i++)
        add_life(state, now, i, cg_replay_rules(replay)->pspace_size);
    return state;
}

static void assert_state(const CgReplay *replay, const GArray *expected)
{
    g_autoptr(GArray) state = capture(replay);
    g_assert_cmpmem(state->data, state->len * sizeof(guint32), expected->data,
                    expected->len * sizeof(guint32));
}

/* Each warrior opens with a process that keeps splitting, so that many rounds outlast several
 * snapshots. */
static void new_random_twins(GRand *rand, CgReplay **first, CgReplay **second)
{
    const CgRules rules = {400, 1 + random_below(rand, 9000), 1 + random_below(rand, 40), 10, 10,
                           4};
    guint n = 1 + random_below(rand, random_below(rand, 8) ? 3 : CG_MAX_WARRIORS);
    g_autoptr(GPtrArray) warriors =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    guint32 places[CG_MAX_WARRIORS];
    for (guint i = 0; i < n; i++) {
        CgWarrior *warrior = random_warrior(rand, rules.max_length, rules.core_size);
        warrior->code[0] = (CgInstruction){CG_OP_SPL, CG_MOD_B, CG_MODE_IMMEDIATE};
        warrior->start = 0;
        g_ptr_array_add(warriors, warrior);
        places[i] = i * (rules.core_size / n);
    }
    guint starter = random_below(rand, n);
    *first = cg_replay_new(&rules, (CgWarrior **)warriors->pdata, n, places, starter);
    *second = cg_replay_new(&rules, (CgWarrior **)warriors->pdata, n, places, starter);
}

static CgEdit random_edit(GRand *rand, const CgReplay *replay)
{
    const CgRules *rules = cg_replay_rules(replay);
    guint warrior = cg_stepper_turn(cg_replay_stepper(replay));
    guint32 count = cg_stepper_process_count(cg_replay_stepper(replay), warrior);
    CgEdit edit = {random_below(rand, CG_EDIT_KEEP_PROCESS + 1), warrior, random_below(rand, count),
                   random_below(rand, rules->core_size),
                   random_instruction(rand, rules->core_size)};
    if ((edit.kind == CG_EDIT_ADD_PROCESS && count == rules->max_processes) ||
        (edit.kind == CG_EDIT_REMOVE_PROCESS && count == 1) || edit.kind == CG_EDIT_CELLS)
        return (CgEdit){CG_EDIT_CELLS, 0, edit.value, 1 + random_below(rand, 3), edit.instruction};
    return edit;
}

/* The witness only ever runs forwards. The traveller goes to and fro, with a recording that may be
 * behind it or ahead, and both get the same edits. */
static void travel(GRand *rand, CgReplay *traveller, CgReplay *witness)
{
    g_autoptr(GArray) earlier = capture(witness);
    guint32 from = cg_replay_instant(witness)->step;
    cg_replay_run(witness, 1 + random_below(rand, random_below(rand, 3) ? 6000 : 3));
    g_autoptr(GArray) later = capture(witness);
    guint32 to = cg_replay_instant(witness)->step;

    cg_replay_look_ahead(traveller, random_below(rand, 12000));
    seek(traveller, CG_AT_STEP(to));
    assert_state(traveller, later);
    seek(traveller, CG_AT_STEP(to - 1));
    cg_replay_run(traveller, 1);
    assert_state(traveller, later);
    seek(traveller, CG_AT_STEP(from));
    assert_state(traveller, earlier);
    seek(traveller, CG_AT_CYCLE(random_below(rand, cg_replay_cycle(witness) + 100)));
    seek(traveller, CG_AT_STEP(to));
    assert_state(traveller, later);

    if (!cg_replay_is_over(witness) && random_below(rand, 3) == 0) {
        const CgEdit edit = random_edit(rand, witness);
        cg_replay_edit(witness, &edit);
        cg_replay_edit(traveller, &edit);
    }
}

static void test_back_and_forth(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1984);
    guint long_rounds = 0;
    for (int i = 0; i < 60; i++) {
        g_autoptr(CgReplay) traveller = NULL;
        g_autoptr(CgReplay) witness = NULL;
        new_random_twins(rand, &traveller, &witness);
        for (int leg = 0; leg < 12 && !cg_replay_is_over(witness); leg++)
            travel(rand, traveller, witness);
        long_rounds += cg_replay_instant(witness)->step > 10000;
    }
    g_assert_cmpuint(long_rounds, >=, 5);
}

static void test_recording(void)
{
    const char *sources[] = {"spl 0\njmp -1", IDLE};
    g_autoptr(CgReplay) replay = new_replay(sources, 2);
    const gsize budget = 5 * cg_instant_size(cg_replay_instant(replay));
    g_autoptr(CgRecording) recording = cg_recording_new(cg_replay_instant(replay), budget);
    g_assert_false(cg_recording_extend(recording, G_MAXUINT64));
    g_assert_cmpuint(cg_recording_size(recording), <=, budget);

    guint n = cg_recording_n_samples(recording);
    g_assert_cmpuint(n, <=, CG_MAX_SAMPLES);
    g_assert_cmpuint(cg_recording_sample_cycle(recording, n - 1), ==, 80000);
    for (guint i = 0; i < n; i++) {
        seek(replay, CG_AT_CYCLE(cg_recording_sample_cycle(recording, i)));
        g_assert_cmpuint(cg_recording_sample_count(recording, i, 0), ==,
                         cg_stepper_process_count(cg_replay_stepper(replay), 0));
    }
}

static void test_breakpoints(void)
{
    /* It copies its fourth line to cell 100, and runs that there. */
    const char *sources[] = {"mov 3, 100\nspl 50\njmp 98\nmov 200, 3900", IDLE};
    static const struct {
        CgBreakpoint breakpoint;
        guint32 step;
    } stops[] = {
        {{CG_BREAK_LINE, 0, 1}, 0},        {{CG_BREAK_LINE, 1, 1}, 1},
        {{CG_BREAK_LINE, 0, 4}, 8},        {{CG_BREAK_EXECUTE, 0, 100}, 8},
        {{CG_BREAK_READ, 0, 300}, 9},      {{CG_BREAK_WRITE, 0, 100}, 1},
        {{CG_BREAK_CYCLE, 0, 3}, 6},       {{CG_BREAK_PROCESS_DEATH, 0}, 7},
        {{CG_BREAK_WARRIOR_DEATH, 1}, 10},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(stops); i++) {
        g_autoptr(CgReplay) replay = new_replay(sources, 2);
        g_autoptr(GArray) breakpoints = g_array_new(FALSE, FALSE, sizeof(CgBreakpoint));
        g_array_append_val(breakpoints, stops[i].breakpoint);
        cg_replay_set_breakpoints(replay, breakpoints);
        cg_replay_run(replay, G_MAXUINT64);
        g_assert_nonnull(cg_replay_hit(replay));
        g_assert_cmpuint(cg_replay_instant(replay)->step, ==, stops[i].step);
        cg_replay_run(replay, G_MAXUINT64);
        g_assert_true(cg_replay_is_over(replay) || cg_replay_instant(replay)->step > stops[i].step);
    }
}

static void test_causes_of_death(void)
{
    static const struct {
        const char *sources[2];
        CgDeathKind kind;
        guint writer;
        guint32 cell, cycle;
    } deaths[] = {
        {{IDLE, "mov 2, 4000\njmp 0"}, CG_DEATH_OVERWRITTEN, 1, 0, 1},
        {{"nop 0\nnop 0\nnop 0\nnop 0", "mov 9, 4003\nadd #1, 4002\njmp 0"},
         CG_DEATH_OVERWRITTEN,
         1,
         3,
         1},
        {{"mov 5, 1\njmp 0", IDLE}, CG_DEATH_OVERWRITTEN, 0, 1, 1},
        {{"div 2, 9\njmp -1\ndat 1, 1", "mov 9, 4002\njmp 0"}, CG_DEATH_DIVIDED, 1, 2, 1},
        {{IDLE, "nop 0\nadd.a #9, 3999\njmp 0"}, CG_DEATH_MISLED, 1, 0, 2},
        {{"nop 0\nnop 0", IDLE}, CG_DEATH_UNAIDED},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(deaths); i++) {
        g_autoptr(CgReplay) replay = new_replay(deaths[i].sources, 2);
        seek(replay, CG_AT_END);
        seek(replay, CG_AT_STEP(0));
        const CgDeath *death = &cg_replay_fate(replay, 0)->death;
        g_assert_cmpint(death->kind, ==, deaths[i].kind);
        g_assert_cmpuint(death->write.writer, ==, deaths[i].writer);
        g_assert_cmpuint(death->cell, ==, deaths[i].cell);
        g_assert_cmpuint(death->write.cycle, ==, deaths[i].cycle);
    }
}

static guint32 cycle_of_self_hit(const char *source)
{
    g_autoptr(CgReplay) replay = new_replay(&source, 1);
    cg_replay_look_ahead(replay, G_MAXUINT64);
    return cg_replay_fate(replay, 0)->self_hit.cycle;
}

static void test_alone(void)
{
    g_assert_cmpuint(cycle_of_self_hit("mov 0, 1"), ==, 0);
    g_assert_cmpuint(cycle_of_self_hit("add #4, 3\nmov 2, @2\njmp -2\ndat #0, #0"), ==, 0);
    /* The third bomb, in cycle 8, falls on 3 + 3 × 2666 = 8001. */
    g_assert_cmpuint(cycle_of_self_hit("add #2666, 3\nmov 2, @2\njmp -2\ndat #0, #0"), ==, 8);
}

static void test_one_process(void)
{
    const char *sources[] = {"spl 2\njmp 0\nnop 0\nnop 0", IDLE};
    g_autoptr(CgReplay) replay = new_replay(sources, 2);
    cg_replay_run(replay, 1);
    g_assert_cmpint(cg_instant_find_process(cg_replay_instant(replay), 0, 2), ==, 1);
    g_assert_cmpuint(cg_replay_cycle_due(replay, 0, 1), ==, 3);
    for (guint32 address = 3; address <= 4; address++) {
        cg_replay_step_process(replay, 0, 2);
        g_assert_cmpint(cg_instant_find_process(cg_replay_instant(replay), 0, 2), ==, 0);
        g_assert_cmpuint(cg_replay_head(replay, 0), ==, address);
    }
    cg_replay_step_process(replay, 0, 2);
    g_assert_cmpint(cg_instant_find_process(cg_replay_instant(replay), 0, 2), ==, -1);
    g_assert_cmpuint(cg_replay_cycle(replay), ==, 7);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/replay/marks", test_marks);
    g_test_add_func("/replay/pspace-and-tally", test_pspace_and_tally);
    g_test_add_func("/replay/melee", test_melee);
    g_test_add_func("/replay/back-and-forth", test_back_and_forth);
    g_test_add_func("/replay/recording", test_recording);
    g_test_add_func("/replay/breakpoints", test_breakpoints);
    g_test_add_func("/replay/causes-of-death", test_causes_of_death);
    g_test_add_func("/replay/alone", test_alone);
    g_test_add_func("/replay/one-process", test_one_process);
    return g_test_run();
}
