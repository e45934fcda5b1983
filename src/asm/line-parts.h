/* One line of source as it is written, with nothing expanded: for an editor, which also has to
 * make sense of lines that are half typed. */
#pragma once

#include "asm/lexer.h"

/* Bytes in a line. */
typedef struct {
    gsize from;
    gsize to;
} CgSpan;

/* Spans leave out the blanks around them, and are empty for a part that is missing. */
typedef struct {
    CgSpan labels; /* all that comes before the keyword */
    guint n_labels;
    guint keyword;    /* as from cg_token_keyword() */
    CgSpan operation; /* the keyword with its modifier */
    CgSpan operands;
    CgSpan comment; /* from the semicolon */
} CgLineParts;

CgLineParts cg_line_parts(const char *line);

/* The token that holds the byte at @offset, or else a name that ends there. Empty if there is
 * none, as in a comment. */
CgSpan cg_line_token_at(const char *line, gsize offset);

/* The caller frees it. */
char *cg_span_dup(const char *line, CgSpan span);
