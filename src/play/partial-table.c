#include "play/partial-table.h"

#include "play/packing.h"

/* A longer list is slow to search. Nor does it grow past an eighth of the table's bytes. */
#define LONGEST_LIST 1024
#define CASES_PER_LISTED 128

/* Such a table takes less room than an empty list. */
#define FEW_CASES 256

#define CASES_PER_BYTE 4
#define OUTCOME_BITS 2

void cg_partial_table_init(CgPartialTable *known, guint32 n_cases)
{
    *known = (CgPartialTable){n_cases};
    if (n_cases <= FEW_CASES)
        known->table = cg_outcomes_new(n_cases);
    else
        known->list = g_array_new(FALSE, FALSE, sizeof(guint32));
}

void cg_partial_table_clear(CgPartialTable *known)
{
    g_clear_pointer(&known->list, g_array_unref);
    g_clear_pointer(&known->table, g_free);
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

CgOutcome cg_partial_table_search(const CgPartialTable *known, CgCase c)
{
    guint place = place_of(known->list, c);
    gboolean listed = place < known->list->len && case_at(known->list, place) == c;
    return listed ? outcome_at(known->list, place) : CG_OUTCOME_UNPLAYED;
}

static CgOutcomes *tabulate(const CgPartialTable *known)
{
    CgOutcomes *table = cg_outcomes_new(known->n_cases);
    for (guint i = 0; i < known->list->len; i++)
        cg_outcomes_set(table, case_at(known->list, i), outcome_at(known->list, i));
    return table;
}

void cg_partial_table_set(CgPartialTable *known, CgCase c, CgOutcome outcome)
{
    if (outcome == CG_OUTCOME_UNPLAYED || cg_partial_table_get(known, c) != CG_OUTCOME_UNPLAYED)
        return;
    if (known->table) {
        cg_outcomes_set(known->table, c, outcome);
        return;
    }
    guint32 word = c << OUTCOME_BITS | outcome;
    g_array_insert_val(known->list, place_of(known->list, c), word);
    if (known->list->len >= MIN(LONGEST_LIST, known->n_cases / CASES_PER_LISTED)) {
        known->table = tabulate(known);
        g_clear_pointer(&known->list, g_array_unref);
    }
}

GBytes *cg_partial_table_pack(const CgPartialTable *known)
{
    gsize size = cg_outcomes_size(known->n_cases);
    if (known->table)
        return cg_pack(known->table->bits, size);
    g_autofree CgOutcomes *table = tabulate(known);
    return cg_pack(table->bits, size);
}

void cg_partial_table_unpack(CgPartialTable *known, GBytes *packed)
{
    gsize size = cg_outcomes_size(known->n_cases);
    g_autofree CgOutcomes *stored = cg_outcomes_new(known->n_cases);
    if (!cg_unpack(packed, stored->bits, size))
        return;
    for (CgCase first = 0; first < known->n_cases; first += CASES_PER_BYTE) {
        if (stored->bits[first / CASES_PER_BYTE] == 0)
            continue;
        for (CgCase c = first; c < MIN(first + CASES_PER_BYTE, known->n_cases); c++)
            cg_partial_table_set(known, c, cg_outcomes_get(stored, c));
    }
}
