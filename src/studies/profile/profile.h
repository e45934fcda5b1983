/* What a profile found, as typed values. Strings are borrowed from the result. */
#pragma once

#include "result/result.h"

/* The round that stands for a row: a loss of its kind, or else its first round. */
typedef struct {
    const char *opponent; /* its file */
    guint32 number;       /* among the rounds of their pairing, from 0 */
    guint32 hit_cycle;    /* from 1; 0 if it is no loss */
} CgTypicalRound;

/* Whether the rows of @table have typical rounds, and that of one. */
gboolean cg_table_has_rounds(const CgTable *table);
gboolean cg_typical_round(const CgTable *table, guint row, CgTypicalRound *round);

typedef struct {
    guint line;   /* from 1 */
    double share; /* of the losses, in which it is hit first */
    const CgValue *cause;
} CgHitLine;

/* CgHitLine, the most often hit first; empty unless @result is a profile. The caller frees it. */
GArray *cg_profile_hit_lines(const CgResult *result);
