#include "asm/assembler.h"
#include "sim/replay.h"
#include "support/support.h"

#define IDLE "jmp 0"

static const guint32 positions[] = {0, 4000, 6000};

static CgReplay *new_replay(const char *const *sources, guint n_warriors)
{
    const CgRules *rules = cg_test_rules("94");
    g_autoptr(GPtrArray) warriors =
        g_ptr_array_new_with_free_func((GDestroyNotify)cg_warrior_unref);
    for (guint i = 0; i < n_warriors; i++) {
        g_autoptr(CgAssembly) assembly = cg_assemble(sources[i], rules);
        g_assert_nonnull(assembly->warrior);
        g_ptr_array_add(warriors, cg_warrior_ref(assembly->warrior));
    }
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

static void assert_tally(const CgReplay *replay, guint warrior, CgTally expected)
{
    CgTally tally = cg_replay_tally(replay, warrior);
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
        assert_tally(replay, 0, (CgTally){0});
        cg_replay_run(replay, G_MAXUINT64);
        assert_tally(replay, 0, (CgTally){.losses = 1});
    }

    cg_replay_next_round(replay, positions, 1);
    cg_replay_place(replay, (const guint32[]){0, 200}, 0);
    g_assert_cmpuint(cg_replay_head(replay, 1), ==, 200);
    cg_replay_run(replay, G_MAXUINT64);
    g_assert_cmpuint(cg_replay_round(replay), ==, 2);
    g_assert_cmpuint(cg_replay_cycle(replay), ==, 80000);
    assert_tally(replay, 0, (CgTally){.ties = 1, .losses = 1});
    assert_tally(replay, 1, (CgTally){.wins = 1, .ties = 1});
}

static void test_melee(void)
{
    const char *sources[] = {IDLE, "dat 0, 0", IDLE};
    g_autoptr(CgReplay) replay = new_replay(sources, 3);
    cg_replay_run(replay, G_MAXUINT64);
    g_assert_cmpint(cg_replay_winner(replay), ==, -1);
    assert_tally(replay, 1, (CgTally){.losses = 1});
    assert_tally(replay, 2, (CgTally){.ties = 1});
    assert_mark(replay, 4000, (CgMark){CG_MARK_DEATH, 1, 1, 2});
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/replay/marks", test_marks);
    g_test_add_func("/replay/pspace-and-tally", test_pspace_and_tally);
    g_test_add_func("/replay/melee", test_melee);
    return g_test_run();
}
