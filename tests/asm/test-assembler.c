#include "asm/assembler.h"
#include "support/support.h"

typedef struct {
    const char *source;
    const char *code;       /* NULL if it is refused */
    const char *diagnostic; /* how the first one begins; NULL if there is none */
    const char *hill;
    gboolean old; /* read as pMARS 0.9.2 does */
} Example;

static const Example examples[] = {
    {"top add #4, end_\nend_ jmp top", "ADD.AB #4, $1|JMP.B $-1, $0|"},
    {"i for 2\nx&i mov.i i, x01\nrof", "MOV.I $1, $0|MOV.I $2, $-1|"},
    {"two equ dat 1\n equ nop CURLINE\ntwo", "DAT.F #0, $1|NOP.F $1, $0|"},
    {"dat sum*2\nsum equ 1+2", "DAT.F #0, $5|"},
    {"From: me\n;redcode\ndat 1\n;redcode\ndat 2", "DAT.F #0, $1|", "4:1: warning: A second"},
    {"for 65535\nrof\ndat 9223372036854775807 \\", "DAT.F #0, $-193|"},
    {"dat 10-2*3-1", "DAT.F #0, $3|",
     "1:5: warning: pMARS 0.9.5 reads this expression as 3, and 0.9.2 as 5"},
    {"dat 10-2*3-1", "DAT.F #0, $5|",
     "1:5: warning: pMARS 0.9.2 reads this expression as 5, and 0.9.5 as 3", .old = TRUE},
    {"seq.b <0, #1", "SEQ.B <0, #1|", "1:1: warning: The A operand changes this very instruction"},
    {"mov.b <0, #1", "MOV.B <0, #1|"},
    {";assert VERSION > 80\ndat 1", "DAT.F #0, $1|"},
    {"dat 1\ndat VERSION", "DAT.F #0, $1|DAT.F #0, $95|",
     "2:1: warning: pMARS 0.9.5 reads this line as “DAT.F #0, $95”, and 0.9.2 as “DAT.F #0, $92”"},
    {"for VERSION > 92\ndat 1\nrof\ndat 1", "DAT.F #0, $1|DAT.F #0, $1|",
     "4:1: warning: The warrior’s length is 2 in pMARS 0.9.5, and 1 in 0.9.2"},
    {"dat WRITELIMIT/2", "DAT.F #0, $4000|", "1:1: warning: pMARS 0.9.2 refuses this line"},
    {"READLIMIT equ 4\ndat READLIMIT", "DAT.F #0, $4|",
     "1:1: warning: pMARS 0.9.5 refuses this line", .old = TRUE},
    {"dat 1+2*3==7", "DAT.F #0, $1|", "1:5: warning: pMARS refuses"},
    {"aa dat 1\naa dat 2", "DAT.F #0, $1|", "2:1: warning: The label"},
    {"jmp q", "JMP.B $0, $0|", "1:5: warning: “q”"},
    {"Q jmp q", "JMP.B $0, $0|",
     "1:7: warning: “q” is read as a register, which holds 0, and not as “Q”"},
    {"top jmp Top", NULL, "1:9: error: “Top” is not defined, but “top” is"},
    {"gap equ 2\nfor Gap\nrof", NULL, "2:5: error: “Gap” is not defined, but “gap” is"},
    {"gap equ 2\n;assert GAP\ndat 1", "DAT.F #0, $1|",
     "2:9: warning: This assertion is ignored: “GAP” is not defined, but “gap” is"},
    {"dat 1 2", "DAT.F #0, $12|", "1:5: warning: 1 and 2"},
    {"dat#9", "DAT.F #0, #9|", "1:1: warning: pMARS may"},
    {"dat 1 ;é\\\ndat 2", "DAT.F #0, $1|", "1:9: warning: This comment", .old = TRUE},
    {"dat 1 ;é\\\ndat 2", "DAT.F #0, $1|DAT.F #0, $2|", "1:9: warning: This comment"},
    {"dat 1 ;\\\n;\ndat 1, \\\n2", "DAT.F #0, $1|DAT.F $1, $2|"},
    {"dat 1\nfor 0\nup for it\nrof\ndat 2", "DAT.F #0, $1|", "3:4: warning: This “for”"},
    {"", "", "1:1: warning: The warrior has no instructions"},
    {"org 5\ndat 1", "DAT.F #0, $1|", "1:1: warning: The start lies outside"},
    {"dat 1\nend\n-- \nMe", "DAT.F #0, $1|"},
    {"dat 1\n-- \nMe, and my imp:\nmov 0, 1", "DAT.F #0, $1|",
     "2:1: warning: pMARS reads this sig"},
    {"dat 1\n--\nmov 0, 1", NULL, "2:1: error: A line must begin"},
    {"From: dat 1\nSubject: jmp From", "DAT.F #0, $1|JMP.B $-1, $0|"},
    {"Subject: the end\n\ndat 1", "DAT.F #0, $1|", "1:1: warning: pMARS reads this mail"},
    {"From: a@b\ntop: jmp top", "JMP.B $0, $0|", "1:1: warning: pMARS reads this mail"},
    {"dat 1 ;\u00a0–", "DAT.F #0, $1|"},
    {"\u200bdat\u20031,\u202f2\ufeff", "DAT.F $1, $2|", "1:1: warning: pMARS refuses non-br"},
    {"jmp –1", NULL, "1:5: error: “–” is a typographic dash"},
    {"jmp back\nback equ −1", NULL, "2:10: error: “−” is a typographic dash"},
    {"for 3—1\ndat 1\nrof", NULL, "1:6: error: “—” is a typographic dash"},
    {"größe dat 1", NULL, "1:3: error: “ö” (U+00F6) can stand only in a comment"},
    {"dat 1\033", NULL, "1:6: error: The invisible character U+001B"},
    {";name A\ndat 1\nend\n;name B\ndat 2", "DAT.F #0, $1|", "4:1: warning: A second warrior"},
    {";name A\n;name B\ndat 2", "DAT.F #0, $2|"},
    {";redcode\ndat 1\n;redcode\nGoodbye!", "DAT.F #0, $1|"},
    {"bad equ 1/0\ndat bad", NULL, "1:10: error: Division by zero (in the EQU as used on line 2)"},
    {"top mvo 0, 1\njmp top", NULL, "1:5: error: “mvo” is not an opcode"},
    {"aa equ aa+1\ndat aa", NULL, "1:8: error: “aa” is defined in terms"},
    {"CORESIZE equ 8", NULL, "1:1: error: CORESIZE is predefined"},
    {"for 65537\ndat 1\nrof", NULL, "2:1: error: The warrior is too long"},
    {"for 99999999999\nrof", NULL, "2:1: error: FOR and EQU expand"},
    {"for 9999\norg 0\nrof", NULL, "2:1: error: The source expands"},
    {";assert CORESIZE==8000\ndat 1", NULL, "1:9: error: The assertion", "nano"},
    {"ldp 0, 1", NULL, "1:1: error: This hill has no P-space", "94nop"},
    {"mov 0, >1", NULL, "1:8: error: ICWS’88 has no mode", "88"},
};

