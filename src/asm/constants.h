/* Gives EQU constants and other numbers new values in a source, and leaves the rest of the text as
 * it is. */
#pragma once

#include "asm/assembler.h"

/* Where a constant's text stands, in bytes. */
typedef struct {
    gsize start;
    gsize end;
    gint64 value;     /* what it is now */
    gboolean is_term; /* of a sum: the text begins with its sign, and must always have one */
} CgConstantSite;

/* @assembly is that of @source. It fails unless @name is an EQU for a number, on one line. */
gboolean cg_constant_find(const char *source, const CgAssembly *assembly, const char *name,
                          CgConstantSite *site, GError **error);

/* An EQU for a number, or a number that is written out. */
typedef struct {
    CgConstantSite site;
    char *name; /* the EQU's, or else such as "12:2" for the second number on line 12 */
    char *line; /* the text of its line; NULL for an EQU */
    guint line_number;
    guint nth;          /* on its line, from 1 */
    gboolean is_signed; /* a minus sign can stand here */
} CgNumber;

/* Those of instructions and EQUs, but for lines with the comment ";fixed". An EQU that is built on
 * other names counts by the numbers in it, so that it still follows those. The array owns its
 * CgNumber. */
GArray *cg_numbers_find(const char *source, const CgAssembly *assembly);

/* A copy of @source with one of @values at each of the sites. The caller frees it. */
char *cg_constants_replace(const char *source, const CgConstantSite *sites, const gint64 *values,
                           guint count);
