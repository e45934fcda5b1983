/* Whatever is past a limit is refused, by name, within 1 GiB of memory. */
#include "support/command.h"
#include "support/support.h"

/* A sanitizer reserves terabytes of address space. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define MEMORY_CAP ""
#else
#define MEMORY_CAP "ulimit -v 1048576; "
#endif

static void assert_refused(const char *arguments, int status, const char *message)
{
    g_autofree char *script = g_strconcat(MEMORY_CAP "exec coregauge-cli ", arguments, NULL);
    g_free(cg_test_shell(script, status, message));
}

/* A source: @first, then @repeated many times, then @last. In @repeated, "$" is the number of the
 * repetition and "@" the one before it. */
static const struct {
    const char *first;
    const char *repeated;
    guint times;
    const char *last;
    const char *message;
} sources[] = {
    {"", "dat 0\n", 200000, "", "larger than the limit of 1048576 bytes"},
    {"", "for 1000\n", 4, "dat 0\nrof\nrof\nrof\nrof", "the rules allow 100 instructions"},
    {"", "for 1000\n", 4, "rof\nrof\nrof\nrof", "limit of 4000000 characters"},
    {"", "for 1000\n", 2, "org 0\nrof\nrof", "limit of 5000 lines"},
    {"", "for 1\n", 101, "", "FOR blocks are nested deeper than the limit of 100"},
    {"i for 99999\nx&i equ 1\nrof", "", 0, "", "limit of 20000 names"},
    {"e0 equ 1\n", "e$ equ e@+e@\n", 64, "dat e64", "limit of 200000 tokens"},
    {"dat e64\ne0 equ 1\n", "e$ equ e@+e@\n", 64, "", "limit of 200000 tokens"},
    {"e0 equ\n", "e$ equ e@ e@\n", 64, "dat e64 1", "limit of 4000000 characters"},
    {"e0 equ dat 0\n", "e$ equ e@\n equ e@\n", 64, "e64", "the rules allow 100 instructions"},
    {"e0 equ 1\n", "e$ equ e@\n", 200, "dat e200", "EQUs are nested deeper than the limit of 100"},
    {"aa equ bb+bb\nbb equ aa+aa\ndat aa", "", 0, "", "“aa” is defined in terms of itself"},
    {"dat aa\naa equ bb+bb\nbb equ aa+aa", "", 0, "", "“aa” is defined in terms of itself"},
    {"dat ", "(", 50000, "1", "nested deeper than the limit of 256"},
    {"dat ", "-", 50000, "1", "nested deeper than the limit of 256"},
    {"", "rof\n", 1000, "", "More than 100 errors"},
};

static void test_sources(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autoptr(GString) source = g_string_new(sources[i].first);
        for (guint n = 1; n <= sources[i].times; n++) {
            for (const char *p = sources[i].repeated; *p; p++) {
                if (*p == '$' || *p == '@')
                    g_string_append_printf(source, "%u", n - (*p == '@'));
                else
                    g_string_append_c(source, *p);
            }
        }
        g_free(cg_test_write_file("a.red", g_string_append(source, sources[i].last)->str));
        assert_refused("check a.red", 1, sources[i].message);
    }
}

static void test_what_is_no_text(void)
{
    g_free(cg_test_shell(
        "head -c 9999 \"$COREGAUGE_CLI\" >program; printf 'dat 0\\0\\ndat 1' >torn", 0, NULL));
    assert_refused("check program", 1, "program: this is a binary or damaged file");
    assert_refused("battle torn", 3, "torn: this is a binary or damaged file");
    assert_refused("check /dev/zero", 1, "larger than the limit");
    assert_refused("battle - </dev/zero", 3, "standard input: the file is larger than the limit");
    assert_refused("battle -@ program", 2, "program: this is a binary or damaged file");
    assert_refused("battle -@ - </dev/zero", 2, "larger than the limit of 65536 bytes");
}

#define SCORE "score a.red --vs a.red --threads 1 "

