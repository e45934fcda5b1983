#include "cli/battle-options.h"

#include "asm/expression.h"
#include "asm/source-file.h"
#include "base/error.h"
#include "redcode/case.h"
#include "redcode/rule-fields.h"

#include <errno.h>
#include <glib/gi18n.h>

#define DEFAULT_FORMULA "(W*W-1)/S"
#define ROUNDS_NOT_GIVEN G_MAXUINT32

typedef struct {
    CgBattleOptions *options;
    FILE *input;
    gboolean given[CG_N_RULES];
    gboolean icws88;
    gboolean ignored;
    char *formula;
    char *pmars;
    guint n_option_files;
} Parser;

static gboolean parse_words(Parser *parser, const char *const *words, GError **error);

/* Reads one word: up to a blank, or between double quotes. A word that begins with a semicolon
 * takes the rest of its line. FALSE at the end of the file, or once @budget is used up. */
static gboolean read_word(FILE *file, GString *word, gsize *budget)
{
    g_string_truncate(word, 0);
    for (int c; *budget > 0 && (c = getc(file)) != EOF;) {
        --*budget;
        char first = word->str[0];
        gboolean ends = first == '"' ? c == '"' : first == ';' ? c == '\n' : g_ascii_isspace(c);
        if (ends && word->len > 0)
            break;
        if (!ends)
            g_string_append_c(word, (char)c);
    }
    return word->len > 0;
}

static GStrv read_words(FILE *file, const char *name, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GString) word = g_string_new(NULL);
    gsize budget = CG_MAX_OPTION_FILE_SIZE + 1;
    while (read_word(file, word, &budget) && !g_str_equal(word->str, "$")) {
        if (word->str[0] != ';')
            g_strv_builder_add(words, word->str + (word->str[0] == '"'));
    }
    if (ferror(file))
        cg_fail(error, CG_ERROR_USAGE, "%s: %s", name, g_strerror(errno));
    else if (budget == 0)
        cg_fail(error, CG_ERROR_USAGE,
                _("%s: the option file is larger than the limit of %d bytes"), name,
                CG_MAX_OPTION_FILE_SIZE);
    else
        return g_strv_builder_end(words);
    return NULL;
}

/* It comes from the same editors as a warrior, and so in the same forms. */
static GStrv read_option_file(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = cg_source_read(path, NULL, &cause);
    FILE *stream = text ? fmemopen(text, strlen(text), "r") : NULL;
    if (!stream) {
        cg_fail(error, CG_ERROR_USAGE, "%s", cause ? cause->message : g_strerror(errno));
        return NULL;
    }
    GStrv words = read_words(stream, path, error);
    (void)fclose(stream);
    return words;
}

static gboolean include_file(Parser *parser, const char *path, GError **error)
{
    if (++parser->n_option_files > CG_MAX_OPTION_FILES)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("More than %d option files: does one include itself?"),
                       CG_MAX_OPTION_FILES);
    /* Warriors may follow the options on standard input, so that is read no further than "$". */
    g_auto(GStrv) words = g_str_equal(path, "-") ? read_words(parser->input, path, error)
                                                 : read_option_file(path, error);
    if (!words)
        return FALSE;
    if (parse_words(parser, (const char *const *)words, error))
        return TRUE;
    if (parser->n_option_files <= CG_MAX_OPTION_FILES)
        g_prefix_error(error, "%s: ", path);
    return FALSE;
}

/* NULL unless -@letter is a switch. */
static gboolean *find_switch(Parser *parser, char letter)
{
    CgBattleOptions *options = parser->options;
    const struct {
        char letter;
        gboolean *value;
    } switches[] = {
        {'b', &options->brief},        {'k', &options->koth},    {'o', &options->sort},
        {'f', &options->fixed_series}, {'P', &options->permute}, {'8', &parser->icws88},
        {'e', &parser->ignored},       {'V', &parser->ignored},  {'A', &options->load_file},
    };
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
        if (switches[i].letter == letter)
            return switches[i].value;
    return NULL;
}

/* The index of the rule that -@letter sets, or CG_N_RULES. */
static guint find_rule(char letter)
{
    guint index = 0;
    while (index < CG_N_RULES && cg_rule_at(index)->letter != letter)
        index++;
    return index;
}

static gboolean set_number(char letter, const char *text, guint32 low, guint32 high, guint32 *place,
                           GError **error)
{
    guint64 number;
    if (!g_ascii_string_to_unsigned(text, 10, low, high, &number, NULL))
        return cg_fail(error, CG_ERROR_USAGE, _("-%c needs a whole number from %u to %u, not “%s”"),
                       letter, low, high, text);
    *place = (guint32)number;
    return TRUE;
}

