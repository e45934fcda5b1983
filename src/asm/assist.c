#include "asm/assist.h"

#include "asm/bounds.h"
#include "asm/line-parts.h"
#include "base/diff.h"

#include <glib/gi18n.h>

static char *token_at(const CgSpot *spot)
{
    return cg_span_dup(spot->text, cg_line_token_at(spot->text, spot->offset));
}

static guint count_symbols(const CgSpot *spot)
{
    return spot->assembly ? spot->assembly->symbols->len : 0;
}

const CgSymbol *cg_symbol_at(const CgSpot *spot)
{
    g_autofree char *name = token_at(spot);
    for (guint i = 0; i < count_symbols(spot); i++) {
        const CgSymbol *symbol = g_ptr_array_index(spot->assembly->symbols, i);
        if (g_str_equal(symbol->name, name))
            return symbol;
    }
    return NULL;
}

static gboolean is_tunable(const CgSymbol *symbol)
{
    return symbol && symbol->kind == CG_SYMBOL_EQU && symbol->has_value;
}

const CgSymbol *cg_tunable_at(const CgSpot *spot)
{
    const CgSymbol *named = cg_symbol_at(spot);
    if (is_tunable(named))
        return named;
    for (guint i = 0; i < count_symbols(spot); i++) {
        const CgSymbol *symbol = g_ptr_array_index(spot->assembly->symbols, i);
        if (symbol->line == spot->line && is_tunable(symbol))
            return symbol;
    }
    return NULL;
}

static void add_symbol(GPtrArray *glosses, const CgSymbol *symbol)
{
    g_autofree char *meaning = cg_symbol_meaning(symbol);
    cg_glosses_add(glosses, symbol->name, meaning);
}

static void add_keyword(GPtrArray *glosses, guint keyword)
{
    cg_glosses_add(glosses, cg_keyword_name(keyword), cg_keyword_meaning(keyword));
}

static void add_operand(GPtrArray *glosses, char which, CgMode mode, gint32 field)
{
    g_autofree char *term = g_strdup_printf("%c: %c%d", which, cg_mode_symbol(mode), field);
    cg_glosses_add(glosses, term, cg_mode_meaning(mode));
}

/* Goes by the assembled instruction, which has its default modifier and modes filled in. */
static void add_modifier_and_modes(GPtrArray *glosses, const CgSpot *spot, guint opcode)
{
    const CgWarrior *warrior = spot->assembly ? spot->assembly->warrior : NULL;
    for (guint32 i = 0; warrior && i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        if (warrior->lines[i] != spot->line || cell->opcode != opcode)
            continue;
        g_autofree char *modifier = g_strconcat(".", cg_modifier_name(cell->modifier), NULL);
        cg_glosses_add(glosses, modifier, cg_modifier_meaning(opcode, cell->modifier));
        add_operand(glosses, 'A', cell->a_mode, cg_field_signed(cell->a, spot->rules->core_size));
        add_operand(glosses, 'B', cell->b_mode, cg_field_signed(cell->b, spot->rules->core_size));
        return;
    }
}

GPtrArray *cg_explain(const CgSpot *spot)
{
    GPtrArray *glosses = cg_glosses_new();
    g_autofree char *token = token_at(spot);
    const CgSymbol *symbol = cg_symbol_at(spot);
    if (symbol)
        add_symbol(glosses, symbol);

    g_autoptr(GPtrArray) constants = cg_glosses_new();
    cg_glosses_add_constants(constants, spot->rules);
    for (guint i = 0; i < constants->len; i++) {
        const CgGloss *constant = g_ptr_array_index(constants, i);
        if (g_str_equal(constant->term, token))
            cg_glosses_add(glosses, constant->term, constant->meaning);
    }

    guint keyword = cg_line_parts(spot->text).keyword;
    if (glosses->len == 0 && *token && keyword != CG_KEYWORD_NONE) {
        add_keyword(glosses, keyword);
        add_modifier_and_modes(glosses, spot, keyword);
    }
    return glosses;
}

static gboolean is_offered(guint opcode, CgDialect dialect)
{
    gboolean uses_pspace = opcode == CG_OP_LDP || opcode == CG_OP_STP;
    if (dialect == CG_DIALECT_88)
        return opcode < CG_OP_SEQ && (opcode < CG_OP_MUL || opcode > CG_OP_MOD);
    return dialect == CG_DIALECT_94 || !uses_pspace;
}

static void add_keywords(GPtrArray *words, CgDialect dialect)
{
    for (guint opcode = 0; opcode < CG_N_OPCODES; opcode++)
        if (is_offered(opcode, dialect))
            add_keyword(words, opcode);
    for (guint keyword = CG_KEYWORD_ORG; keyword < CG_KEYWORD_CURLINE; keyword++)
        if (dialect != CG_DIALECT_88 || (keyword != CG_KEYWORD_ORG && keyword != CG_KEYWORD_PIN))
            add_keyword(words, keyword);
}

