/* Reads a formula by recursive descent. Its greatest length bounds the depth. */
#include "replay/formula-private.h"

#include "asm/assembler.h"

#include <glib/gi18n.h>

#define NAME_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"

typedef struct {
    CgFormula *formula;
    const CgScope *scope;
    const char *at;
} Parser;

/* An operator comes before any that begins it. */
static const struct {
    const char *text;
    CgTermKind kind;
    int precedence;
} operators[] = {
    {"||", CG_TERM_OR, 1},       {"&&", CG_TERM_AND, 2},     {"==", CG_TERM_EQUAL, 3},
    {"!=", CG_TERM_UNEQUAL, 3},  {"<=", CG_TERM_AT_MOST, 4}, {">=", CG_TERM_AT_LEAST, 4},
    {"<", CG_TERM_LESS, 4},      {">", CG_TERM_GREATER, 4},  {"+", CG_TERM_ADD, 5},
    {"-", CG_TERM_SUBTRACT, 5},  {"*", CG_TERM_MULTIPLY, 6}, {"/", CG_TERM_DIVIDE, 6},
    {"%", CG_TERM_REMAINDER, 6},
};

static const struct {
    const char *name;
    CgTermKind kind;
    CgFormulaType type;
} cell_parts[] = {
    {"a", CG_TERM_A, CG_FORMULA_FIELD},
    {"b", CG_TERM_B, CG_FORMULA_FIELD},
    {"op", CG_TERM_OPCODE, CG_FORMULA_OPCODE},
    {"copied", CG_TERM_COPIED, CG_FORMULA_TRUTH},
};

static const CgTerm *add(Parser *parser, CgTerm term)
{
    CgTerm *added = g_memdup2(&term, sizeof term);
    g_ptr_array_add(parser->formula->terms, added);
    return added;
}

static const CgTerm *constant(Parser *parser, gint64 number)
{
    return add(parser, (CgTerm){CG_TERM_CONSTANT, CG_FORMULA_NUMBER, number});
}

/* Only the first fault is kept. The rest of the text is skipped, so that parsing unwinds. */
G_GNUC_PRINTF(2, 3) static const CgTerm *fail(Parser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!parser->formula->fault)
        parser->formula->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    parser->at = "";
    return constant(parser, 0);
}

static gboolean is_next(Parser *parser, const char *text)
{
    while (g_ascii_isspace(*parser->at))
        parser->at++;
    return g_str_has_prefix(parser->at, text);
}

static gboolean take(Parser *parser, const char *text)
{
    if (!is_next(parser, text))
        return FALSE;
    parser->at += strlen(text);
    return TRUE;
}

/* A name or a number; empty if neither is next. */
static char *take_word(Parser *parser)
{
    take(parser, "");
    char *word = g_strndup(parser->at, strspn(parser->at, NAME_CHARACTERS));
    parser->at += strlen(word);
    return word;
}

static const CgSymbol *find_symbol(const Parser *parser, const char *name,
                                   int (*compare)(const char *, const char *))
{
    const GPtrArray *symbols = parser->scope->symbols;
    for (guint i = 0; i < symbols->len; i++)
        if (compare(((const CgSymbol *)symbols->pdata[i])->name, name) == 0)
            return symbols->pdata[i];
    return NULL;
}

static const CgTerm *fail_unknown(Parser *parser, const char *name)
{
    const CgSymbol *similar = find_symbol(parser, name, g_ascii_strcasecmp);
    if (similar)
        return fail(parser, _("“%s” is unknown here. Did you mean “%s”?"), name, similar->name);
    return fail(parser, _("“%s” is unknown here."), name);
}

/* NULL if @name is no part of a cell. */
static const CgTerm *part_of(Parser *parser, const CgTerm *cell, const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cell_parts); i++)
        if (g_ascii_strcasecmp(name, cell_parts[i].name) == 0)
            return add(parser, (CgTerm){cell_parts[i].kind, cell_parts[i].type, 0, cell});
    return NULL;
}

