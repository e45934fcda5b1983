/* Each reading of pMARS that surprises players gets its warning, at its line. */
#include "support/command.h"
#include "support/support.h"

static const struct {
    const char *source;
    const char *warning;
} traps[] = {
    {"dat 10-2*3-1", "1:5: warning: pMARS 0.9.5 reads this expression as 3, and 0.9.2 as 5"},
    {"dat 1-2*3+4", "1:5: warning: pMARS 0.9.5 reads this expression as -1, and 0.9.2 as -9"},
    {"dat 3>4+1>1", "1:5: warning: pMARS 0.9.5 reads this expression as 0, and 0.9.2 as 1"},
    {"dat 1+2*3==7", "1:5: warning: pMARS refuses this expression"},
    {"top dat 1\ntop dat 2", "2:1: warning: The label “top” is already defined"},
    {"jmp q", "1:5: warning: “q” is no label"},
    {"top\nfor 2\ndat 1\nrof", "1:1: warning: “top” is no label: it becomes the counter"},
    {"top\nstep equ 4\ndat step", "1:1: warning: “top” is no label: it becomes a second name"},
    {"dat 1 2", "1:5: warning: 1 and 2 run together"},
    {"dat 1 ;\\\ndat 2", "1:8: warning: This comment ends in a backslash"},
    {"dat 1\nfor 0\nup for it\nrof\ndat 2", "3:4: warning: This “for” opens a block"},
    {"org 0\ndat 1\ngo dat 2\nend go", "4:1: warning: END sets the start"},
    {"org 2\ndat 1\ngo dat 2\ndat 3\nend go", "5:1: warning: ORG sets the start"},
    {"; assert 1\ndat 1", "1:1: warning: This is an assertion"},
    {"; redcode\ndat 1", "1:1: warning: With a blank after the semicolon"},
    {"dat#9", "1:1: warning: pMARS may misread"},
};

static void assert_warns(const char *source, const char *warning)
{
    g_free(cg_test_write_file("trap.red", source));
    g_autofree char *expected = g_strconcat("trap.red:", warning, NULL);
    g_free(cg_test_cli("check trap.red", 0, expected));
}

static void test_traps(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(traps); i++)
        assert_warns(traps[i].source, traps[i].warning);
    g_autofree char *long_comment = g_strdup_printf("dat 1 ;%0300d", 0);
    assert_warns(long_comment, "1:256: warning: pMARS breaks a line");
    g_autofree char *long_tail = g_strdup_printf("dat 1\nend\n%0256d", 0);
    assert_warns(long_tail, "3:1: warning: pMARS 0.9.5 hangs");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/check/traps", test_traps);
    return g_test_run();
}
