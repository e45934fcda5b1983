#include "sampling/shuffle.h"

CgShuffle *cg_shuffle_new(guint64 seed, guint32 n_cases)
{
    return g_rc_box_dup(sizeof(CgShuffle), (&(CgShuffle){seed, n_cases}));
}

CgShuffle *cg_shuffle_ref(CgShuffle *shuffle)
{
    return g_rc_box_acquire(shuffle);
}

static void clear_shuffle(gpointer shuffle)
{
    g_free(((CgShuffle *)shuffle)->cases);
}

void cg_shuffle_unref(CgShuffle *shuffle)
{
    g_rc_box_release_full(shuffle, clear_shuffle);
}

const CgCase *cg_shuffle_stretch(CgShuffle *shuffle, guint32 first, guint32 end)
{
    if (first < shuffle->first || end > shuffle->first + shuffle->count) {
        shuffle->first = first;
        shuffle->count = end - first;
        shuffle->cases = g_renew(CgCase, shuffle->cases, shuffle->count);
        for (guint32 i = 0; i < shuffle->count; i++)
            shuffle->cases[i] = cg_shuffle_at(shuffle->seed, shuffle->n_cases, first + i);
    }
    return shuffle->cases + (first - shuffle->first);
}

/* As on a hill: positions with replacement, the starter alternating. Matches take turns at who
 * opens, so that neither seat is favoured. */
CgCase cg_shuffle_match_case(const CgShuffle *shuffle, guint32 match_rounds, guint32 round)
{
    guint64 position_index = cg_seed_for_index(shuffle->seed, round) % (shuffle->n_cases / 2);
    return 2 * (guint32)position_index + (round / match_rounds + round % match_rounds) % 2;
}