/* Whether @name is @stem, alone or with the number of a warrior. */
static gboolean names_warrior(const Parser *parser, const char *name, const char *stem,
                              gint64 *warrior)
{
    guint64 number = parser->scope->warrior + 1;
    if (g_ascii_strncasecmp(name, stem, strlen(stem)) != 0)
        return FALSE;
    const char *digits = name + strlen(stem);
    if (*digits &&
        !g_ascii_string_to_unsigned(digits, 10, 1, parser->scope->n_warriors, &number, NULL))
        return FALSE;
    *warrior = (gint64)number - 1;
    return TRUE;
}

static const CgTerm *parse_formula(Parser *parser, int least_precedence);

static const CgTerm *parse_bracket(Parser *parser)
{
    const CgTerm *inside = parse_formula(parser, 1);
    return take(parser, ")") ? inside : fail(parser, _("A “)” is missing."));
}

static const CgTerm *parse_built_in(Parser *parser, const char *name)
{
    const CgTerm *here = add(parser, (CgTerm){CG_TERM_HERE, CG_FORMULA_ADDRESS});
    gint64 warrior;
    if (g_ascii_strcasecmp(name, "here") == 0)
        return here;
    if (g_ascii_strcasecmp(name, "cycle") == 0)
        return add(parser, (CgTerm){CG_TERM_CYCLE});
    if (g_ascii_strcasecmp(name, "warrior") == 0)
        return add(parser, (CgTerm){CG_TERM_ACTOR});
    if (g_ascii_strcasecmp(name, "coresize") == 0)
        return constant(parser, parser->scope->core_size);
    if (names_warrior(parser, name, "pc", &warrior))
        return add(parser, (CgTerm){CG_TERM_PC, CG_FORMULA_ADDRESS, warrior});
    if (names_warrior(parser, name, "processes", &warrior))
        return add(parser, (CgTerm){CG_TERM_PROCESSES, CG_FORMULA_NUMBER, warrior});
    if (g_ascii_strcasecmp(name, "pspace") == 0 && take(parser, "("))
        return add(parser, (CgTerm){CG_TERM_PSPACE, CG_FORMULA_FIELD, 0, parse_bracket(parser)});
    for (CgOpcode opcode = 0; opcode < CG_N_OPCODES; opcode++)
        if (g_ascii_strcasecmp(name, cg_opcode_name(opcode)) == 0)
            return add(parser, (CgTerm){CG_TERM_CONSTANT, CG_FORMULA_OPCODE, opcode});
    const CgTerm *part = part_of(parser, here, name);
    return part ? part : fail_unknown(parser, name);
}

static const CgTerm *parse_word(Parser *parser)
{
    g_autofree char *word = take_word(parser);
    gint64 number;
    if (!*word && *parser->at)
        return fail(parser, _("A number or a name must come before “%s”."), parser->at);
    if (!*word)
        return fail(parser, _("A number or a name is missing at the end."));
    if (g_ascii_isdigit(*word))
        return g_ascii_string_to_signed(word, 10, 0, G_MAXINT64, &number, NULL)
                   ? constant(parser, number)
                   : fail(parser, _("“%s” is no number of up to 18 digits."), word);
    const CgSymbol *symbol = find_symbol(parser, word, strcmp);
    if (!symbol)
        return parse_built_in(parser, word);
    if (symbol->kind == CG_SYMBOL_LABEL)
        return add(parser, (CgTerm){CG_TERM_LABEL, CG_FORMULA_ADDRESS, symbol->value});
    return symbol->has_value ? constant(parser, symbol->value)
                             : fail(parser, _("“%s” is an EQU that is no plain number."), word);
}

static const CgTerm *parse_suffixes(Parser *parser, const CgTerm *term, gboolean labels_only)
{
    for (const char *dot = parser->at; take(parser, "."); dot = parser->at) {
        g_autofree char *name = take_word(parser);
        const CgTerm *part = part_of(parser, term, name);
        const CgSymbol *label = find_symbol(parser, name, strcmp);
        if (part && labels_only) {
            parser->at = dot;
            break;
        }
        if (!part && (!label || label->kind != CG_SYMBOL_LABEL))
            return fail(parser, _("After a full stop comes a, b, op, copied or a label."));
        term = part ? part
                    : add(parser,
                          (CgTerm){CG_TERM_LABEL_IN_COPY, CG_FORMULA_ADDRESS, label->value, term});
    }
    return term;
}

