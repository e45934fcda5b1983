/* Finds the numbers of a source that tuning may change. */
#include "asm/constants.h"
#include "asm/line-parts.h"

#define MAX_DIGITS 9

typedef struct {
    const char *source;
    const CgAssembly *assembly;
    GHashTable *names; /* of all symbols */
    GArray *numbers;
    const char *line; /* a copy of the one at hand */
    gsize line_start;
    guint line_number;
} Finder;

static void clear_number(gpointer data)
{
    CgNumber *number = data;
    g_free(number->name);
    g_free(number->line);
}

static GArray *scan_tokens(const char *line, CgSpan span)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(CgToken));
    for (const char *at = line + span.from; at < line + span.to;) {
        CgTokenKind kind;
        gsize length = cg_scan_token(at, &kind);
        CgToken token = {at, {.length = (guint)length}, (guint)(at - line), kind};
        g_array_append_val(tokens, token);
        at = cg_skip_blanks(at + length);
    }
    return tokens;
}

static gboolean is_one_of(const CgToken *token, const char *signs)
{
    return token->kind == CG_TOKEN_SIGN && strchr(signs, token->text[0]);
}

static gboolean begins_operand(const CgToken *tokens, guint index)
{
    if (index > 0 && is_one_of(&tokens[index - 1], "#$@<>*{}"))
        index--;
    return index == 0 || is_one_of(&tokens[index - 1], ",");
}

/* An EQU's text is pasted where it is used, so it gets no sign that it does not have. */
static void add_number(Finder *finder, const CgToken *tokens, guint index, guint nth,
                       gboolean in_equ)
{
    const CgToken *digits = &tokens[index];
    gboolean has_sign = index > 0 && is_one_of(digits - 1, "+-");
    const CgToken *first = digits - has_sign;
    gint64 value = g_ascii_strtoll(digits->text, NULL, 10);
    CgNumber number = {
        .site = {finder->line_start + first->offset,
                 finder->line_start + digits->offset + digits->place.length,
                 first->text[0] == '-' ? -value : value,
                 has_sign && index > 1 &&
                     (first[-1].kind != CG_TOKEN_SIGN || is_one_of(first - 1, ")"))},
        .name = g_strdup_printf("%u:%u", finder->line_number, nth),
        .line = g_strdup(finder->line),
        .line_number = finder->line_number,
        .nth = nth,
        .is_signed = has_sign || (!in_equ && begins_operand(tokens, index)),
    };
    g_array_append_val(finder->numbers, number);
}

static gboolean names_a_symbol(const Finder *finder, const GArray *tokens)
{
    for (guint i = 0; i < tokens->len; i++) {
        const CgToken *token = &g_array_index(tokens, CgToken, i);
        g_autofree char *name = g_strndup(token->text, token->place.length);
        if (g_hash_table_contains(finder->names, name) || g_str_equal(name, "CURLINE"))
            return TRUE;
    }
    return FALSE;
}

static gboolean add_whole_equ(Finder *finder, CgLineParts parts, const GArray *tokens)
{
    CgSpan label = cg_line_token_at(finder->line, parts.labels.from);
    g_autofree char *name = cg_span_dup(finder->line, label);
    CgConstantSite site;
    if (parts.n_labels == 0 || names_a_symbol(finder, tokens) ||
        !cg_constant_find(finder->source, finder->assembly, name, &site, NULL) ||
        site.start != finder->line_start + parts.operands.from || ABS(site.value) > G_MAXINT32)
        return FALSE;
    CgNumber number = {site, g_steal_pointer(&name), NULL, finder->line_number, 1, site.value < 0};
    g_array_append_val(finder->numbers, number);
    return TRUE;
}

static void read_line(Finder *finder)
{
    CgLineParts parts = cg_line_parts(finder->line);
    gboolean is_equ = parts.keyword == CG_KEYWORD_EQU;
    if ((!is_equ && parts.keyword >= CG_N_OPCODES) ||
        g_regex_match_simple(";\\s*fixed\\b", finder->line, G_REGEX_CASELESS, 0))
        return;
    g_autoptr(GArray) tokens = scan_tokens(finder->line, parts.operands);
    if (is_equ && add_whole_equ(finder, parts, tokens))
        return;
    for (guint i = 0, nth = 0; i < tokens->len; i++) {
        const CgToken *token = &g_array_index(tokens, CgToken, i);
        if (token->kind == CG_TOKEN_NUMBER && token->place.length <= MAX_DIGITS)
            add_number(finder, (const CgToken *)tokens->data, i, ++nth, is_equ);
    }
}

GArray *cg_numbers_find(const char *source, const CgAssembly *assembly)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < assembly->symbols->len; i++)
        g_hash_table_add(names, ((CgSymbol *)assembly->symbols->pdata[i])->name);
    Finder finder = {source, assembly, names, g_array_new(FALSE, FALSE, sizeof(CgNumber))};
    g_array_set_clear_func(finder.numbers, clear_number);
    for (const char *rest = source; *rest; rest += *rest == '\n') {
        g_autofree char *line = g_strndup(rest, strcspn(rest, "\n"));
        finder.line = line;
        finder.line_start = (gsize)(rest - source);
        finder.line_number++;
        read_line(&finder);
        rest += strlen(line);
    }
    return finder.numbers;
}
