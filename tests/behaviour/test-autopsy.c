/* Each cause of loss, on a pair of warriors that was built for it. The victim lies at 0 and starts,
 * and the opponent lies at 400 in the tiny core. */
#include "behaviour/autopsy.h"
#include "support/programs.h"
#include "support/support.h"

#define LOOP "; three lines in a loop\nnop 0\nnop 0\njmp -2\n"
#define WAIT(cycles) "djn 0, #" #cycles "\n"

typedef struct {
    const char *name;
    const char *victim;
    const char *opponent;
    CgLoss expected;
} Round;

static const Round rounds[] = {
    {"bomb", LOOP, WAIT(50) "mov 2, 400\njmp 0\ndat 0\n", {CG_CAUSE_BOMB, 3, 51, 53}},
    {"opening", LOOP, "mov 2, 402\njmp 0\ndat 0\n", {CG_CAUSE_OPENING, 4, 1, 3}},
    {"clear", "jmp 0\n", "mov 2, >3\njmp -1\ndat 0\ndat 0, 367\n", {CG_CAUSE_CLEAR, 1, 61, 62}},
    {"stun",
     "jmp 0\n",
     WAIT(30) "mov stun+1, 400\nmov stun, 398\n" WAIT(60) "mov kill, 396\nmov kill, 396\n"
                                                          "jmp 0\nstun spl 0\njmp -1\nkill dat 0\n",
     {CG_CAUSE_STUN, 1, 32}},
    {"pit",
     LOOP,
     WAIT(30) "mov fang, 400\n" WAIT(
         30) "mov kill, pit\njmp 0\npit jmp 0\nfang jmp 404\nkill dat 0\n",
     {CG_CAUSE_PIT, 3, 31, 63}},
    {"imp",
     "jmp 0\n",
     WAIT(30) "mov imp, 399\ngate jmp gate, <-10\nimp mov.i 0, 1\n",
     {CG_CAUSE_IMP, 1, 31}},
    {"copy", "jmp 0\n", "mov }2, >2\njmp -1\ndat 1, 368\n", {CG_CAUSE_COPY, 1, 61, 62}},
    {"field", "nop 0\njmp -1\n", WAIT(30) "jmp 0, {400\n", {CG_CAUSE_FIELD, 2, 31}},
    {"field-in-data",
     "jmp @1\ndat 0, -1\n",
     WAIT(30) "nop 0, <400\njmp 0\n",
     {CG_CAUSE_FIELD, 2, 31, 33}},
    {"self-bombed",
     "add #1, 1\nmov 2, -21\njmp -2\ndat 0\n",
     "jmp 0\n",
     {CG_CAUSE_SELF, 1, 59, 61}},
    {"self-runs-off", "nop 0\nnop 0\n", "jmp 0\n", {CG_CAUSE_SELF, 2, 3, 3}},
    {"self-divides", "nop 0\ndiv #0, 1\n", "jmp 0\n", {CG_CAUSE_SELF, 2, 2, 2}},
    {"hit-on-a-copy",
     "mov 2, 100\njmp 99\njmp 0\n",
     WAIT(50) "mov 2, 499\njmp 0\ndat 0\n",
     {CG_CAUSE_BOMB, 3, 51, 52}},
    {"hit-on-dead-code",
     "nop 0\n" WAIT(60),
     WAIT(30) "mov 2, 399\njmp 0\ndat 0\n",
     {CG_CAUSE_SELF, 2, 62, 62}},
};

static gboolean examine(CgAutopsy *autopsy, CgLoss *loss)
{
    cg_autopsy_start_round(autopsy, cg_case_make(cg_test_rules("tiny"), 400, 0));
    while (cg_autopsy_play(autopsy))
        continue;
    return cg_autopsy_read(autopsy, loss);
}

static CgAutopsy *autopsy_of(const char *victim_source, const char *opponent_source)
{
    const CgRules *rules = cg_test_rules("tiny");
    g_autoptr(CgWarrior) victim = assemble(victim_source, rules);
    g_autoptr(CgWarrior) opponent = assemble(opponent_source, rules);
    return cg_autopsy_new(rules, victim, opponent);
}

static void test_cause(gconstpointer data)
{
    const Round *round = data;
    g_autoptr(CgAutopsy) autopsy = autopsy_of(round->victim, round->opponent);
    CgLoss loss;
    g_assert_true(examine(autopsy, &loss));
    g_assert_cmpstr(cg_cause_id(loss.cause), ==, cg_cause_id(round->expected.cause));
    g_assert_cmpuint(loss.line, ==, round->expected.line);
    g_assert_cmpuint(loss.hit_cycle, ==, round->expected.hit_cycle);
    g_assert_cmpuint(loss.death_cycle, >=, loss.hit_cycle);
    if (round->expected.death_cycle > 0)
        g_assert_cmpuint(loss.death_cycle, ==, round->expected.death_cycle);
}

static void test_every_cause_has_a_round(void)
{
    guint covered = 0;
    for (guint i = 0; i < G_N_ELEMENTS(rounds); i++)
        covered |= 1U << rounds[i].expected.cause;
    g_assert_cmpuint(covered, ==, (1U << CG_N_CAUSES) - 1);
}

static void test_win_and_tie_are_no_loss(void)
{
    CgLoss loss;
    g_autoptr(CgAutopsy) won = autopsy_of("jmp 0\n", "dat 0\n");
    g_autoptr(CgAutopsy) tied = autopsy_of("jmp 0\n", "jmp 0\n");
    g_assert_false(examine(won, &loss));
    g_assert_false(examine(tied, &loss));
}

static void test_pspace_lasts_for_a_match(void)
{
    CgLoss loss;
    g_autoptr(CgAutopsy) autopsy =
        autopsy_of("ldp #0, last\njmn last, last\njmp 0\nlast dat 0, 0\n", "jmp 0\n");
    g_assert_true(examine(autopsy, &loss));
    g_assert_false(examine(autopsy, &loss));
    g_assert_true(examine(autopsy, &loss));
    cg_autopsy_new_match(autopsy);
    g_assert_true(examine(autopsy, &loss));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(rounds); i++) {
        g_autofree char *path = g_strconcat("/autopsy/cause/", rounds[i].name, NULL);
        g_test_add_data_func(path, &rounds[i], test_cause);
    }
    g_test_add_func("/autopsy/every-cause-has-a-round", test_every_cause_has_a_round);
    g_test_add_func("/autopsy/win-and-tie-are-no-loss", test_win_and_tie_are_no_loss);
    g_test_add_func("/autopsy/pspace-lasts-for-a-match", test_pspace_lasts_for_a_match);
    return g_test_run();
}
