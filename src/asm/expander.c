#include "asm/expander.h"

#include "asm/expansion.h"
#include "asm/operand.h"

#include <glib/gi18n.h>

/* How far a line has been read. An EQU's text leaves its state to the rest of the line. */
typedef enum {
    STATE_LABELS,
    STATE_OPERANDS,
    STATE_ABSOLUTE_OPERANDS, /* of ORG, END and PIN */
    STATE_STATEMENT,         /* the tokens make a statement */
    STATE_SPENT,             /* the line was a FOR, an EQU or an assertion */
    STATE_ROF,
    STATE_FAILED,
} State;

/* The lines being read: the source's, or an EQU's. */
typedef struct {
    CgLines lines;
    guint index;
    const CgPlace *use; /* of the EQU's name; NULL in the source */
} Cursor;

static State read_tokens(CgExpansion *x, Cursor *cursor, CgTokens tokens, State state);

static gboolean is_running(const CgExpansion *x)
{
    return !x->ended && !x->unit->halted;
}

static void report_failure(CgUnit *unit, const CgLine *line, const GPtrArray *constants)
{
    CgPlace place = cg_tokens_place(line->tokens);
    unit->assertion_fails = TRUE;
    if (constants->len == 0) {
        cg_unit_error(unit, place, _("The assertion fails"));
        return;
    }
    g_autoptr(GString) values = g_string_new(NULL);
    for (guint i = 0; i < constants->len; i++) {
        const CgDefinition *constant = constants->pdata[i];
        g_string_append(values, i > 0 ? ", " : "");
        g_string_append_printf(values, _("%s is %s"), constant->name, constant->constant.text);
    }
    guint index = unit->diagnostics->len;
    /* Translators: %s is a list, such as "CORESIZE is 8000". */
    cg_unit_error(unit, place, _("The assertion fails: %s here"), values->str);
    if (!unit->failure_on_rules && index < unit->diagnostics->len)
        unit->failure_on_rules = unit->diagnostics->pdata[index];
}

static void check_assertion(CgExpansion *x, Cursor *cursor, const CgLine *line)
{
    g_autoptr(GPtrArray) constants = g_ptr_array_new();
    x->unit->has_assertion = TRUE;
    x->constants_read = constants;
    State state = read_tokens(x, cursor, line->tokens, STATE_OPERANDS);
    x->constants_read = NULL;
    if (state == STATE_FAILED)
        return;
    const CgToken *at;
    CgEvaluation result = cg_evaluate_tokens(x->unit, cg_tokens_of(x->tokens), CG_USE_TRUTH, &at);
    const char *other =
        result.fault == CG_EXPRESSION_UNKNOWN_NAME ? cg_name_in_other_case(x->unit, at) : NULL;
    if (other)
        cg_unit_warn(x->unit, at->place,
                     _("This assertion is ignored: “%.60s” is not defined, but “%.60s” is"),
                     at->text, other);
    else if (result.fault != CG_EXPRESSION_OK)
        cg_unit_warn(x->unit, at ? at->place : line->place,
                     _("This assertion cannot be evaluated, so it is ignored"));
    else if (result.value == 0 && !result.refused_by_pmars)
        report_failure(x->unit, line, constants);
}

static State read_line(CgExpansion *x, Cursor *cursor)
{
    const CgLine *line = &cursor->lines.at[cursor->index];
    g_array_set_size(x->tokens, 0);
    if (!cg_unit_spend(x->unit, 1, line->place))
        return STATE_FAILED;
    if (line->is_assertion) {
        if (x->skipping == 0)
            check_assertion(x, cursor, line);
        return STATE_SPENT;
    }
    State state = read_tokens(x, cursor, line->tokens, STATE_LABELS);
    if (state == STATE_LABELS)
        cg_expansion_check_labels(x, line->place);
    return state;
}