static void set_text(char **place, const char *text)
{
    g_free(*place);
    *place = g_strdup(text);
}

static gboolean set_position(CgBattleOptions *options, const char *text, GError **error)
{
    gboolean is_number = text[strspn(text, G_CSET_DIGITS)] == '\0';
    set_text(&options->seed_text, is_number ? NULL : text);
    options->position = 0;
    return !is_number || set_number('F', text, 0, G_MAXINT32, &options->position, error);
}

static gboolean set_option(Parser *parser, char letter, const char *text, GError **error)
{
    CgBattleOptions *options = parser->options;
    guint index = find_rule(letter);
    if (index < CG_N_RULES) {
        const CgRuleField *rule = cg_rule_at(index);
        parser->given[index] = TRUE;
        return set_number(letter, text, rule->least, rule->most,
                          G_STRUCT_MEMBER_P(&options->rules, rule->offset), error);
    }
    if (letter == 'r')
        return set_number(letter, text, 0, G_MAXINT32, &options->rounds, error);
    if (letter == 'F')
        return set_position(options, text, error);
    if (letter == 'Q')
        return g_ascii_string_to_signed(text, 10, -1, G_MAXINT32, &options->query, NULL) ||
               cg_fail(error, CG_ERROR_USAGE, _("-Q needs a whole number, not “%s”"), text);
    if (letter == '@')
        return include_file(parser, text, error);
    set_text(&parser->formula, text);
    return TRUE;
}

/* Reads a word such as "-bkr", whose last letter may take the next word as its value. */
static gboolean parse_letters(Parser *parser, const char *const **words, GError **error)
{
    const char *word = **words;
    for (const char *letter = word + 1; *letter != '\0'; letter++) {
        gboolean *value = find_switch(parser, *letter);
        if (value) {
            *value = !*value;
            continue;
        }
        if (!strchr("rFQ=@", *letter) && find_rule(*letter) == CG_N_RULES)
            return cg_fail(error, CG_ERROR_USAGE, _("Unknown option “%s”: --help lists them"),
                           word);
        if (letter[1] != '\0' || !(*words)[1])
            return cg_fail(error, CG_ERROR_USAGE, _("-%c needs a value, after a blank"), *letter);
        return set_option(parser, *letter, *++*words, error);
    }
    return TRUE;
}

/* "-" is one warrior on standard input, and "3-" is three. */
static gboolean add_warriors(CgBattleOptions *options, const char *word, GError **error)
{
    gsize n_digits = strspn(word, G_CSET_DIGITS);
    gboolean is_input = g_str_equal(word + n_digits, "-");
    guint64 count = is_input && n_digits > 0 ? g_ascii_strtoull(word, NULL, 10) : 1;
    if (count == 0 || *word == '\0')
        return cg_fail(error, CG_ERROR_USAGE, _("“%s” names no warrior"), word);
    if (count > CG_MAX_WARRIORS - options->n_warriors)
        return cg_fail(error, CG_ERROR_USAGE, _("A battle holds at most %d warriors"),
                       CG_MAX_WARRIORS);
    while (count-- > 0)
        options->files[options->n_warriors++] = is_input ? NULL : g_strdup(word);
    return TRUE;
}

