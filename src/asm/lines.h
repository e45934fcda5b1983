/* Reads source text into lines of tokens: joins continued lines, drops comments and whatever lies
 * outside the ";redcode" lines, and notes the name and the author. */
#pragma once

#include "asm/unit.h"

typedef struct {
    CgTokens tokens;
    const char *text; /* without its comment */
    CgPlace place;
    gboolean is_assertion; /* the tokens are what follows ";assert" */
} CgLine;

/* A run of lines that someone else owns. */
typedef struct {
    const CgLine *at;
    guint count;
} CgLines;

/* Its strings belong to the unit. */
typedef struct {
    GArray *lines;    /* CgLine: those that hold code or an assertion */
    GArray *tokens;   /* CgToken: what they point into */
    GArray *traps;    /* see cg_program_warn() */
    const char *name; /* NULL if not given */
    const char *author;

    /* A second ";redcode" line, or a second ";name" below code; line 0 if there is neither. */
    CgPlace second_warrior;
    gboolean sought_second_warrior;
    gboolean has_code_since_name;
} CgProgram;

void cg_program_read(CgProgram *program, CgUnit *unit, const char *source);
void cg_program_clear(CgProgram *program);

/* Warns of comments, blanks and long lines that pMARS reads in a surprising way, up to @last_line.
 */
void cg_program_warn(const CgProgram *program, CgUnit *unit, guint last_line);

/* The start of the first ";redcode" line in @source, or NULL. Unless it is NULL, @rest is set to
 * what follows that word. */
const char *cg_find_redcode_line(const char *source, const char **rest);

/* Whether any line of @source looks like an instruction. */
gboolean cg_holds_instruction(const char *source);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgProgram, cg_program_clear)