/* "@" and "*" bind less tightly than a label's full stop, and more tightly than a field's. */
static const CgTerm *parse_cell(Parser *parser)
{
    gboolean by_b = take(parser, "@");
    if (by_b || take(parser, "*"))
        return add(parser, (CgTerm){by_b ? CG_TERM_B_TARGET : CG_TERM_A_TARGET, CG_FORMULA_ADDRESS,
                                    0, parse_cell(parser)});
    return parse_suffixes(parser, take(parser, "(") ? parse_bracket(parser) : parse_word(parser),
                          TRUE);
}

static CgFormulaType type_of_pair(CgTermKind kind, const CgTerm *left, const CgTerm *right)
{
    if (kind < CG_TERM_ADD)
        return CG_FORMULA_TRUTH;
    if (kind > CG_TERM_SUBTRACT || !(cg_term_is_folded(left) || cg_term_is_folded(right)))
        return CG_FORMULA_NUMBER;
    gboolean from_address = left->type == CG_FORMULA_ADDRESS;
    if (right->type == CG_FORMULA_ADDRESS)
        return kind == CG_TERM_ADD ? CG_FORMULA_ADDRESS : CG_FORMULA_FIELD;
    return from_address ? CG_FORMULA_ADDRESS : CG_FORMULA_FIELD;
}

static const CgTerm *pair(Parser *parser, CgTermKind kind, const CgTerm *left, const CgTerm *right)
{
    if (kind == CG_TERM_ADD && left->kind == CG_TERM_LABEL && right->kind == CG_TERM_CONSTANT)
        return add(parser, (CgTerm){CG_TERM_LABEL, CG_FORMULA_ADDRESS,
                                    left->number + right->number % parser->scope->core_size});
    return add(parser, (CgTerm){kind, type_of_pair(kind, left, right), 0, left, right});
}

static const CgTerm *parse_operand(Parser *parser)
{
    if (take(parser, "!"))
        return add(parser, (CgTerm){CG_TERM_NOT, CG_FORMULA_TRUTH, 0, parse_operand(parser)});
    if (!take(parser, "-"))
        return parse_suffixes(parser, parse_cell(parser), FALSE);
    const CgTerm *operand = parse_operand(parser);
    return operand->kind == CG_TERM_CONSTANT
               ? constant(parser, -operand->number)
               : pair(parser, CG_TERM_SUBTRACT, constant(parser, 0), operand);
}

static const CgTerm *parse_formula(Parser *parser, int least_precedence)
{
    const CgTerm *left = parse_operand(parser);
    for (;;) {
        gsize i = 0;
        while (i < G_N_ELEMENTS(operators) && !is_next(parser, operators[i].text))
            i++;
        if (i == G_N_ELEMENTS(operators) || operators[i].precedence < least_precedence)
            return left;
        take(parser, operators[i].text);
        left = pair(parser, operators[i].kind, left,
                    parse_formula(parser, operators[i].precedence + 1));
    }
}

void cg_formula_parse(CgFormula *formula, const CgScope *scope)
{
    Parser parser = {formula, scope, formula->text};
    if (strlen(formula->text) > CG_MAX_FORMULA_LENGTH)
        fail(&parser, _("A formula may have %d characters at most."), CG_MAX_FORMULA_LENGTH);
    if (scope->warrior >= scope->n_warriors)
        fail(&parser, _("Its warrior is not in this match."));
    formula->root = parse_formula(&parser, 1);
    if (is_next(&parser, "="))
        fail(&parser, _("Write “==” to compare."));
    else if (*parser.at)
        fail(&parser, _("An operator must come before “%s”."), parser.at);
}
