/* Counts of rounds against one opponent, by starter and by value. The value is a warrior's points,
 * or the difference in points between two warriors on the same case. */
#pragma once

#include <glib.h>

#define CG_TALLY_MAX 3

/* Starts as all zeros. */
typedef struct {
    guint32 counts[2][2 * CG_TALLY_MAX + 1];
} CgTally;

static inline void cg_tally_add(CgTally *tally, guint starter, int value)
{
    tally->counts[starter][value + CG_TALLY_MAX]++;
}

static inline guint32 cg_tally_count(const CgTally *tally, int value)
{
    return tally->counts[0][value + CG_TALLY_MAX] + tally->counts[1][value + CG_TALLY_MAX];
}

guint32 cg_tally_rounds(const CgTally *tally);

/* Of 100 × the value, and 0 for no rounds. */
double cg_tally_mean(const CgTally *tally);

/* Over a field: the mean of the means, and one round's standard deviation within opponents. */
double cg_field_mean(const CgTally *tallies, guint n_opponents);
double cg_field_sigma(const CgTally *tallies, guint n_opponents);
