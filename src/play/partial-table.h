/* A pairing's outcomes as far as they are known. It starts as a short list and turns into a whole
 * table, because a search plays only a few cases of most of its many pairings. */
#pragma once

#include "redcode/outcomes.h"

typedef struct {
    guint32 n_cases;
    GArray *list;      /* case and outcome in one word, by case; NULL once there is a table */
    CgOutcomes *table; /* NULL until then */
} CgPartialTable;

void cg_partial_table_init(CgPartialTable *known, guint32 n_cases);
void cg_partial_table_clear(CgPartialTable *known);

CgOutcome cg_partial_table_search(const CgPartialTable *known, CgCase c);

static inline CgOutcome cg_partial_table_get(const CgPartialTable *known, CgCase c)
{
    return known->table ? cg_outcomes_get(known->table, c) : cg_partial_table_search(known, c);
}

/* A case that has an outcome keeps it. */
void cg_partial_table_set(CgPartialTable *known, CgCase c, CgOutcome outcome);

/* To and from the bits of a CgOutcomes, packed as in packing.h. Unpacking adds to what is known,
 * and ignores anything that is not such a table. */
GBytes *cg_partial_table_pack(const CgPartialTable *known);
void cg_partial_table_unpack(CgPartialTable *known, GBytes *packed);
