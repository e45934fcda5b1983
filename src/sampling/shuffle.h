/* One opponent's cases in a seeded order. Every warrior that meets the opponent asks for the same
 * stretch of it, so the stretch in play is kept. Reference counted. */
#pragma once

#include "redcode/case.h"
#include "stats/random.h"

typedef struct {
    guint64 seed;
    guint32 n_cases;
    guint32 first; /* the stretch that is kept */
    guint32 count;
    CgCase *cases;
} CgShuffle;

CgShuffle *cg_shuffle_new(guint64 seed, guint32 n_cases);
CgShuffle *cg_shuffle_ref(CgShuffle *shuffle);
void cg_shuffle_unref(CgShuffle *shuffle);

/* The cases from the place @first up to @end. They last until a stretch is asked for that does not
 * lie within this one. */
const CgCase *cg_shuffle_stretch(CgShuffle *shuffle, guint32 first, guint32 end);

/* The case of a round where rounds come in matches, and are counted through all of them. */
CgCase cg_shuffle_match_case(const CgShuffle *shuffle, guint32 match_rounds, guint32 round);

static inline CgCase cg_shuffle_case(const CgShuffle *shuffle, guint32 place)
{
    return place - shuffle->first < shuffle->count
               ? shuffle->cases[place - shuffle->first]
               : cg_shuffle_at(shuffle->seed, shuffle->n_cases, place);
}
