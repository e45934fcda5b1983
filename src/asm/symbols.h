/* The names that a source defines, and those that are predefined. */
#pragma once

#include "asm/lines.h"

/* Owned by the unit. */
typedef struct {
    const char *name;
    CgPlace place;      /* line 0 for a predefined constant */
    guint offset;       /* of a label, in the warrior */
    GArray *body;       /* of an EQU, as CgLine; NULL for a label */
    gboolean expanding; /* an EQU whose text is being read */
    CgToken constant;   /* what a predefined body points to */
} CgDefinition;

void cg_definition_free(CgDefinition *definition);

void cg_define_constants(CgUnit *unit, guint n_warriors, guint rounds);
void cg_define_label(CgUnit *unit, const CgToken *name, guint offset);

/* Takes a reference to @body, which holds at least one CgLine. */
void cg_define_equ(CgUnit *unit, const CgToken *name, GArray *body);

/* NULL if @name is not defined, or not yet. */
CgDefinition *cg_look_up(const CgUnit *unit, const char *name);

/* Marks an EQU as being read for @use, inside @depth others; the caller clears the mark. FALSE,
 * with an error, if it is nested too deeply or within itself. */
gboolean cg_begin_equ(CgUnit *unit, CgDefinition *equ, const CgToken *use, guint depth);

/* @token from an EQU's text, as it appears where the name at @use stands. NULL means no EQU. */
CgToken cg_token_used_at(const CgToken *token, const CgPlace *use);

/* A defined name that differs from @name only in case, or NULL. */
const char *cg_name_in_other_case(CgUnit *unit, const CgToken *name);

/* Says so if there is one, and returns whether there is. */
gboolean cg_report_other_case(CgUnit *unit, const CgToken *name, CgSeverity severity);

/* Reports @name as undefined, and suggests a name that differs only in case. */
void cg_report_undefined(CgUnit *unit, const CgToken *name);