/* Reads on to the ROF of the block that opens at the cursor. FALSE if there is none. */
static gboolean read_block(CgExpansion *x, Cursor *cursor)
{
    while (is_running(x) && cursor->index + 1 < cursor->lines.count) {
        cursor->index++;
        State state = read_line(x, cursor);
        if (state == STATE_ROF)
            return TRUE;
        if (state == STATE_STATEMENT)
            cg_expansion_emit(x);
    }
    return FALSE;
}

static void repeat_block(CgExpansion *x, Cursor *cursor, const CgToken *keyword,
                         const char *counter_name, gint64 count)
{
    if (x->n_counters == CG_MAX_FOR_DEPTH) {
        cg_unit_halt(x->unit, keyword->place,
                     _("FOR blocks are nested deeper than the limit of %d levels"),
                     CG_MAX_FOR_DEPTH);
        return;
    }
    CgCounter *counter = &x->counters[x->n_counters++];
    *counter = (CgCounter){counter_name, 1};
    for (guint first = cursor->index; counter->value <= count && is_running(x); counter->value++) {
        cursor->index = first;
        if (!read_block(x, cursor) && is_running(x)) {
            cg_unit_warn_dropped(x->unit, keyword->place,
                                 _("This FOR has no ROF, so its lines are read only once"));
            x->ended = TRUE;
        }
    }
    x->n_counters--;
}

static State read_for(CgExpansion *x, Cursor *cursor, const CgToken *keyword, CgTokens rest)
{
    const char *counter_name = cg_expansion_take_counter(x, keyword);
    g_array_set_size(x->tokens, 0);
    gint64 count;
    gboolean ok = read_tokens(x, cursor, rest, STATE_OPERANDS) != STATE_FAILED;
    if (ok && x->tokens->len == 0) {
        cg_unit_error(x->unit, keyword->place, _("FOR needs a number of repetitions"));
        ok = FALSE;
    }
    /* One repetition still finds the errors inside. */
    if (!ok || !cg_operand_value(x->unit, cg_tokens_of(x->tokens), CG_USE_NUMBER, &count))
        count = 1;

    if (count > 0) {
        repeat_block(x, cursor, keyword, counter_name, count);
    } else {
        x->skipping = 1;
        x->skip_start = keyword->place;
        x->skip_inner.line = 0;
    }
    return STATE_SPENT;
}

/* Inside "for 0" only FOR and ROF count, and only after nothing but names. */
static void skip_tokens(CgExpansion *x, const Cursor *cursor, CgTokens tokens)
{
    for (guint i = 0; i < tokens.count && tokens.at[i].kind == CG_TOKEN_NAME; i++) {
        CgToken token = cg_token_used_at(&tokens.at[i], cursor->use);
        guint keyword = cg_token_keyword(&token);
        if (keyword == CG_KEYWORD_FOR && x->skipping++ == 1)
            x->skip_inner = token.place;
        if (keyword == CG_KEYWORD_ROF)
            x->skipping--;
        if (!cg_unit_spend(x->unit, 1, token.place) || keyword != CG_KEYWORD_NONE)
            return;
    }
}

static gboolean continues_equ(const CgLine *line)
{
    return !line->is_assertion && line->tokens.count > 0 &&
           cg_token_keyword(&line->tokens.at[0]) == CG_KEYWORD_EQU;
}

static State read_equ(CgExpansion *x, Cursor *cursor, const CgToken *keyword, CgTokens rest)
{
    if (x->labels->len == 0) {
        cg_unit_warn(x->unit, keyword->place, _("This EQU has no name, so it is ignored"));
        return STATE_SPENT;
    }
    g_autoptr(GArray) body = g_array_new(FALSE, FALSE, sizeof(CgLine));
    CgLine line = cursor->lines.at[cursor->index];
    line.tokens = rest;
    g_array_append_val(body, line);
    while (cursor->index + 1 < cursor->lines.count &&
           continues_equ(&cursor->lines.at[cursor->index + 1])) {
        line = cursor->lines.at[++cursor->index];
        line.tokens = cg_tokens_from(line.tokens, 1);
        g_array_append_val(body, line);
    }
    cg_unit_spend(x->unit, body->len * sizeof line, keyword->place);
    cg_expansion_name_equ(x, keyword, body);
    return STATE_SPENT;
}

