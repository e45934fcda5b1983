#include "asm/encoder.h"

#include "asm/dialect.h"
#include "asm/expander.h"
#include "asm/operand.h"

#include <glib/gi18n.h>

typedef struct {
    CgUnit *unit;
    GArray *code;  /* CgInstruction */
    GArray *lines; /* guint32 */
    guint32 start;
    gboolean has_org;
    CgPlace start_place;
    gboolean has_pin;
    gint64 pin;
} Encoder;

static guint32 fold(gint64 value, guint32 core_size)
{
    return (guint32)((value % core_size + core_size) % core_size);
}

/* CG_N_MODES if @token is no addressing mode. */
static CgMode mode_of(const CgToken *token)
{
    CgMode mode = 0;
    while (mode < CG_N_MODES && !cg_token_is_sign(token, cg_mode_symbol(mode)))
        mode++;
    return mode;
}

static gboolean check_signs(CgUnit *unit, CgTokens expression)
{
    for (guint i = 0; i < expression.count; i++) {
        const CgToken *token = &expression.at[i];
        if (token->kind != CG_TOKEN_SIGN || strchr("()+-*/%!=<>", token->text[0]) ||
            strcmp(token->text, "&&") == 0 || strcmp(token->text, "||") == 0)
            continue;
        if (cg_token_is_sign(token, ','))
            cg_unit_error(unit, token->place, _("There is one operand too many after this comma"));
        else if (mode_of(token) != CG_N_MODES)
            cg_unit_error(unit, token->place,
                          _("The mode “%s” can only begin an operand: is a comma missing?"),
                          token->text);
        else if (!cg_unit_refuse_foreign(unit, token))
            cg_unit_error(unit, token->place, _("“%s” cannot stand in an expression"), token->text);
        return FALSE;
    }
    return TRUE;
}

/* @tokens is not empty. */
static CgOperand split_operand(CgTokens tokens)
{
    CgMode mode = mode_of(tokens.at);
    return (CgOperand){
        .mode = mode == CG_N_MODES ? CG_MODE_DIRECT : mode,
        .expression = cg_tokens_from(tokens, mode != CG_N_MODES),
        .place = cg_tokens_place(tokens),
    };
}

/* Reads a dot and a modifier from the start of @tokens, if they are there. */
static gboolean read_modifier(CgUnit *unit, CgTokens *tokens, CgParsedInstruction *parsed)
{
    if (tokens->count == 0 || !cg_token_is_sign(tokens->at, '.'))
        return TRUE;
    CgTokens written = {tokens->at, MIN(tokens->count, 2)};
    parsed->modifier_place = cg_tokens_place(written);
    *tokens = cg_tokens_from(*tokens, written.count);
    for (CgModifier modifier = 0; modifier < CG_N_MODIFIERS; modifier++) {
        if (g_ascii_strcasecmp(written.at[written.count - 1].text, cg_modifier_name(modifier)) ==
            0) {
            parsed->modifier = modifier;
            return TRUE;
        }
    }
    cg_unit_error(unit, parsed->modifier_place,
                  _("The modifier must be one of .A, .B, .AB, .BA, .F, .X and .I"));
    return FALSE;
}

static gboolean supply_second_operand(CgUnit *unit, CgParsedInstruction *parsed)
{
    switch (parsed->opcode) {
    case CG_OP_DAT:
        parsed->b = parsed->a;
        parsed->a = (CgOperand){CG_MODE_IMMEDIATE, .place = parsed->place};
        return TRUE;
    case CG_OP_JMP:
    case CG_OP_SPL:
    case CG_OP_NOP:
        parsed->b = (CgOperand){CG_MODE_DIRECT, .place = parsed->place};
        return TRUE;
    default:
        cg_unit_error(unit, parsed->place, _("%s needs two operands, with a comma between them"),
                      cg_opcode_name(parsed->opcode));
        return FALSE;
    }
}

