#include "app/results/case-pair.h"

int cg_case_pair_change(CgCasePair pair, CgCase c)
{
    CgOutcome old = cg_outcomes_get(pair.old, c);
    CgOutcome new = cg_outcomes_get(pair.new, c);
    return (new > old) - (new < old);
}

/* It runs for every opponent at every update, so it takes four cases at a time. */
guint32 cg_case_pair_count_changes(CgCasePair pair)
{
    guint32 count = 0;
    for (gsize i = 0; i < cg_outcomes_size(pair.old->n_cases); i++) {
        guint bits = pair.old->bits[i] ^ pair.new->bits[i];
        count += !!(bits & 0x03) + !!(bits & 0x0c) + !!(bits & 0x30) + !!(bits & 0xc0);
    }
    return count;
}

static CgCase nearest_with_same_starter(CgCasePair pair, CgCase c)
{
    for (guint32 distance = 0; distance < pair.old->n_cases; distance += 2) {
        if (distance <= c && cg_case_pair_change(pair, c - distance))
            return c - distance;
        if (c + distance < pair.old->n_cases && cg_case_pair_change(pair, c + distance))
            return c + distance;
    }
    return CG_NO_CASE;
}

CgCase cg_case_pair_nearest_change(CgCasePair pair, CgCase c)
{
    CgCase nearest = nearest_with_same_starter(pair, c);
    return nearest != CG_NO_CASE ? nearest : nearest_with_same_starter(pair, c ^ 1);
}

CgCase cg_case_pair_next_change(CgCasePair pair, CgCase c, int step)
{
    guint32 n_cases = pair.old->n_cases;
    guint32 n_positions = n_cases / 2;
    if (c == CG_NO_CASE)
        c = step > 0 ? n_cases - 1 : 0;
    guint32 place = cg_case_starter(c) * n_positions + c / 2;
    for (guint32 i = 0; i < n_cases; i++) {
        place = (place + (step > 0 ? 1 : n_cases - 1)) % n_cases;
        CgCase next = 2 * (place % n_positions) + place / n_positions;
        if (cg_case_pair_change(pair, next))
            return next;
    }
    return CG_NO_CASE;
}
