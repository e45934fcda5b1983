/* One output that cannot be written does not cost the others. */
#include "support/command.h"
#include "support/measuring.h"
#include "support/support.h"

#define TUNE "coregauge-cli tune stone.red --vs duck.red --vary step=4,76 --hill nano --seed 1 "
#define FILES "--report a.md --chart a.svg --output best.red "

/* Descriptor 3 is then a pipe whose reader has gone. */
#define BREAK_PIPE "mkfifo pipe; exec 4<>pipe 3>pipe 4<&-; "

static void run(const char *script, int status, const char *message)
{
    g_free(cg_test_write_file("stone.red", CG_TEST_STONE(4)));
    g_free(cg_test_write_file("duck.red", CG_TEST_DUCK));
    g_free(cg_test_shell(script, status, message));
}

static void assert_all_kept(void)
{
    run("test -s a.md; test -s a.svg; test -s best.red\n"
        "coregauge-cli history 1 --json | grep -q '\"finished\" : true'",
        0, NULL);
}

static void test_reader_has_gone(void)
{
    run(BREAK_PIPE TUNE FILES "--csv >&3 2>&3", 0, NULL);
    assert_all_kept();
    run("exec 4<>pipe 3>pipe 4<&-; coregauge-cli history 1 >&3 2>said; test ! -s said", 0, NULL);
}

static void test_no_room_for_the_text(void)
{
    run(TUNE FILES ">/dev/full", 1, "Cannot write the output: No space left");
    assert_all_kept();
}

/* The limit is in blocks of 512 bytes. */
static void test_size_limit_on_files(void)
{
    run("ulimit -f 1; " TUNE FILES "--no-cache", 1,
        "a.md: Error writing to file: File too large\na.svg: ");
    run("test -s best.red; test ! -e a.md; test ! -e a.svg", 0, NULL);
    run("ulimit -f 1; " TUNE "--no-cache --json >a.json", 1, "the output: File too large");
}

static void test_size_limit_on_the_store(void)
{
    run("ulimit -f 16; " TUNE "--output best.red", 1,
        "store.sqlite cannot be used: it has reached the limit on the size of files");
    run("test -s best.red", 0, NULL);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/outputs/reader-has-gone", test_reader_has_gone);
    g_test_add_func("/outputs/no-room", test_no_room_for_the_text);
    g_test_add_func("/outputs/size-limit/files", test_size_limit_on_files);
    g_test_add_func("/outputs/size-limit/store", test_size_limit_on_the_store);
    return g_test_run();
}