static void follow_case(GPtrArray *words, char model)
{
    for (guint i = 0; i < words->len && !g_ascii_isupper(model); i++)
        for (char *letter = ((CgGloss *)words->pdata[i])->term; *letter; letter++)
            *letter = g_ascii_tolower(*letter);
}

/* All that may follow @head, the line up to the word being typed. */
static void add_candidates(GPtrArray *words, const CgSpot *spot, const char *head, const char *word)
{
    CgLineParts parts = cg_line_parts(head);
    if (parts.keyword == CG_KEYWORD_NONE) {
        add_keywords(words, spot->rules->dialect);
        follow_case(words, *word);
    } else if (head[parts.operation.to - 1] == '.' && parts.operands.from == parts.operands.to) {
        for (guint i = 0; i < CG_N_MODIFIERS && spot->rules->dialect != CG_DIALECT_88; i++)
            cg_glosses_add(words, cg_modifier_name(i), cg_modifier_meaning(parts.keyword, i));
        follow_case(words, head[parts.operation.from]);
    } else {
        for (guint i = 0; i < count_symbols(spot); i++)
            add_symbol(words, g_ptr_array_index(spot->assembly->symbols, i));
        cg_glosses_add_constants(words, spot->rules);
    }
}

GPtrArray *cg_complete(const CgSpot *spot, gsize *typed)
{
    gsize start = spot->offset;
    while (start > 0 && (g_ascii_isalnum(spot->text[start - 1]) || spot->text[start - 1] == '_'))
        start--;
    *typed = spot->offset - start;
    g_autofree char *head = g_strndup(spot->text, start);
    g_autofree char *word = g_strndup(spot->text + start, *typed);

    g_autoptr(GPtrArray) candidates = cg_glosses_new();
    if (!strchr(head, ';'))
        add_candidates(candidates, spot, head, word);
    GPtrArray *words = cg_glosses_new();
    for (guint i = 0; i < candidates->len; i++) {
        const CgGloss *candidate = g_ptr_array_index(candidates, i);
        if (g_ascii_strncasecmp(candidate->term, word, *typed) == 0)
            cg_glosses_add(words, candidate->term, candidate->meaning);
    }
    if (words->len == 1 && g_str_equal(((CgGloss *)words->pdata[0])->term, word))
        g_ptr_array_set_size(words, 0);
    return words;
}

static void reach(GHashTable *reached, guint index)
{
    g_hash_table_add(reached, GUINT_TO_POINTER(index + 1));
}

/* From a FOR down to its ROF, or from a ROF up to its FOR. */
static void reach_block(GHashTable *reached, char **lines, int index, int direction)
{
    for (int depth = 0; index >= 0 && lines[index]; index += direction) {
        guint keyword = cg_line_parts(lines[index]).keyword;
        depth += (keyword == CG_KEYWORD_FOR) - (keyword == CG_KEYWORD_ROF);
        reach(reached, index);
        if (depth == 0)
            break;
    }
}

/* An EQU with no name goes on from the line before. */
static char *name_of_equ(char **lines, guint index)
{
    CgLineParts parts = cg_line_parts(lines[index]);
    while (parts.keyword == CG_KEYWORD_EQU && parts.n_labels == 0 && index > 0)
        parts = cg_line_parts(lines[--index]);
    return cg_span_dup(lines[index], cg_line_token_at(lines[index], parts.labels.from));
}

static gboolean mentions(const char *line, const char *name)
{
    for (const char *at = strstr(line, name); at; at = strstr(at + 1, name)) {
        CgSpan token = cg_line_token_at(line, (gsize)(at - line));
        if (line + token.from == at && token.to - token.from == strlen(name))
            return TRUE;
    }
    return FALSE;
}

static void reach_from(GHashTable *reached, char **lines, guint index, guint *equs_left)
{
    guint keyword = cg_line_parts(lines[index]).keyword;
    reach(reached, index);
    if (keyword == CG_KEYWORD_FOR || keyword == CG_KEYWORD_ROF)
        reach_block(reached, lines, (int)index, keyword == CG_KEYWORD_FOR ? 1 : -1);
    if (keyword != CG_KEYWORD_EQU || *equs_left == 0)
        return;
    --*equs_left;
    g_autofree char *name = name_of_equ(lines, index);
    for (guint i = 0; *name && lines[i]; i++)
        if (!g_hash_table_contains(reached, GUINT_TO_POINTER(i + 1)) && mentions(lines[i], name))
            reach_from(reached, lines, i, equs_left);
}

GHashTable *cg_lines_reached(const char *source, guint line)
{
    GHashTable *reached = g_hash_table_new(NULL, NULL);
    g_auto(GStrv) lines = cg_split_lines(source);
    guint equs_left = CG_MAX_EQU_DEPTH;
    if (line >= 1 && line <= g_strv_length(lines))
        reach_from(reached, lines, line - 1, &equs_left);
    return reached;
}
