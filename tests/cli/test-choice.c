/* With no --hill, the warriors under test choose the rules. */
#include "support/command.h"
#include "support/support.h"

#define IMP "mov 0, 1\n"
#define TEN_LINES "for 10\njmp 0\nrof\n"

static void write_warriors(void)
{
    static const char *const files[][2] = {
        {"bare.red", IMP},
        {"long.red", TEN_LINES},
        {"94.red", ";redcode-94\n" IMP},
        {"94nop.red", ";redcode-94nop\n" IMP},
        {"nano.red", ";redcode-nano\n" IMP},
        {"too-long.red", ";redcode-nano\n" TEN_LINES},
        {"tiny.red", ";redcode-94x\n;assert CORESIZE == 800\n" IMP},
        {"typo.red", ";redcode-nanno\n" IMP},
        {"dead.red", "dat 0, 0\n"},
        {"hill/README", "Three warriors.\n"},
        {"hill/a.red", ";redcode-94\ndat 1\n"},
        {"hill/b.red", ";redcode-nano\ndat 2\n"},
        {"hill/c.red", ";assert CORESIZE == 80\ndat 3\n"},
        {"usual/a.red", "dat 1\n"},
        {"usual/b.red", "dat 2\n"},
        {"usual/c.red", ";redcode-lp\ndat 3\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(files); i++)
        g_free(cg_test_write_file(files[i][0], files[i][1]));
}

static const char *string_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* With no @part, there must be no such sentence. */
static void assert_says(const json_t *result, const char *list, const char *id, const char *part)
{
    const char *sentence = string_at(json_object_get(result, list), id);
    if (!part || !sentence || !strstr(sentence, part))
        g_assert_cmpstr(sentence, ==, part);
}

static void test_check_follows_claims(void)
{
    static const struct {
        const char *source;
        const char *hill;
        const char *warning;
    } examples[] = {
        {";redcode-94NOP verbose\n;assert 1\n" IMP, "94nop"},
        {";redcode-94m\n;assert 1\n" IMP, "94"},
        {";redcode-94lp\n;assert CORESIZE == 8000\n" IMP, "lp"},
        {";redcode-b\n;assert 1\n" IMP, "88"},
        {";redcode-b\n;assert 1\nmov.i #0, 1", "94"},
        {";redcode-mp\n;assert PSPACESIZE == 1\n" IMP, "mp"},
        {";redcode-x\n;assert CORESIZE == 55440\n" IMP, "94x"},
        {";assert CORESIZE == 8192\n" IMP, "94t"},
        {";assert WRITELIMIT == 4000\n" IMP, "94f"},
        {";assert MAXPROCESSES == 8\n" IMP, "lp"},
        {"size equ CORESIZE\n" IMP "; assert size == 80\n", "nano", "despite the blank"},
        {"for 0\n;assert CORESIZE == 80\nrof\n;assert 1\n" IMP, "94"},
        {";assert CORESIZE == 80\n;redcode-tiny\n" IMP, "tiny", "add “;assert CORESIZE == 800”"},
        {";redcode-tinylp\n" IMP, "tinylp", "add “;assert CORESIZE == 800 && MAXPROCESSES == 8”"},
        {";redcode-94x\n;assert CORESIZE == 800\n" IMP, "tiny", "The tag says 94x, but an assert"},
        {";redcode-lp\n;assert CORESIZE == 800\n" IMP, "tinylp", "The tag says lp"},
        {";redcode-88\n;assert CORESIZE == 8192\n" IMP, "icws", "The tag says 88"},
        {"\n;redcode-tniy\n;assert 1\n" IMP, "94",
         "2:1: warning: The tag “tniy” names no hill, so "
         "the rules are 94: is “tiny” meant?"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_test_message("Example %u", i);
        g_free(cg_test_write_file("a.red", examples[i].source));
        g_autofree char *text = cg_test_cli("check --json a.red", 0, examples[i].warning);
        g_autoptr(json_t) json = cg_test_json(text);
        const json_t *warrior = json_array_get(json_object_get(json, "warriors"), 0);
        g_assert_cmpstr(string_at(warrior, "hill"), ==, examples[i].hill);
        if (!examples[i].warning)
            g_assert_cmpfloat(cg_test_json_number(warrior, "warnings"), ==, 0);
    }
}

static void test_check_keeps_what_is_set(void)
{
    write_warriors();
    g_free(cg_test_cli("check --hill 94 tiny.red", 1, "CORESIZE is 8000 here. The hill “tiny”"));
    g_free(cg_test_write_file("a.red", ";assert CORESIZE == 800 && MAXLENGTH == 100\n" IMP));
    g_free(cg_test_cli("check --core-size 800 a.red", 0, NULL));
    g_free(cg_test_cli("check too-long.red", 1, "allow 5 instructions"));
    g_free(cg_test_cli("battle -b tiny.red", 3, "CORESIZE is 8000 here"));
}

static void test_measurements(void)
{
    static const struct {
        const char *warriors;
        const char *hill;
        const char *reason;
        const char *warning;
    } examples[] = {
        {"bare.red", "94", "Rules: 94, the default, since no tag"},
        {"nano.red", "nano", "Rules: nano, as the tag of nano.red says."},
        {"tiny.red", "tiny", "the assertion of tiny.red"},
        {"94nop.red 94.red", "94", "the tag 94nop of 94nop.red"},
        {"typo.red", "94", "the default", "“nanno” of typo.red names no hill. Is “nano” meant?"},
        {"bare.red --vs nano.red", "94", "the default"},
        {"bare.red nano.red", "nano", "the tag of nano.red"},
        {"long.red nano.red", "94", "disagree", "nano.red is written for the hill nano, but long"},
        {"94.red nano.red", "94", "disagree", "94.red is written for the hill 94, but nano.red"},
        {"94.red nano.red --hill 94", "94", "as set"},
        {"hill", "nano", "2 of the 3 warriors in hill."},
        {"bare.red hill/", "nano", "2 of the 3 warriors in hill."},
        {"usual", "94", "2 of the 3 warriors in usual."},
        {"nano.red --cycles 80000", "94", "as set for this measurement; nano.red is written for"},
        {"nano.red --cycles 10", "custom", "Rules: custom, as set"},
        {"nano.red --pmars 0.9.2", "nano", "the tag"},
        {"nano.red --hill 94lp", "lp", "as set"},
    };
    write_warriors();
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_test_message("score %s", examples[i].warriors);
        g_autofree char *command =
            g_strconcat("score --no-cache --rounds 1 --vs dead.red ", examples[i].warriors, NULL);
        g_autoptr(json_t) result = cg_test_cli_json(command);
        g_assert_cmpstr(string_at(result, "hill"), ==, examples[i].hill);
        g_assert_cmpstr(string_at(result, "pmars"), ==,
                        strstr(command, "0.9.2") ? "0.9.2" : "0.9.5");
        assert_says(result, "notes", "hill", examples[i].reason);
        assert_says(result, "warnings", "hill", examples[i].warning);
    }
}

static void test_rounds_follow_the_choice(void)
{
    write_warriors();
    g_autoptr(json_t) chosen = cg_test_cli_json("duel nano.red dead.red --exact --seed 1");
    g_assert_cmpfloat(cg_test_json_number(chosen, "rounds"), ==, 2 * (80 - 2 * 5 + 1));
    g_autoptr(json_t) named =
        cg_test_cli_json("duel nano.red dead.red --exact --seed 1 --hill nano");
    cg_test_same_json(chosen, named);

    g_autoptr(json_t) warned = cg_test_cli_json("duel typo.red dead.red --rounds 2");
    g_autoptr(json_t) again = cg_test_cli_json("history 3 --rerun");
    cg_test_same_json(warned, again);

    g_autofree char *text = cg_test_cli("duel --hill 94f bare.red dead.red", 0, NULL);
    g_assert_nonnull(strstr(text, "Rules: 94f"));
}

static void test_refusals_say_why(void)
{
    write_warriors();
    g_free(cg_test_cli("score too-long.red --vs dead.red", 1, "as the tag of too-long.red says"));
    g_free(cg_test_cli("duel nano.red tiny.red", 1, "hill nano, but tiny.red for tiny"));
    g_free(cg_test_cli("score nano.red --hill nano --cycles 99", 1,
                       "No bundled field fits these rules (custom). Name "
                       "opponents with --vs"));
    g_autoptr(json_t) tiny = cg_test_cli_json("score tiny.red --rounds 1 --hill tinylp");
    assert_says(tiny, "warnings", "bundled_field", "--vs");
    g_autofree char *own = cg_test_cli("score nano.red --rounds 1 --json", 0, NULL);
    g_assert_nonnull(strstr(own, "warriors/fields/nano/"));
    g_assert_null(strstr(own, "--vs"));
    g_autoptr(json_t) usual = cg_test_cli_json("score dead.red --rounds 1");
    assert_says(usual, "warnings", "bundled_field", NULL);
}

/* Scripts rely on the figures of the standard hills' field. */
static void test_default_fields(void)
{
    static const char *const fields[][2] = {
        {"94", "warriors/field/"}, {"94nop", "warriors/field/"}, {"88", "warriors/fields/88/"}};
    g_free(cg_test_write_file("idle.red", "jmp 0\n"));
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        g_autofree char *command =
            g_strconcat("score idle.red --rounds 1 --json --hill ", fields[i][0], NULL);
        g_autofree char *output = cg_test_cli(command, 0, NULL);
        g_assert_nonnull(strstr(output, fields[i][1]));
        g_assert_null(strstr(output, "--vs"));
    }
}

static void test_dropped_lines_are_repeated(void)
{
    write_warriors();
    g_free(cg_test_write_file("a.red", "top jmp q\n djz top, 1\ntop dat 1\ndat 2\nfor 0\ndat 3"));
    g_autoptr(json_t) own = cg_test_cli_json("score a.red --vs dead.red --rounds 1");
    assert_says(
        own, "warnings", "dropped",
        "a.red:2: “djz” is not an opcode, so this whole line is dropped. a.red:3: The label");
    assert_says(own, "warnings", "dropped", "a.red:5: This FOR has no ROF");
    g_autoptr(json_t) other = cg_test_cli_json("score dead.red --vs a.red --rounds 1");
    assert_says(other, "warnings", "dropped", NULL);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/choice/check-follows-claims", test_check_follows_claims);
    g_test_add_func("/choice/check-keeps-what-is-set", test_check_keeps_what_is_set);
    g_test_add_func("/choice/measurements", test_measurements);
    g_test_add_func("/choice/rounds-follow-the-choice", test_rounds_follow_the_choice);
    g_test_add_func("/choice/refusals-say-why", test_refusals_say_why);
    g_test_add_func("/choice/default-fields", test_default_fields);
    g_test_add_func("/choice/dropped-lines-are-repeated", test_dropped_lines_are_repeated);
    return g_test_run();
}
