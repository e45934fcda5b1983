#include "asm/expression.h"

#include "asm/bounds.h"
#include "asm/lexer.h"

#include <glib/gi18n.h>

typedef enum {
    OP_START, /* stands before the first value of a chain, and gives its right side */
    OP_OR,
    OP_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_LESS,
    OP_GREATER,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    N_OPERATORS,
} OperatorKind;

static const struct {
    const char *text;
    int rank;
} operators[N_OPERATORS] = {
    {"", 0},  {"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 3}, {">=", 3},
    {"<", 3}, {">", 3},  {"+", 4},  {"-", 4},  {"*", 5},  {"/", 5},  {"%", 5},
};

typedef struct {
    OperatorKind kind;
    const char *at;
} Operator;

typedef struct {
    const char *text;
    const char *at;
    gboolean as_pmars;
    CgPmars pmars;
    CgRegisters registers;
    CgNameFunc look_up;
    gpointer data;
    guint depth;
    Operator handed_back; /* read by an inner chain that it does not belong to */
    CgEvaluation result;
} Reader;

static gint64 read_expression(Reader *reader);

static gint64 fail(Reader *reader, CgExpressionFault fault, const char *at)
{
    if (reader->result.fault == CG_EXPRESSION_OK) {
        reader->result.fault = fault;
        reader->result.fault_offset = (gsize)(at - reader->text);
    }
    return 0;
}

/* Call leave() afterwards, whatever it returns. */
static gboolean enter(Reader *reader)
{
    if (++reader->depth > CG_MAX_EXPRESSION_DEPTH)
        fail(reader, CG_EXPRESSION_TOO_DEEP, reader->at);
    return reader->result.fault == CG_EXPRESSION_OK;
}

static gint64 leave(Reader *reader, gint64 value)
{
    reader->depth--;
    return value;
}

static int rank(Operator op)
{
    return operators[op.kind].rank;
}

static gint64 divide(Reader *reader, gint64 left, Operator op, gint64 right)
{
    if (right == 0)
        return fail(reader, CG_EXPRESSION_DIVISION_BY_ZERO, op.at);
    if (left == G_MININT64 && right == -1)
        return fail(reader, CG_EXPRESSION_DIVISION_OVERFLOW, op.at);
    return op.kind == OP_DIVIDE ? left / right : left % right;
}

static gint64 apply(Reader *reader, gint64 left, Operator op, gint64 right)
{
    gint64 value = right;
    switch (op.kind) {
    case OP_OR:
        return left || right;
    case OP_AND:
        return left && right;
    case OP_EQUAL:
        return left == right;
    case OP_UNEQUAL:
        return left != right;
    case OP_AT_MOST:
        return left <= right;
    case OP_AT_LEAST:
        return left >= right;
    case OP_LESS:
        return left < right;
    case OP_GREATER:
        return left > right;
    case OP_ADD:
        reader->result.overflowed |= __builtin_add_overflow(left, right, &value);
        return value;
    case OP_SUBTRACT:
        reader->result.overflowed |= __builtin_sub_overflow(left, right, &value);
        return value;
    case OP_MULTIPLY:
        reader->result.overflowed |= __builtin_mul_overflow(left, right, &value);
        return value;
    case OP_DIVIDE:
    case OP_REMAINDER:
        return divide(reader, left, op, right);
    default:
        return value;
    }
}

static gint64 read_number(Reader *reader)
{
    gint64 value = 0;
    for (; g_ascii_isdigit(*reader->at); reader->at++) {
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, *reader->at - '0', &value)) {
            reader->result.overflowed = TRUE;
            value = G_MAXINT64;
        }
    }
    return value;
}

void cg_registers_set(CgRegisters *registers, char letter, gint64 value)
{
    guint index = (guint)(g_ascii_tolower(letter) - 'a');
    registers->values[index] = value;
    registers->assigned |= 1U << index;
}

