/* What an editor can tell the player about a place in the source. */
#pragma once

#include "asm/glossary.h"

typedef struct {
    const CgAssembly *assembly; /* may be NULL, or lag behind the text */
    const CgRules *rules;
    const char *text; /* of the line */
    guint line;       /* from 1 */
    gsize offset;     /* in bytes */
} CgSpot;

/* The label or EQU whose name is at @spot, or NULL. */
const CgSymbol *cg_symbol_at(const CgSpot *spot);

/* An EQU with a number for its value: the one named at @spot, or else defined on its line. */
const CgSymbol *cg_tunable_at(const CgSpot *spot);

/* CgGloss: what the name at @spot stands for, or else what its instruction does. May be empty. */
GPtrArray *cg_explain(const CgSpot *spot);

/* CgGloss: the words that could finish the one that ends at @spot, which has @typed bytes. */
GPtrArray *cg_complete(const CgSpot *spot, gsize *typed);

/* The set of lines whose instructions @line of @source bears on: itself, the block of a FOR, or
 * the lines that use an EQU, also through other EQUs. Lines count from 1. */
GHashTable *cg_lines_reached(const char *source, guint line);