static State read_statement(CgExpansion *x, Cursor *cursor, const CgToken *opcode, CgTokens rest)
{
    guint keyword = cg_token_keyword(opcode);
    gboolean is_instruction = keyword < CG_N_OPCODES;

    /* What clings to the opcode is left for the second pass, so that the "i" of "mov.i" survives
     * inside "i for 3". */
    CgToken token = *opcode;
    g_array_set_size(x->tokens, 0);
    g_array_append_val(x->tokens, token);
    while (!token.blank_after && rest.count > 0) {
        token = cg_token_used_at(rest.at, cursor->use);
        g_array_append_val(x->tokens, token);
        rest = cg_tokens_from(rest, 1);
    }
    cg_unit_spend(x->unit, x->tokens->len, opcode->place);
    if (x->tokens->len > 1 && !token.blank_after)
        cg_unit_warn(x->unit, opcode->place,
                     _("pMARS may misread an instruction that holds no blank: put one in"));

    State state =
        read_tokens(x, cursor, rest, is_instruction ? STATE_OPERANDS : STATE_ABSOLUTE_OPERANDS);
    cg_expansion_place_labels(x);
    x->statement_offset = x->offset;
    if (is_instruction)
        cg_expansion_count_instruction(x, opcode);
    if (keyword == CG_KEYWORD_END)
        x->ended = TRUE;
    return state == STATE_FAILED ? state : STATE_STATEMENT;
}

static State read_keyword(CgExpansion *x, Cursor *cursor, const CgToken *token, CgTokens rest)
{
    switch (cg_token_keyword(token)) {
    case CG_KEYWORD_FOR:
        return read_for(x, cursor, token, rest);
    case CG_KEYWORD_ROF:
        return STATE_ROF;
    case CG_KEYWORD_EQU:
        return read_equ(x, cursor, token, rest);
    case CG_KEYWORD_CURLINE:
        cg_unit_error(x->unit, token->place, _("CURLINE is predefined, and cannot be a label"));
        return STATE_FAILED;
    default:
        return read_statement(x, cursor, token, rest);
    }
}

static gboolean equ_fits(CgExpansion *x, const CgDefinition *equ, const CgToken *use, CgTokens rest,
                         State state)
{
    CgUnit *unit = x->unit;
    CgTokens first = g_array_index(equ->body, CgLine, 0).tokens;
    gboolean is_value = first.count > 0 && first.at[0].kind != CG_TOKEN_NAME;
    const CgToken *opcode =
        state == STATE_LABELS && is_value ? cg_expansion_false_opcode(x, use, rest) : NULL;
    if (opcode) {
        cg_unit_error(unit, opcode->place, _("“%.60s” is not an opcode"), opcode->text);
        g_hash_table_add(x->false_opcodes, (gpointer)opcode->text);
        return FALSE;
    }
    if (state == STATE_LABELS && equ->place.line == 0)
        cg_unit_error(unit, use->place, _("%s is predefined, and cannot be defined again"),
                      equ->name);
    else if (state == STATE_LABELS && is_value)
        cg_unit_error(unit, use->place, _("“%.60s” is already defined by the EQU on line %u"),
                      equ->name, equ->place.line);
    else if (equ->body->len > 1 && (state == STATE_OPERANDS || state == STATE_ABSOLUTE_OPERANDS))
        cg_unit_error(unit, use->place,
                      _("“%.60s” stands for several lines, so it cannot be part of an expression"),
                      equ->name);
    else
        return TRUE;
    return FALSE;
}