static gboolean parse_words(Parser *parser, const char *const *words, GError **error)
{
    for (; *words && !g_str_equal(*words, "$") && !parser->options->help; words++) {
        const char *word = *words;
        if (g_str_equal(word, "--help") || g_str_equal(word, "-h"))
            parser->options->help = TRUE;
        else if (g_str_has_prefix(word, "--pmars="))
            set_text(&parser->pmars, strchr(word, '=') + 1);
        else if (g_str_equal(word, "--pmars"))
            set_text(&parser->pmars, words[1] ? *++words : "");
        else if (word[0] == '-' && word[1] != '\0' ? !parse_letters(parser, &words, error)
                                                   : !add_warriors(parser->options, word, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean evaluate_formula(CgBattleOptions *options, const char *formula, GError **error)
{
    CgRegisters registers = {0};
    cg_registers_set(&registers, 'W', options->n_warriors);
    for (guint survivors = 1; survivors <= options->n_warriors; survivors++) {
        cg_registers_set(&registers, 'S', survivors);
        CgEvaluation result = cg_expression_evaluate(formula, options->rules.pmars, &registers);
        if (result.fault != CG_EXPRESSION_OK)
            return cg_fail(error, CG_ERROR_USAGE, _("The score formula “%s” is wrong: %s"), formula,
                           cg_expression_fault_message(result.fault));
        /* Times the rounds, a score then fits in 64 bits. */
        if (result.value < G_MININT32 || result.value > G_MAXINT32)
            return cg_fail(error, CG_ERROR_USAGE,
                           _("The score formula “%s” gives more points than fit in 32 bits"),
                           formula);
        options->points[survivors - 1] = result.value;
    }
    return TRUE;
}

static gboolean complete(Parser *parser, GError **error)
{
    CgBattleOptions *options = parser->options;
    CgRules *rules = &options->rules;
    rules->dialect = parser->icws88 ? CG_DIALECT_88 : CG_DIALECT_94;
    cg_rules_derive(rules, parser->given);

    if (!cg_pmars_choose(parser->pmars, &rules->pmars, error))
        return FALSE;
    if (options->n_warriors == 0 && options->query >= 0) {
        options->rounds = 0;
        return TRUE;
    }
    if (options->n_warriors == 0)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("Name at least one warrior file: --help lists the options"));
    if (!cg_rules_validate(rules, options->n_warriors, error))
        return FALSE;
    if (options->fixed_series && (options->position != 0 || options->seed_text))
        return cg_fail(error, CG_ERROR_USAGE, _("-f and -F exclude each other"));
    if (options->position != 0 && options->position < rules->min_distance)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("The position after -F (%u) is below the least distance (%u)"),
                       options->position, rules->min_distance);
    if (options->permute && options->n_warriors != 2)
        return cg_fail(error, CG_ERROR_USAGE, _("-P needs exactly two warriors"));

    if (options->rounds == ROUNDS_NOT_GIVEN)
        options->rounds = options->permute ? cg_case_count(rules) : 1;
    return evaluate_formula(options, parser->formula ? parser->formula : DEFAULT_FORMULA, error);
}

gboolean cg_battle_options_parse(CgBattleOptions *options, const char *const *words, FILE *input,
                                 GError **error)
{
    *options =
        (CgBattleOptions){.rules = cg_hill_at(0)->rules, .rounds = ROUNDS_NOT_GIVEN, .query = -1};
    Parser parser = {options, input};
    gboolean ok = parse_words(&parser, words, error) && (options->help || complete(&parser, error));
    g_free(parser.formula);
    g_free(parser.pmars);
    return ok;
}

void cg_battle_options_clear(CgBattleOptions *options)
{
    for (guint i = 0; i < options->n_warriors; i++)
        g_free(options->files[i]);
    options->n_warriors = 0;
    g_clear_pointer(&options->seed_text, g_free);
}

char *cg_battle_options_help(const char *program)
{
    static const char *const options[][2] = {
        {"-8", N_("Allow only ICWS’88")},
        {"-F N", N_("Position of the second warrior in the first round; seeds the rest")},
        {N_("-F TEXT"), N_("Seed the positions from a text")},
        {"-f", N_("Seed the positions from the warriors’ code")},
        {"-P", N_("Play every position with each starter once")},
        {"-b", N_("Leave out the listings")},
        {"-A", N_("Only assemble, and print load files")},
        {"-Q N", N_("Exit with warrior N’s score, or the answer to another of pMARS’s queries")},
        {"-k", N_("Print results in KotH format")},
        {"-o", N_("Sort the results by score")},
        {N_("-= FORMULA"), N_("Points for each of S survivors out of W warriors [(W*W-1)/S]")},
        {N_("-@ FILE"), N_("Read options from a file")},
        {"--pmars V", N_("Whose Redcode it is: pMARS 0.9.5 (the default), or 0.9.2")},
        {"-", N_("Read a warrior from standard input")},
    };
    GString *help = g_string_new(NULL);
    g_string_append_printf(help, _("Usage: %s [OPTION…] FILE…"), program);
    g_string_append_printf(help, "\n\n%s\n\n",
                           _("Plays 1 to 36 warriors, with the options and output of pMARS."));
    g_string_append_printf(help, "  %-11s %s\n", "-r N", _("Rounds to play; 0 only assembles [1]"));
    for (guint i = 0; i < CG_N_RULES; i++)
        if (cg_rule_at(i)->letter)
            g_string_append_printf(help, "  -%c %-8s %s\n", cg_rule_at(i)->letter, "N",
                                   _(cg_rule_at(i)->letter_help));
    for (guint i = 0; i < G_N_ELEMENTS(options); i++)
        g_string_append_printf(help, "  %-11s %s\n", _(options[i][0]), _(options[i][1]));
    return g_string_free(help, FALSE);
}
