/* A message names the cause of a fault, and not what the assembler stumbled over. */
#include "asm/assembler.h"
#include "support/support.h"

typedef struct {
    const char *source;
    const char *messages; /* a pattern for all of them, each ending in "|" */
    const char *hill;
} Example;

#define HEXADECIMAL(place, written, value)                                                         \
    place ": error: “" written "” looks hexadecimal, but Redcode has no hexadecimal numbers: "   \
          "write " value "|"
#define NO_OPCODE(place, word) place ": warning: “" word "” is not an opcode, so *|"
#define X64 "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
#define X255 X64 X64 X64 "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"

static const Example documents[] = {
    {"{\\rtf1\\ansi\n{\\fonttbl\\f0 Helvetica;}\n\\f0 ;redcode\\\nmov 0, 1\\\nend}",
     "1:1: error: This file is rich text (RTF): save it as plain text|"},
    {"{\\rtf1\\ansi\n;redcode\\par\nmov 0, 1\\par\n}", "1:1: error: This file is rich text*|"},
    {"<!DOCTYPE html>\n<p>mov 0, 1</p>\n", "1:1: error: This file is a web page*|"},
    {"<html><pre>\n;redcode\nmov 0, 1\nend\n</pre>", ""},
    {"%PDF-1.4\n1 0 obj\n", "1:1: error: This file is a PDF*|"},
    {NULL},
};

static const Example pasted[] = {
    {"Program \"A, b\" (length 1) by \"C\"\n\n ORG START\nSTART MOV.I $ 0, $ 1",
     "1:1: error: This is the header of a pMARS listing: delete the line|"},
    {"mov 0, 1\nImp by Me scores 12\nResults: 1 2 3",
     "2:1: error: This is a score*|3:1: error: This is a score*|"},
    {"```redcode\nmov 0, 1\n```", "1:1: error: *Markdown fence: delete*|3:1: error: *Markdown*|"},
    {"~~~\n;redcode\nmov 0, 1\n~~~", "4:1: error: This is a Markdown fence*|"},
    {"> ;name A\n> > mov 0, 1", "1:1: error: This line is quoted*|2:1: error: *quoted*|"},
    {"mov &lt;1, &gt;2", "1:5: error: This is how HTML writes a character*|"},
    {"\033[1;32mmov\033[0m 0, 1", "1:1: error: This is a terminal’s colour code*|"},
    {"mov 0, 1<br>", "1:9: error: This is an HTML tag*|"},
    {"<<<<<<< HEAD\ndat 1", "1:1: error: This marks a merge conflict*|"},
    {"00000 MOV.I $0, $1", "1:1: error: Redcode has no line numbers*|"},
    {"mov 0, 1 // the imp", "1:10: error: In Redcode, a comment begins with “;”|"},
    {"mov 0, 1 # the imp", "1:10: error: In Redcode, a comment*|"},
    {"# imp\nmov 0, 1", "1:1: error: In Redcode, a comment*|"},
    {"mov # away, 1 ; a // b &lt;", "1:7: error: “away” is not defined|"},
    {NULL},
};

static const Example numbers[] = {
    {"add #$0FF, 2", HEXADECIMAL("1:6", "$0FF", "255")},
    {"add #$10, 2", HEXADECIMAL("1:6", "$10", "16")},
    {"dat $FF", HEXADECIMAL("1:5", "$FF", "255")},
    {"dat $1a", HEXADECIMAL("1:5", "$1a", "26")},
    {"dat 0x10, 0XfF", HEXADECIMAL("1:5", "0x10", "16") HEXADECIMAL("1:11", "0XfF", "255")},
    {"dat 10h", HEXADECIMAL("1:5", "10h", "16")},
    {"step equ 0FFh\ndat step", HEXADECIMAL("1:10", "0FFh", "255")},
    {"for 0x2\ndat 0\nrof", HEXADECIMAL("1:5", "0x2", "2")},
    {"dat 0b101", "1:5: error: “0b101” looks binary*write 5|"},
    {"jmp $face", "1:6: error: “face” is not defined|"},
    {"FF dat $FF, away", "1:13: error: “away” is not defined|"},
    {NULL},
};

