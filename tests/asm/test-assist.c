#include "asm/assist.h"
#include "support/support.h"

static const char source[] = "step equ 2*38\n"
                             "gap equ step+1\n"
                             "pair equ spl 1\n"
                             " equ spl 2\n"
                             "start add #step, bomb ; step\n"
                             "i for 2\n"
                             " jmz.f start, }gap\n"
                             "rof\n"
                             " pair\n"
                             "bomb dat CORESIZE-steps\n"
                             "steps equ bomb\n";

typedef struct {
    guint line;
    const char *text; /* with "|" at the spot */
    const char *expected;
} Example;

static char *join(GPtrArray *glosses, gboolean with_meanings)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < glosses->len; i++) {
        const CgGloss *gloss = glosses->pdata[i];
        g_string_append_printf(text, "%s%s", i > 0 ? " / " : "", gloss->term);
        if (with_meanings)
            g_string_append_printf(text, " %s", gloss->meaning);
    }
    g_ptr_array_unref(glosses);
    return g_string_free(text, FALSE);
}

static char *explain(const CgSpot *spot)
{
    return join(cg_explain(spot), TRUE);
}

static char *complete(const CgSpot *spot)
{
    gsize typed;
    return join(cg_complete(spot, &typed), FALSE);
}

static char *name_tunable(const CgSpot *spot)
{
    return g_strdup(cg_tunable_at(spot) ? cg_tunable_at(spot)->name : "");
}

static void check(char *(*ask)(const CgSpot *), const char *hill, const Example *examples)
{
    g_autoptr(CgAssembly) assembly = cg_assemble(source, cg_test_rules("94"));
    for (const Example *example = examples; example->text; example++) {
        g_autoptr(GString) text = g_string_new(example->text);
        g_string_replace(text, "|", "", 1);
        g_autofree char *answer = ask(&(CgSpot){assembly, cg_test_rules(hill), text->str,
                                                example->line, strcspn(example->text, "|")});
        g_assert_cmpstr(answer, ==, example->expected);
    }
}

static void test_explain(void)
{
    check(explain, "94",
          (const Example[]){
              {5, "start add #st|ep, bomb", "step EQU 2*38 = 76"},
              {5, "start add #step, bomb|", "bomb Label at offset 5"},
              {5, "start add #step, bomb ; s|tep", ""},
              {5, "start a|dd #step, bomb",
               "ADD Adds A to B / .AB A’s A-field with B’s B-field / A: #76 This very "
               "instruction, with the number as its data / B: $5 The cell that far from here"},
              {7, " jmz.f start, |}gap",
               "JMZ Jumps to A if B is zero / .F Both of B’s fields; it is zero only if both are / "
               "A: $-1 The cell that far from here / B: }77 Where that cell’s A-field points, "
               "before 1 is added to it"},
              {10, "bomb dat |CORESIZE", "CORESIZE Predefined: 8000 on this hill"},
              {8, "|rof", "ROF Ends the lines that FOR repeats"},
              {0},
          });
}

static void test_complete(void)
{
    check(complete, "94",
          (const Example[]){
              {1, "top jm|", "jmz / jmn / jmp"},
              {1, "E|", "END / EQU"},
              {1, " mov.|", "a / b / ab / ba / f / x / i"},
              {1, " MOV.a| 0, 1", "A / AB"},
              {1, " mov.i #st|", "step / start / steps"},
              {1, " mov 0, maxl|", "MAXLENGTH"},
              {1, " mov 0, bomb|", ""},
              {1, " mov 0, 1 ; st|", ""},
              {1, " l|", "ldp"},
              {0},
          });
    check(complete, "88", (const Example[]){{1, "m|", "mov"}, {1, "mov.|", ""}, {0}});
}

static void test_tunable(void)
{
    check(name_tunable, "94",
          (const Example[]){
              {1, "step equ 2*|38", "step"},
              {2, "gap equ |step+1", "step"},
              {5, "start add #step, |bomb", ""},
              {11, "|steps equ bomb", ""},
              {0},
          });
}

static void test_lines_reached(void)
{
    static const char *const expected[] = {"1 2 5 7 ", "2 7 ",   "3 9 ", "3 4 9 ",
                                           "5 ",       "6 7 8 ", "7 ",   "6 7 8 "};
    for (guint line = 1; line <= G_N_ELEMENTS(expected); line++) {
        g_autoptr(GHashTable) reached = cg_lines_reached(source, line);
        g_autoptr(GString) list = g_string_new(NULL);
        for (guint i = 0; i < 20; i++)
            if (g_hash_table_contains(reached, GUINT_TO_POINTER(i)))
                g_string_append_printf(list, "%u ", i);
        g_assert_cmpstr(list->str, ==, expected[line - 1]);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/assist/explain", test_explain);
    g_test_add_func("/assist/complete", test_complete);
    g_test_add_func("/assist/tunable", test_tunable);
    g_test_add_func("/assist/lines-reached", test_lines_reached);
    return g_test_run();
}
