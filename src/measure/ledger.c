#include "measure/ledger.h"

#include "measure/packing.h"

/* A longer list is slow to search. Nor does it grow past a quarter of the table's bytes. */
#define LONGEST_LIST 128
#define CASES_PER_LISTED 64

#define CASES_PER_BYTE 4
#define OUTCOME_BITS 2

void cg_ledger_init(CgLedger *ledger, guint32 n_cases)
{
    *ledger = (CgLedger){n_cases, g_array_new(FALSE, FALSE, sizeof(guint32))};
}

void cg_ledger_clear(CgLedger *ledger)
{
    g_clear_pointer(&ledger->list, g_array_unref);
    g_clear_pointer(&ledger->table, g_free);
}

static CgCase case_at(const GArray *list, guint index)
{
    return g_array_index(list, guint32, index) >> OUTCOME_BITS;
}

static CgOutcome outcome_at(const GArray *list, guint index)
{
    return g_array_index(list, guint32, index) % (1 << OUTCOME_BITS);
}

/* Where @c is, or belongs. */
static guint place_of(const GArray *list, CgCase c)
{
    guint low = 0;
    guint high = list->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (case_at(list, middle) < c)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

CgOutcome cg_ledger_get(const CgLedger *ledger, CgCase c)
{
    if (ledger->table)
        return cg_outcomes_get(ledger->table, c);
    guint place = place_of(ledger->list, c);
    gboolean listed = place < ledger->list->len && case_at(ledger->list, place) == c;
    return listed ? outcome_at(ledger->list, place) : CG_OUTCOME_UNPLAYED;
}

static CgOutcomes *tabulate(const CgLedger *ledger)
{
    CgOutcomes *table = cg_outcomes_new(ledger->n_cases);
    for (guint i = 0; i < ledger->list->len; i++)
        cg_outcomes_set(table, case_at(ledger->list, i), outcome_at(ledger->list, i));
    return table;
}

void cg_ledger_set(CgLedger *ledger, CgCase c, CgOutcome outcome)
{
    if (outcome == CG_OUTCOME_UNPLAYED || cg_ledger_get(ledger, c) != CG_OUTCOME_UNPLAYED)
        return;
    if (ledger->table) {
        cg_outcomes_set(ledger->table, c, outcome);
        return;
    }
    guint32 word = c << OUTCOME_BITS | outcome;
    g_array_insert_val(ledger->list, place_of(ledger->list, c), word);
    if (ledger->list->len >= MIN(LONGEST_LIST, ledger->n_cases / CASES_PER_LISTED)) {
        ledger->table = tabulate(ledger);
        g_clear_pointer(&ledger->list, g_array_unref);
    }
}

GBytes *cg_ledger_pack(const CgLedger *ledger)
{
    gsize size = cg_outcomes_size(ledger->n_cases);
    if (ledger->table)
        return cg_pack(ledger->table->bits, size);
    g_autofree CgOutcomes *table = tabulate(ledger);
    return cg_pack(table->bits, size);
}

void cg_ledger_unpack(CgLedger *ledger, GBytes *packed)
{
    gsize size = cg_outcomes_size(ledger->n_cases);
    g_autofree CgOutcomes *stored = cg_outcomes_new(ledger->n_cases);
    if (!cg_unpack(packed, stored->bits, size))
        return;
    for (CgCase first = 0; first < ledger->n_cases; first += CASES_PER_BYTE) {
        if (stored->bits[first / CASES_PER_BYTE] == 0)
            continue;
        for (CgCase c = first; c < MIN(first + CASES_PER_BYTE, ledger->n_cases); c++)
            cg_ledger_set(ledger, c, cg_outcomes_get(stored, c));
    }
}