static void test_options(void)
{
    const char *const refusals[][2] = {
        {SCORE "--rounds 100000001", "--rounds takes a whole number from 1 to 100000000"},
        {SCORE "--rounds 18446744073709551617", "from 1 to 100000000"},
        {SCORE "--core-size 1000001", "--core-size takes a whole number from 1 to 1000000"},
        {SCORE "--cycles 100000001", "--cycles takes a whole number from 1 to 100000000"},
        {SCORE "--processes 4294967297", "--processes takes a whole number from 1 to 1000000"},
        {SCORE "--length 1001", "--length takes a whole number from 1 to 1000"},
        {SCORE "--length 50 --distance 20", "Warriors could overlap"},
        {SCORE "--core-size 199", "A core of 199 cells is too small"},
        {SCORE "--pspace-size 8001", "The P-space size must be from 1 to 8000"},
        {SCORE "--rounds 5 --exact", "either --rounds or --exact"},
        {"tune a.red --vs a.red --threads 1 --vary step=0..999999999", "the limit is 100000000"},
        {"tune a.red --vs a.red --threads 1 --vary step=1..99999999999", "within ±1000000000"},
        {"battle -r 2147483648 a.red", "-r needs a whole number from 0 to 2147483647"},
        {"battle -s 1000001 a.red", "-s needs a whole number from 1 to 1000000"},
        {"battle -c 100000001 a.red", "-c needs a whole number from 1 to 100000000"},
        {"battle -p 1000001 a.red", "-p needs a whole number from 1 to 1000000"},
        {"battle 37-", "at most 36 warriors"},
        {"battle -s 250 a.red a.red a.red", "3 × the least distance (100) does not fit"},
        {"battle -f -F 4000 a.red a.red", "exclude each other"},
        {"battle -F 99 a.red a.red", "below the least distance"},
        {"battle -P a.red", "exactly two warriors"},
    };
    g_free(cg_test_write_file("a.red", "step equ 1\njmp step\n"));
    for (guint i = 0; i < G_N_ELEMENTS(refusals); i++)
        assert_refused(refusals[i][0], 2, refusals[i][1]);
}

/* Links to one folder's files are cheap to make, and count like copies. */
static void link_copies(const char *folder, const char *source, guint count)
{
    g_autofree char *first = g_strconcat(folder, "/0", NULL);
    g_autofree char *path = cg_test_write_file(first, source);
    for (guint i = 1; i < count; i++) {
        g_autofree char *name = g_strdup_printf("%s%u", path, i);
        g_autoptr(GFile) file = g_file_new_for_path(name);
        g_assert_true(g_file_make_symbolic_link(file, "0", NULL, NULL));
    }
}

static void test_crowds(void)
{
    g_autofree char *megabyte = g_strnfill(1 << 20, ';');
    link_copies("heavy", megabyte, 2000);
    link_copies("many", "jmp 0", 10001);
    link_copies("some", "jmp 0", 1100);
    assert_refused("score many/0 --vs heavy", 1,
                   "heavy: the folder holds more than the limit of 128");
    assert_refused("rank many --threads 1", 2, "at most 10000 warriors");
    assert_refused("compare some --threads 1", 2, "at most 100 warriors");
    assert_refused("score some --vs some/0 --threads 1 --core-size 1000000", 2,
                   "the limit of 512 MB");
}

static void test_odd_folder(void)
{
    const char *const left_out[] = {
        "field/broken.red:1:1: error: MOV needs two operands",
        "field/dangling: No such file",
        "field/empty.red: error: the file holds no instructions",
        "field/loop: Too many levels of symbolic links",
        "field/picture.png: this is a binary or damaged file",
        "field/pipe: this is a pipe, a socket or a device",
        "field/zero: this is a pipe, a socket or a device",
    };
    g_free(cg_test_shell(
        "mkdir field; cd field; echo 'jmp 1' >IMP.RED; echo 'jmp 2' >'小鬼 2'; echo 'jmp 3' "
        ">c.txt\n"
        "echo 'jmp 4' >\"$(printf 'caf\\351')\"; echo 'jmp 5' >IMP.RED~\n"
        "printf '\\0\\5\\26\\7\\0\\2\\0\\0Mac OS X' >._IMP.RED\n"
        "printf ';redcode\\njmp 6\\n;redcode\\njmp 7\\n' >two.red\n"
        "echo 'mov 0' >broken.red; : >empty.red; printf '\\211PNG\\r\\n\\32\\n\\0\\0\\0\\rIHDR' "
        ">picture.png\n"
        "mkfifo pipe; ln -s /dev/zero zero; ln -s loop loop; ln -s gone dangling; ln -s . again",
        0, NULL));
    g_autoptr(json_t) result = cg_test_cli_json("score field/c.txt --vs field --rounds 2");
    g_assert_cmpfloat(cg_test_json_number(result, "opponent_count"), ==, 5);
    json_t *warnings = json_object_get(result, "warnings");
    g_assert_nonnull(strstr(json_string_value(json_object_get(warnings, "left_out_1")),
                            "A file was left out. field/broken.red:1:1"));
    g_assert_nonnull(strstr(json_string_value(json_object_get(warnings, "opponents_share_a_file")),
                            "field/two.red seems to hold a second warrior from line 3"));

    g_autofree char *csv =
        cg_test_cli("score field/c.txt --vs field --rounds 2 --csv --select left_out", 0, NULL);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(csv), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), ==, 1 + G_N_ELEMENTS(left_out));
    for (guint i = 0; i < G_N_ELEMENTS(left_out); i++)
        g_assert_nonnull(strstr(rows[1 + i], left_out[i]));
    assert_refused("check field/._IMP.RED", 1, "this is a binary or damaged file");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/limits/sources", test_sources);
    g_test_add_func("/limits/no-text", test_what_is_no_text);
    g_test_add_func("/limits/options", test_options);
    g_test_add_func("/limits/crowds", test_crowds);
    g_test_add_func("/limits/odd-folder", test_odd_folder);
    return g_test_run();
}