static void test_examples(void)
{
    for (const Example *e = examples; e < examples + G_N_ELEMENTS(examples); e++) {
        g_test_message("Example %d", (int)(e - examples));
        CgRules rules = *cg_test_rules(e->hill ? e->hill : "94");
        rules.pmars = e->old ? CG_PMARS_0_9_2 : CG_PMARS_0_9_5;
        g_autoptr(CgAssembly) got = cg_assemble(e->source, &rules);
        g_autoptr(GString) code = g_string_new(NULL);
        for (guint i = 0; got->warrior && i < got->warrior->length; i++) {
            g_autofree char *text = cg_instruction_to_string(&got->warrior->code[i], 8000);
            g_string_append_printf(code, "%s|", text);
        }
        g_assert_cmpstr(got->warrior ? code->str : NULL, ==, e->code);
        g_assert_cmpuint(got->diagnostics->len, ==, e->diagnostic != NULL);
        if (e->diagnostic) {
            g_autofree char *text = cg_diagnostic_format(got->diagnostics->pdata[0], "");
            g_autofree char *start = g_strndup(text + 1, strlen(e->diagnostic));
            g_assert_cmpstr(start, ==, e->diagnostic);
        }
    }
}

static void test_all_errors_and_symbols(void)
{
    g_autoptr(CgAssembly) got =
        cg_assemble("step equ 2 * 3 ;x\nmov 1\njmp away\nrof", cg_test_rules("94"));
    g_assert_cmpuint(got->diagnostics->len, ==, 3);
    const CgSymbol *step = got->symbols->pdata[0];
    g_assert_cmpstr(step->text, ==, "2 * 3");
    g_assert_cmpint(step->value, ==, 6);
}

static void assert_points_into(const GPtrArray *diagnostics, const char *source)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    for (guint i = 0; i < diagnostics->len; i++) {
        const CgDiagnostic *diagnostic = diagnostics->pdata[i];
        g_assert_cmpuint(diagnostic->line - 1, <, MAX(g_strv_length(lines), 1));
        g_assert_cmpstr(diagnostic->message, !=, "");
    }
}

static void assert_reads_back(const CgWarrior *warrior, const CgRules *rules)
{
    g_autoptr(GString) listing = g_string_new(NULL);
    for (guint32 i = 0; i < warrior->length; i++) {
        g_autofree char *line = cg_instruction_to_string(&warrior->code[i], rules->core_size);
        g_string_append_printf(listing, "%s\n", line);
    }
    g_autoptr(CgAssembly) again = cg_assemble(listing->str, rules);
    g_assert_cmpmem(again->warrior->code, again->warrior->length * sizeof *warrior->code,
                    warrior->code, warrior->length * sizeof *warrior->code);
}

static void test_word_salad(void)
{
    g_auto(GStrv) words = g_strsplit(
        "\n|\n|\n| | |for |rof| equ |dat |mov|end|aa|bb|i|&|2|,|.|(|)|-|=|#|:|\\|é|;assert ", "|",
        -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_warriors = 0;
    for (guint n = 0; n < 20000; n++) {
        /* Left to chance, hardly any would hold an instruction. */
        g_autoptr(GString) source = g_string_new(n % 3 == 0 ? "aa jmp 2" : "");
        for (guint i = 0; i < n % 40; i++)
            g_string_append(source, words[g_rand_int(random) % g_strv_length(words)]);
        g_autoptr(CgAssembly) got = cg_assemble(source->str, cg_test_rules("94"));
        g_assert_true((got->warrior == NULL) == (cg_assembly_first_error(got) != NULL));
        assert_points_into(got->diagnostics, source->str);
        if (got->warrior && got->warrior->length > 0) {
            assert_reads_back(got->warrior, cg_test_rules("94"));
            n_warriors++;
        }
    }
    g_assert_cmpuint(n_warriors, >, 200);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/assembler/examples", test_examples);
    g_test_add_func("/assembler/all-errors-and-symbols", test_all_errors_and_symbols);
    g_test_add_func("/assembler/word-salad", test_word_salad);
    return g_test_run();
}