static gboolean read_operands(CgUnit *unit, CgTokens tokens, CgParsedInstruction *parsed)
{
    if (tokens.count == 0) {
        cg_unit_error(unit, parsed->place, _("%s needs an operand"),
                      cg_opcode_name(parsed->opcode));
        return FALSE;
    }
    guint comma = 0;
    while (comma < tokens.count && !cg_token_is_sign(&tokens.at[comma], ','))
        comma++;
    if (comma == 0 || comma + 1 == tokens.count) {
        cg_unit_error(unit, tokens.at[comma].place, _("An operand is missing beside this comma"));
        return FALSE;
    }

    gboolean has_two = comma < tokens.count;
    parsed->a = split_operand((CgTokens){tokens.at, comma});
    if (has_two)
        parsed->b = split_operand(cg_tokens_from(tokens, comma + 1));
    /* A bare mode counts as 0, but not at the end of the line. */
    const CgOperand *last = has_two ? &parsed->b : &parsed->a;
    if (last->expression.count == 0) {
        cg_unit_error(unit, last->place, _("A number or a name must follow this mode"));
        return FALSE;
    }
    gboolean ok = check_signs(unit, parsed->a.expression);
    ok &= check_signs(unit, parsed->b.expression);
    return ok && (has_two || supply_second_operand(unit, parsed));
}

static CgModifier default_modifier(const CgParsedInstruction *parsed)
{
    CgModifier on_whole_cells;
    switch (parsed->opcode) {
    case CG_OP_DAT:
    case CG_OP_NOP:
        return CG_MOD_F;
    case CG_OP_MOV:
    case CG_OP_CMP:
    case CG_OP_SEQ:
    case CG_OP_SNE:
        on_whole_cells = CG_MOD_I;
        break;
    case CG_OP_ADD:
    case CG_OP_SUB:
    case CG_OP_MUL:
    case CG_OP_DIV:
    case CG_OP_MOD:
        on_whole_cells = CG_MOD_F;
        break;
    case CG_OP_SLT:
    case CG_OP_LDP:
    case CG_OP_STP:
        on_whole_cells = CG_MOD_B;
        break;
    default:
        return CG_MOD_B;
    }
    if (parsed->a.mode == CG_MODE_IMMEDIATE)
        return CG_MOD_AB;
    return parsed->b.mode == CG_MODE_IMMEDIATE ? CG_MOD_B : on_whole_cells;
}

static void warn_of_own_field(CgUnit *unit, const CgInstruction *cell, CgPlace place)
{
    if (cell->a != 0 || !cg_instruction_depends_on_pmars(cell))
        return;
    guint32 size = unit->rules->core_size;
    guint32 fetched = cell->a_mode >= CG_MODE_A_INDIRECT ? cell->a : cell->b;
    gboolean lowers =
        cell->a_mode == CG_MODE_A_PREDECREMENT || cell->a_mode == CG_MODE_B_PREDECREMENT;
    cg_unit_warn(unit, place,
                 _("The A operand changes this very instruction: pMARS 0.9.2 then gives the "
                   "immediate B operand the old value, %d, and 0.9.5 the new one, %d"),
                 cg_field_signed(fetched, size),
                 cg_field_signed((fetched + (lowers ? size - 1 : 1)) % size, size));
}

static void encode_instruction(Encoder *encoder, CgTokens tokens, guint offset)
{
    CgUnit *unit = encoder->unit;
    CgParsedInstruction parsed = {cg_token_keyword(tokens.at), tokens.at->place, CG_N_MODIFIERS};
    tokens = cg_tokens_from(tokens, 1);

    /* The modifier is read before names are replaced, unless an EQU supplies it. */
    g_autoptr(GArray) resolved = g_array_new(FALSE, FALSE, sizeof(CgToken));
    gboolean ok = read_modifier(unit, &tokens, &parsed);
    if (!cg_resolve_names(unit, tokens, offset, resolved, NULL))
        return;
    tokens = cg_tokens_of(resolved);
    if (ok && parsed.modifier == CG_N_MODIFIERS)
        read_modifier(unit, &tokens, &parsed);
    if (!read_operands(unit, tokens, &parsed))
        return;
    cg_check_dialect(unit, &parsed);

    gint64 a, b;
    cg_operand_value(unit, parsed.a.expression, CG_USE_ADDRESS, &a);
    cg_operand_value(unit, parsed.b.expression, CG_USE_ADDRESS, &b);
    CgInstruction instruction = {
        .opcode = parsed.opcode,
        .modifier = parsed.modifier == CG_N_MODIFIERS ? default_modifier(&parsed) : parsed.modifier,
        .a_mode = parsed.a.mode,
        .b_mode = parsed.b.mode,
        .a = fold(a, unit->rules->core_size),
        .b = fold(b, unit->rules->core_size),
    };
    warn_of_own_field(unit, &instruction, parsed.place);
    guint32 line = parsed.place.used_at ? parsed.place.used_at : parsed.place.line;
    g_array_append_val(encoder->code, instruction);
    g_array_append_val(encoder->lines, line);
}