static gint64 read_name(Reader *reader, gsize length)
{
    const char *start = reader->at;
    reader->at = cg_skip_blanks(start + length);
    gint64 value;
    if (reader->look_up) {
        g_autofree char *name = g_strndup(start, length);
        if (reader->look_up(name, &value, reader->data))
            return value;
    }
    if (length > 1 || *start == '_')
        return fail(reader, CG_EXPRESSION_UNKNOWN_NAME, start);

    if (reader->at[0] == '=' && reader->at[1] != '=') {
        reader->at++;
        value = read_expression(reader);
        cg_registers_set(&reader->registers, *start, value);
        return value;
    }
    guint index = (guint)(g_ascii_tolower(*start) - 'a');
    if (!(reader->registers.assigned & 1U << index) && reader->result.unset_register < 0)
        reader->result.unset_register = start - reader->text;
    return reader->registers.values[index];
}

static gint64 read_bracket(Reader *reader)
{
    const char *opening = reader->at++;
    gint64 value = read_expression(reader);
    if (*reader->at != ')')
        return fail(reader, CG_EXPRESSION_UNCLOSED_BRACKET, opening);
    reader->at++;
    return value;
}

static gint64 read_value(Reader *reader)
{
    reader->at = cg_skip_blanks(reader->at);
    if (!enter(reader) || *reader->at == '\0')
        return leave(reader, fail(reader, CG_EXPRESSION_NEEDS_VALUE, reader->at));

    CgTokenKind kind;
    gsize length = cg_scan_token(reader->at, &kind);
    if (kind == CG_TOKEN_NUMBER)
        return leave(reader, read_number(reader));
    if (kind == CG_TOKEN_NAME)
        return leave(reader, read_name(reader, length));
    if (*reader->at == '(')
        return leave(reader, read_bracket(reader));
    if (!strchr("+-!", *reader->at))
        return leave(reader, fail(reader, CG_EXPRESSION_NEEDS_VALUE, reader->at));

    Operator sign = {*reader->at == '!'   ? OP_EQUAL
                     : *reader->at == '-' ? OP_SUBTRACT
                                          : OP_ADD,
                     reader->at};
    reader->at++;
    return leave(reader, apply(reader, 0, sign, read_value(reader)));
}

/* FALSE at the end of the text or of a bracket, and after a fault. */
static gboolean read_operator(Reader *reader, Operator *op)
{
    reader->at = cg_skip_blanks(reader->at);
    if (reader->result.fault != CG_EXPRESSION_OK || *reader->at == '\0' || *reader->at == ')')
        return FALSE;
    for (OperatorKind kind = OP_OR; kind < N_OPERATORS; kind++) {
        gsize length = strlen(operators[kind].text);
        if (strncmp(reader->at, operators[kind].text, length) == 0) {
            *op = (Operator){kind, reader->at};
            reader->at += length;
            return TRUE;
        }
    }
    fail(reader, CG_EXPRESSION_NEEDS_OPERATOR, reader->at);
    return FALSE;
}

/* Values and the operators between them that rank above @floor, by the usual precedence. */
static gint64 read_ordinary_chain(Reader *reader, int floor)
{
    gint64 value = read_value(reader);
    Operator op;
    while (read_operator(reader, &op)) {
        if (rank(op) <= floor) {
            reader->at = op.at;
            break;
        }
        value = apply(reader, value, op, read_ordinary_chain(reader, rank(op)));
    }
    return value;
}

/* The chain after "@left @op", grouped as pMARS 0.9.2 groups it. That departs from the usual in
 * three ways. An inner chain keeps operators of the rank before it, so 10-2*3-1 is 10-(2*3-1).
 * @floor follows the latest operator, so a chain forgets what it is inside of. And an operator that
 * is handed back can get lost, "==" always, which leaves the rest of the text unread. */
static gint64 read_old_chain(Reader *reader, int floor, gint64 left, Operator op)
{
    gboolean resumed = FALSE;
    gboolean going = enter(reader);
    while (going) {
        gint64 right = read_value(reader);
        Operator next;
        if (!read_operator(reader, &next)) {
            left = apply(reader, left, op, right);
            break;
        }
        reader->handed_back.kind = OP_START;
        if (rank(next) > rank(op)) {
            left = apply(reader, left, op, read_old_chain(reader, rank(op), right, next));
            op = reader->handed_back;
            going = op.kind != OP_START && rank(op) >= floor;
            resumed |= going;
            floor = rank(next);
        } else {
            left = apply(reader, left, op, right);
            going = rank(next) >= floor || rank(op) <= floor;
            if (!going && next.kind != OP_EQUAL)
                reader->handed_back = next;
            floor = rank(op);
            op = next;
        }
    }
    if (resumed)
        reader->handed_back.kind = OP_START;
    return leave(reader, left);
}

