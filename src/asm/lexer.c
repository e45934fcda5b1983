#include "asm/lexer.h"

#include "redcode/instruction.h"

#define ZERO_WIDTH_SPACE 0x200B
#define BYTE_ORDER_MARK 0xFEFF

gboolean cg_is_foreign_blank(const char *text)
{
    if ((guchar)*text < 0x80)
        return FALSE;
    gunichar c = g_utf8_get_char_validated(text, -1);
    return c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK ||
           g_unichar_type(c) == G_UNICODE_SPACE_SEPARATOR;
}

const char *cg_skip_blanks(const char *text)
{
    while (g_ascii_isspace(*text) || *text == '\v' || cg_is_foreign_blank(text))
        text = g_utf8_next_char(text);
    return text;
}

gsize cg_scan_token(const char *text, CgTokenKind *kind)
{
    gsize length = 0;
    if (g_ascii_isdigit(*text)) {
        *kind = CG_TOKEN_NUMBER;
        while (g_ascii_isdigit(text[length]))
            length++;
    } else if (g_ascii_isalpha(*text) || *text == '_') {
        *kind = CG_TOKEN_NAME;
        while (g_ascii_isalnum(text[length]) || text[length] == '_')
            length++;
    } else {
        *kind = CG_TOKEN_SIGN;
        gboolean doubled = (*text == '&' || *text == '|') && text[1] == *text;
        length = doubled ? 2 : (gsize)(g_utf8_find_next_char(text, NULL) - text);
    }
    return length;
}

guint cg_token_keyword(const CgToken *token)
{
    static const char *const pseudo_opcodes[] = {"ORG", "END", "PIN", "EQU", "FOR", "ROF"};
    const char *text = token->text;
    if (token->kind != CG_TOKEN_NAME)
        return CG_KEYWORD_NONE;
    if (strnlen(text, 4) != 3)
        return strcmp(text, "CURLINE") == 0 ? CG_KEYWORD_CURLINE : CG_KEYWORD_NONE;

    char upper[] = {g_ascii_toupper(text[0]), g_ascii_toupper(text[1]), g_ascii_toupper(text[2])};
    for (guint i = 0; i < G_N_ELEMENTS(pseudo_opcodes); i++)
        if (memcmp(upper, pseudo_opcodes[i], sizeof upper) == 0)
            return CG_KEYWORD_ORG + i;
    for (guint opcode = 0; opcode < CG_N_OPCODES; opcode++)
        if (memcmp(upper, cg_opcode_name(opcode), sizeof upper) == 0)
            return opcode;
    return CG_KEYWORD_NONE;
}

gboolean cg_token_is_sign(const CgToken *token, char sign)
{
    return token->text[0] == sign && token->text[1] == '\0';
}

CgPlace cg_tokens_place(CgTokens tokens)
{
    CgPlace place = tokens.at[0].place;
    for (guint i = 1; i < tokens.count; i++) {
        const CgPlace *next = &tokens.at[i].place;
        if (next->line == place.line && next->column >= place.column)
            place.length = MAX(place.length, next->column + next->length - place.column);
    }
    return place;
}
