/* Turns Redcode source into a warrior, reading it as pMARS does. Safe on any thread. */
#pragma once

#include "asm/diagnostic.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"

typedef enum {
    CG_SYMBOL_LABEL,
    CG_SYMBOL_EQU,
} CgSymbolKind;

/* A name that the source defines. */
typedef struct {
    CgSymbolKind kind;
    char *name;
    guint line; /* of the definition, counted as in CgDiagnostic */
    guint column;
    char *text;         /* an EQU's text, as written; NULL for a label */
    gboolean has_value; /* FALSE for an EQU that is no plain number or expression */
    gint64 value;       /* a label's offset in the warrior, or the EQU's value */
} CgSymbol;

/* What the assembler made of a source. It never changes, and is reference counted. */
typedef struct {
    CgWarrior *warrior;     /* NULL if there is any error */
    GPtrArray *diagnostics; /* CgDiagnostic, in source order */
    GPtrArray *symbols;     /* CgSymbol; filled as far as possible despite errors */
    guint32 length;         /* instructions counted despite errors, up to just past CG_MAX_LENGTH */
    guint second_warrior_line; /* where another warrior seems to begin; else 0 */
    gboolean has_assertion;
} CgAssembly;

/* Assembles UTF-8 @source with the constants WARRIORS and ROUNDS as given. Never NULL. */
CgAssembly *cg_assemble_for_match(const char *source, const CgRules *rules, guint n_warriors,
                                  guint rounds);

/* The same for a hill match, as the editor and every measurement do. */
CgAssembly *cg_assemble(const char *source, const CgRules *rules);

CgAssembly *cg_assembly_ref(CgAssembly *assembly);
void cg_assembly_unref(CgAssembly *assembly);

/* NULL if the source assembled. */
const CgDiagnostic *cg_assembly_first_error(const CgAssembly *assembly);

/* Where the next warrior begins in a stream of them: at the second ";redcode" line, or at the
 * end of @source. */
const char *cg_source_next_warrior(const char *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgAssembly, cg_assembly_unref)