/* The same for 0.9.5, which keeps the usual precedence in sums and products. It still loses a "=="
 * that is handed back, and a chain still takes up one of the rank of its @floor. */
static gint64 read_current_chain(Reader *reader, int floor, gint64 left, Operator op)
{
    for (gboolean going = enter(reader); going;) {
        gint64 right = read_value(reader);
        Operator next;
        reader->handed_back.kind = OP_START;
        if (!read_operator(reader, &next))
            return leave(reader, apply(reader, left, op, right));
        if (rank(next) > rank(op)) {
            left = apply(reader, left, op, read_current_chain(reader, rank(op), right, next));
            op = reader->handed_back;
            going = op.kind != OP_START && rank(op) >= floor;
        } else {
            left = apply(reader, left, op, right);
            op = next;
            going = rank(next) > floor;
            if (!going && next.kind != OP_EQUAL)
                reader->handed_back = next;
        }
    }
    return leave(reader, left);
}

static gint64 read_expression(Reader *reader)
{
    Operator start = {OP_START, reader->at};
    if (!reader->as_pmars)
        return read_ordinary_chain(reader, 0);
    return reader->pmars == CG_PMARS_0_9_2 ? read_old_chain(reader, -1, 0, start)
                                           : read_current_chain(reader, -1, 0, start);
}

static void read_all(Reader *reader)
{
    reader->result.value = read_expression(reader);
    if (*reader->at != '\0')
        fail(reader, CG_EXPRESSION_UNOPENED_BRACKET, reader->at);
}

CgEvaluation cg_expression_evaluate_with_names(const char *text, CgPmars version,
                                               CgRegisters *registers, CgNameFunc look_up,
                                               gpointer data)
{
    Reader ordinary = {text,       text,    FALSE, version,
                       *registers, look_up, data,  .result.unset_register = -1};
    Reader pmars = ordinary;
    pmars.as_pmars = TRUE;
    Reader other = pmars;
    other.pmars = cg_pmars_other(version);
    read_all(&ordinary);
    read_all(&other);
    read_all(&pmars);

    gboolean pmars_reads_it = pmars.result.fault == CG_EXPRESSION_OK ||
                              pmars.result.fault == CG_EXPRESSION_DIVISION_BY_ZERO ||
                              pmars.result.fault == CG_EXPRESSION_DIVISION_OVERFLOW;
    const Reader *chosen = pmars_reads_it ? &pmars : &ordinary;
    CgEvaluation result = chosen->result;
    result.refused_by_pmars = !pmars_reads_it;
    result.other_value = other.result.fault == CG_EXPRESSION_OK ? other.result.value : result.value;
    result.ordinary_value =
        ordinary.result.fault == CG_EXPRESSION_OK ? ordinary.result.value : result.value;
    if (result.fault == CG_EXPRESSION_OK)
        *registers = chosen->registers;
    return result;
}

CgEvaluation cg_expression_evaluate(const char *text, CgPmars pmars, CgRegisters *registers)
{
    return cg_expression_evaluate_with_names(text, pmars, registers, NULL, NULL);
}

const char *cg_expression_fault_message(CgExpressionFault fault)
{
    G_STATIC_ASSERT(CG_MAX_EXPRESSION_DEPTH == 256);
    switch (fault) {
    case CG_EXPRESSION_NEEDS_VALUE:
        return _("A number or a name is missing in this expression");
    case CG_EXPRESSION_NEEDS_OPERATOR:
        return _("An operator or a comma is missing here");
    case CG_EXPRESSION_UNCLOSED_BRACKET:
        return _("This bracket is never closed");
    case CG_EXPRESSION_UNOPENED_BRACKET:
        return _("This bracket closes nothing");
    case CG_EXPRESSION_UNKNOWN_NAME:
        return _("This name has no value");
    case CG_EXPRESSION_DIVISION_BY_ZERO:
        return _("Division by zero");
    case CG_EXPRESSION_DIVISION_OVERFLOW:
        return _("Overflow: the result of this division does not fit in 64 bits");
    case CG_EXPRESSION_TOO_DEEP:
        return _("The expression is nested deeper than the limit of 256 levels");
    default:
        g_return_val_if_reached("");
    }
}
