/* Redcode's tokens, each with its place in the user's source. */
#pragma once

#include <glib.h>

typedef struct {
    guint line; /* as in CgDiagnostic */
    guint column;
    guint length;
    guint used_at; /* for text from an EQU, the line that uses it; else 0 */
} CgPlace;

typedef enum {
    CG_TOKEN_NAME,
    CG_TOKEN_NUMBER,
    CG_TOKEN_SIGN, /* "&&", "||", or any other single character */
} CgTokenKind;

typedef struct {
    const char *text; /* owned by the unit's strings */
    CgPlace place;
    guint offset; /* in bytes, within its line's text */
    guint8 kind;  /* CgTokenKind */
    guint8 blank_after;
} CgToken;

/* A run of tokens that someone else owns. */
typedef struct {
    const CgToken *at;
    guint count;
} CgTokens;

/* The opcodes' values continue with the pseudo-opcodes; see cg_token_keyword(). */
typedef enum {
    CG_KEYWORD_ORG = 64,
    CG_KEYWORD_END,
    CG_KEYWORD_PIN,
    CG_KEYWORD_EQU,
    CG_KEYWORD_FOR,
    CG_KEYWORD_ROF,
    CG_KEYWORD_CURLINE,
    CG_KEYWORD_NONE,
} CgKeyword;

/* Whether @text begins with a blank that pMARS does not know, such as the non-breaking space of a
 * web page. They count as blanks here. */
gboolean cg_is_foreign_blank(const char *text);

const char *cg_skip_blanks(const char *text);

/* The length in bytes of the token that begins @text, which is neither blank nor empty. */
gsize cg_scan_token(const char *text, CgTokenKind *kind);

/* A CgOpcode or a CgKeyword. */
guint cg_token_keyword(const CgToken *token);

gboolean cg_token_is_sign(const CgToken *token, char sign);

/* From the first token to the last, as far as they stand together on one line. */
CgPlace cg_tokens_place(CgTokens tokens);

static inline CgTokens cg_tokens_from(CgTokens tokens, guint index)
{
    if (index >= tokens.count)
        return (CgTokens){NULL, 0};
    return (CgTokens){tokens.at + index, tokens.count - index};
}

/* The contents of a GArray of CgToken, until it next changes. */
static inline CgTokens cg_tokens_of(const GArray *array)
{
    return (CgTokens){(const CgToken *)(const void *)array->data, array->len};
}
