/* A pairing's outcomes as far as they are known. It starts as a short list and turns into a whole
 * table, because a search plays only a few cases of most of its many pairings. */
#pragma once

#include "redcode/outcomes.h"

typedef struct {
    guint32 n_cases;
    GArray *list;      /* case and outcome in one word, by case; NULL once there is a table */
    CgOutcomes *table; /* NULL until then */
} CgLedger;

void cg_ledger_init(CgLedger *ledger, guint32 n_cases);
void cg_ledger_clear(CgLedger *ledger);

CgOutcome cg_ledger_get(const CgLedger *ledger, CgCase c);

/* A case that has an outcome keeps it. */
void cg_ledger_set(CgLedger *ledger, CgCase c, CgOutcome outcome);

/* To and from the bits of a CgOutcomes, packed as in packing.h. Unpacking adds to what is known,
 * and ignores anything that is not such a table. */
GBytes *cg_ledger_pack(const CgLedger *ledger);
void cg_ledger_unpack(CgLedger *ledger, GBytes *packed);