/* pMARS takes an ORG of 0 for no ORG at all. */
static void apply_end(Encoder *encoder, guint32 start, CgPlace place)
{
    if (start == 0 || start == encoder->start)
        return;
    if (encoder->start != 0) {
        cg_unit_warn(encoder->unit, place, _("ORG sets the start, so this one is ignored"));
        return;
    }
    if (encoder->has_org)
        cg_unit_warn(encoder->unit, place,
                     _("END sets the start here, because an ORG of 0 counts as none"));
    encoder->start = start;
    encoder->start_place = place;
}

static void encode_directive(Encoder *encoder, CgTokens tokens)
{
    CgUnit *unit = encoder->unit;
    guint keyword = cg_token_keyword(tokens.at);
    CgPlace place = cg_tokens_place(tokens);
    if (keyword != CG_KEYWORD_END && unit->rules->dialect == CG_DIALECT_88)
        cg_unit_error(unit, tokens.at->place,
                      keyword == CG_KEYWORD_ORG
                          ? _("ICWS’88 has no ORG: name the start after END instead")
                          : _("ICWS’88 has no PIN"));

    g_autoptr(GArray) resolved = g_array_new(FALSE, FALSE, sizeof(CgToken));
    gint64 value;
    if (!cg_resolve_names(unit, cg_tokens_from(tokens, 1), 0, resolved, NULL) ||
        !check_signs(unit, cg_tokens_of(resolved)) ||
        !cg_operand_value(unit, cg_tokens_of(resolved),
                          keyword == CG_KEYWORD_PIN ? CG_USE_NUMBER : CG_USE_ADDRESS, &value))
        return;

    if (keyword == CG_KEYWORD_PIN) {
        encoder->has_pin = TRUE;
        encoder->pin = value;
    } else if (keyword == CG_KEYWORD_ORG) {
        encoder->has_org = TRUE;
        encoder->start = fold(value, unit->rules->core_size);
        encoder->start_place = place;
    } else {
        apply_end(encoder, fold(value, unit->rules->core_size), place);
    }
}

static gboolean is_instruction(const CgStatement *statement)
{
    return cg_token_keyword(cg_tokens_of(statement->tokens).at) < CG_N_OPCODES;
}

static gboolean has_instructions(const GArray *statements)
{
    for (guint i = 0; i < statements->len; i++)
        if (is_instruction(&g_array_index(statements, CgStatement, i)))
            return TRUE;
    return FALSE;
}

CgWarrior *cg_encode(CgUnit *unit, const GArray *statements)
{
    if (!has_instructions(statements)) {
        if (unit->n_errors > 0)
            return NULL;
        cg_unit_warn(unit, (CgPlace){1, 1}, _("The warrior has no instructions"));
        return cg_warrior_new(NULL, 0, 0);
    }

    g_autoptr(GArray) code = g_array_new(FALSE, FALSE, sizeof(CgInstruction));
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(guint32));
    Encoder encoder = {unit, code, lines};
    for (guint i = 0; i < statements->len && !unit->halted; i++) {
        const CgStatement *statement = &g_array_index(statements, CgStatement, i);
        if (is_instruction(statement))
            encode_instruction(&encoder, cg_tokens_of(statement->tokens), statement->offset);
        else
            encode_directive(&encoder, cg_tokens_of(statement->tokens));
    }
    if (unit->n_errors > 0)
        return NULL;
    if (encoder.start >= code->len)
        cg_unit_warn(unit, encoder.start_place, _("The start lies outside the warrior"));

    CgWarrior *warrior =
        cg_warrior_new(&g_array_index(code, CgInstruction, 0), code->len, encoder.start);
    memcpy(warrior->lines, lines->data, lines->len * sizeof *warrior->lines);
    warrior->has_pin = encoder.has_pin;
    warrior->pin = encoder.pin;
    return warrior;
}