static const Example opcodes[] = {
    {"top dat 1\n djz top, 1\n jmg top, 2\nnext dat 2",
     NO_OPCODE("2:2", "djz") NO_OPCODE("3:2", "jmg")},
    {"top dat 1\n djz top, 1\ndat 2\nagain djz top, 2\ndat 3",
     NO_OPCODE("2:2", "djz") NO_OPCODE("4:7", "djz")},
    {"top dat 1\n jnp top", NO_OPCODE("2:2", "jnp")},
    {"dat 1\n jnp away\ndat 2", NO_OPCODE("2:2", "jnp")},
    {"i for 1\n djz i, 1\nrof\ndat 1", NO_OPCODE("2:2", "djz")},
    {"step equ 4\n adx step, 1", "2:2: error: “adx” is not an opcode|"},
    {" adx CORESIZE, 1", "1:2: error: “adx” is not an opcode|"},
    {"top dat 1\nnew top dat 2\ndat 3", "2:5: warning: The label “top” is already defined*|"},
    {"top start\n dat 1", ""},
    {NULL},
};

static const Example assertions[] = {
    {";assert CORESIZE == 800\ndat 1",
     "1:9: error: The assertion fails: CORESIZE is 8000 here. The hill “tiny” fits this warrior|"},
    {"half equ CORESIZE/2\n;assert half == 400 && MAXPROCESSES == 8\ndat 1",
     "2:9: error: *CORESIZE is 80, MAXPROCESSES is 80 here. The hill “tinylp” fits*|", "nano"},
    {";assert CORESIZE == 801\ndat 1", "1:9: error: The assertion fails: CORESIZE is 8000 here|"},
    {"step equ 5\n;assert step % 4 == 0\ndat 1", "2:9: error: The assertion fails|"},
    {NULL},
};

/* The two readings are 4004 and -3996. */
static const Example readings[] = {
    {"dat #0, #10-2*3-4000", ""},
    {"dat #0, #10-2*3-4000", "1:10: warning: pMARS*|", "94x"},
    {"pin 10-2*3-4000\ndat 1", "1:5: warning: pMARS*|"},
    {";assert 10-2*3-1\ndat 1", ""},
    {NULL},
};

static const Example long_lines[] = {
    {"dat 1\nend\n" X255, ""},
    {"dat 1\nend\n" X255 "x", "3:1: warning: pMARS 0.9.5 hangs*|"},
    {X255 "x\n;redcode\ndat 1", "1:1: warning: pMARS 0.9.5 hangs*|"},
    {"dat 1\n;" X255, "2:256: warning: pMARS breaks*0.9.5 hangs|"},
    {";redcode\ndat 1\n;redcode\n" X255 "x", ""},
    {NULL},
};

static guint count_messages(const char *text)
{
    guint n = 0;
    for (; *text; text++)
        n += *text == '|';
    return n;
}

static void test_examples(gconstpointer examples)
{
    for (const Example *e = examples; e->source; e++) {
        g_autoptr(CgAssembly) got = cg_assemble(e->source, cg_test_rules(e->hill ? e->hill : "94"));
        g_autoptr(GString) messages = g_string_new(NULL);
        for (guint i = 0; i < got->diagnostics->len; i++) {
            g_autofree char *text = cg_diagnostic_format(got->diagnostics->pdata[i], "");
            g_string_append_printf(messages, "%s|", text + 1);
        }
        if (!g_pattern_match_simple(e->messages, messages->str) ||
            got->diagnostics->len != count_messages(e->messages))
            g_test_fail_printf("“%s” gives “%s”", e->source, messages->str);
        g_assert_true((got->warrior == NULL) == (strstr(messages->str, ": error: ") != NULL));
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_data_func("/causes/other-documents", documents, test_examples);
    g_test_add_data_func("/causes/pasted-text", pasted, test_examples);
    g_test_add_data_func("/causes/other-bases", numbers, test_examples);
    g_test_add_data_func("/causes/unknown-opcodes", opcodes, test_examples);
    g_test_add_data_func("/causes/failed-assertions", assertions, test_examples);
    g_test_add_data_func("/causes/readings-that-come-to-the-same", readings, test_examples);
    g_test_add_data_func("/causes/long-lines", long_lines, test_examples);
    return g_test_run();
}
