/* Gives EQU constants new values in a source, and leaves the rest of the text as it is. */
#pragma once

#include "asm/assembler.h"

/* Where a constant's text stands, in bytes. */
typedef struct {
    gsize start;
    gsize end;
    gint64 value; /* what it is now */
} CgConstantSite;

/* @assembly is that of @source. It fails unless @name is an EQU for a number, on one line. */
gboolean cg_constant_find(const char *source, const CgAssembly *assembly, const char *name,
                          CgConstantSite *site, GError **error);

/* A copy of @source with one of @values at each of the sites. The caller frees it. */
char *cg_constants_replace(const char *source, const CgConstantSite *sites, const gint64 *values,
                           guint count);
