/* What the stages of the assembler share while they work on one source:
 *
 *     lines.c      text -> lines of tokens, without comments and mail headers
 *     expander.c   lines -> statements: defines the symbols, unrolls FOR, replaces known names
 *     encoder.c    statements -> instructions, with the names that were defined further down
 *
 * pMARS works in the same two passes, and much of its Redcode follows from that. */
#pragma once

#include "asm/diagnostic.h"
#include "asm/expression.h"
#include "asm/lexer.h"
#include "redcode/rules.h"

typedef struct {
    const CgRules *rules;
    GStringChunk *strings;
    GHashTable *names;      /* text -> CgDefinition, see symbols.h */
    GPtrArray *definitions; /* owns them, in source order */
    CgRegisters registers;

    GPtrArray *diagnostics; /* CgDiagnostic */
    GArray *reported;       /* what each of them was made from, to tell repeats */
    guint n_errors;
    guint n_warnings;
    gboolean quiet; /* diagnostics are dropped */

    gboolean has_assertion;
    gboolean assertion_fails;
    CgDiagnostic *failure_on_rules; /* of the first one that reads a predefined name, or NULL */

    gsize expansion; /* counted against CG_MAX_EXPANSION */
    guint32 n_instructions;
    gboolean halted; /* a limit is reached: every stage returns at once */
} CgUnit;

void cg_unit_init(CgUnit *unit, const CgRules *rules);
void cg_unit_clear(CgUnit *unit);

/* Each reports a fault once, however often a FOR or an EQU repeats it. */
void cg_unit_warn(CgUnit *unit, CgPlace place, const char *format, ...) G_GNUC_PRINTF(3, 4);
void cg_unit_error(CgUnit *unit, CgPlace place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A warning that what looks like code is not in the warrior. */
void cg_unit_warn_dropped(CgUnit *unit, CgPlace place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* An error after which nothing more is read. */
void cg_unit_halt(CgUnit *unit, CgPlace place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* TRUE, with an error, if @token is a character that no Redcode holds. */
gboolean cg_unit_refuse_foreign(CgUnit *unit, const CgToken *token);

/* Counts @characters of expansion. FALSE once the unit is halted. */
gboolean cg_unit_spend(CgUnit *unit, gsize characters, CgPlace place);

/* A copy that lives as long as the unit. */
const char *cg_unit_keep(CgUnit *unit, const char *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgUnit, cg_unit_clear)
