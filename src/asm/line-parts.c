#include "asm/line-parts.h"

#include "redcode/instruction.h"

static gsize after_blanks(const char *line, gsize offset)
{
    return (gsize)(cg_skip_blanks(line + offset) - line);
}

static CgSpan trimmed(const char *line, gsize from, gsize to)
{
    from = MIN(after_blanks(line, from), to);
    while (to > from && g_ascii_isspace(line[to - 1]))
        to--;
    return (CgSpan){from, to};
}

/* Where the modifier ends, if one follows the opcode that ends at @offset. */
static gsize after_modifier(const char *line, gsize offset)
{
    gsize dot = after_blanks(line, offset);
    if (line[dot] != '.')
        return offset;
    gsize name = after_blanks(line, dot + 1);
    CgTokenKind kind;
    return g_ascii_isalpha(line[name]) ? name + cg_scan_token(line + name, &kind) : dot + 1;
}

CgLineParts cg_line_parts(const char *line)
{
    gsize code_end = strcspn(line, ";");
    CgLineParts parts = {
        .labels = trimmed(line, 0, code_end),
        .keyword = CG_KEYWORD_NONE,
        .comment = trimmed(line, code_end, strlen(line)),
    };
    for (gsize at = after_blanks(line, 0); at < code_end;) {
        CgTokenKind kind;
        gsize end = at + cg_scan_token(line + at, &kind);
        g_autofree char *text = cg_span_dup(line, (CgSpan){at, end});
        guint keyword = cg_token_keyword(&(CgToken){text, .kind = kind});
        if (keyword < CG_KEYWORD_CURLINE) {
            parts.keyword = keyword;
            parts.labels = trimmed(line, 0, at);
            parts.operation =
                (CgSpan){at, keyword < CG_N_OPCODES ? after_modifier(line, end) : end};
            parts.operands = trimmed(line, parts.operation.to, code_end);
            break;
        }
        parts.n_labels += kind == CG_TOKEN_NAME && (at == 0 || line[at - 1] != '&');
        at = after_blanks(line, end);
    }
    return parts;
}

CgSpan cg_line_token_at(const char *line, gsize offset)
{
    gsize code_end = strcspn(line, ";");
    for (gsize at = after_blanks(line, 0); at < code_end && at <= offset;) {
        CgTokenKind kind;
        gsize end = at + cg_scan_token(line + at, &kind);
        if (offset < end || (offset == end && kind == CG_TOKEN_NAME))
            return (CgSpan){at, end};
        at = after_blanks(line, end);
    }
    return (CgSpan){0};
}

char *cg_span_dup(const char *line, CgSpan span)
{
    return g_strndup(line + span.from, span.to - span.from);
}