static State expand_equ(CgExpansion *x, CgDefinition *equ, const CgToken *use, CgTokens rest,
                        State state)
{
    if (!equ_fits(x, equ, use, rest, state) || !cg_begin_equ(x->unit, equ, use, x->equ_depth))
        return STATE_FAILED;
    if (x->constants_read && equ->place.line == 0 &&
        !g_ptr_array_find(x->constants_read, equ, NULL))
        g_ptr_array_add(x->constants_read, equ);
    x->equ_depth++;
    Cursor cursor = {{&g_array_index(equ->body, CgLine, 0), equ->body->len}, 0, &use->place};
    state = read_tokens(x, &cursor, cursor.lines.at[0].tokens, state);
    while (cursor.index + 1 < cursor.lines.count && is_running(x)) {
        if (state == STATE_STATEMENT)
            cg_expansion_emit(x);
        cursor.index++;
        state = read_line(x, &cursor);
    }
    if (use->blank_after && x->tokens->len > 0)
        g_array_index(x->tokens, CgToken, x->tokens->len - 1).blank_after = TRUE;
    x->equ_depth--;
    equ->expanding = FALSE;
    return state;
}

/* Reads anything but an EQU's name once the labels are past. */
static State read_operand_token(CgExpansion *x, CgToken token, State state)
{
    guint keyword = cg_token_keyword(&token);
    if (keyword != CG_KEYWORD_NONE && keyword != CG_KEYWORD_CURLINE) {
        cg_unit_error(x->unit, token.place,
                      _("“%s” is a reserved word, and cannot stand in an expression"), token.text);
        return STATE_FAILED;
    }
    cg_expansion_append(x, token, state == STATE_ABSOLUTE_OPERANDS ? 0 : x->offset);
    return state;
}

static State read_tokens(CgExpansion *x, Cursor *cursor, CgTokens tokens, State state)
{
    while (tokens.count > 0 && state != STATE_FAILED) {
        if (x->skipping > 0) {
            skip_tokens(x, cursor, tokens);
            return STATE_LABELS;
        }
        CgToken token = cg_token_used_at(tokens.at, cursor->use);
        tokens = cg_tokens_from(tokens, 1);
        if (!cg_unit_spend(x->unit, strlen(token.text) + 1, token.place))
            return STATE_FAILED;

        gboolean is_keyword = cg_token_keyword(&token) != CG_KEYWORD_NONE;
        if (is_keyword && state == STATE_LABELS)
            return read_keyword(x, cursor, &token, tokens);

        gboolean is_name = token.kind == CG_TOKEN_NAME && !is_keyword;
        if (is_name && !cg_expansion_join_counters(x, &token, &tokens))
            return STATE_FAILED;
        CgDefinition *equ = is_name ? cg_expansion_find_equ(x, token.text) : NULL;
        if (equ) {
            state = expand_equ(x, equ, &token, tokens, state);
        } else if (state != STATE_LABELS) {
            state = read_operand_token(x, token, state);
        } else if (!is_name) {
            cg_expansion_refuse_line(x, &token);
            state = STATE_FAILED;
        } else if (!cg_expansion_add_label(x, &token, &tokens)) {
            break;
        }
    }
    return state;
}

GArray *cg_expand(CgUnit *unit, const CgProgram *program, guint *last_line)
{
    g_auto(CgExpansion) x;
    cg_expansion_init(&x, unit);
    Cursor cursor = {{(const CgLine *)(const void *)program->lines->data, program->lines->len}};
    *last_line = G_MAXUINT;
    for (; cursor.index < cursor.lines.count && is_running(&x); cursor.index++) {
        State state = read_line(&x, &cursor);
        const CgLine *line = &cursor.lines.at[cursor.index];
        if (state == STATE_STATEMENT)
            cg_expansion_emit(&x);
        else if (state == STATE_ROF)
            cg_unit_error(unit, cg_tokens_place(line->tokens), _("This ROF has no FOR"));
        if (x.ended)
            *last_line = line->place.line;
    }
    cg_expansion_finish(&x);
    return g_array_ref(x.statements);
}
