/* A number of a source that tuning changes, and the values that it may take. */
#pragma once

#include "asm/constants.h"

#define CG_MAX_VALUE 1000000000

typedef struct {
    gint64 low;
    gint64 stride;
    guint32 count;
} CgValueRange;

typedef struct {
    char *name;
    char *line; /* as in CgNumber */
    CgConstantSite site;
    GArray *ranges; /* CgValueRange; none if it is derived */
    guint32 count;
    gboolean wraps;   /* its one range is the whole core */
    char *expression; /* from which it is derived, or NULL */
} CgVariable;

/* Reads NAME=ITEM,ITEM,… where an item is VALUE, LOW..HIGH or LOW..HIGH:STEP. It leaves the site
 * to the caller, who clears @variable after a failure too. */
gboolean cg_variable_parse(CgVariable *variable, const char *spec, GError **error);

CgVariable cg_variable_for_number(const CgNumber *number, guint32 core_size);
void cg_variable_clear(CgVariable *variable);

gint32 cg_variable_value(const CgVariable *variable, guint32 index);

/* The index of the value that is nearest to @wanted, or the same in the core. */
guint32 cg_variable_nearest(const CgVariable *variable, gint64 wanted);
