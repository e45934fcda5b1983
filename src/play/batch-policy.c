#include "play/batch-policy.h"

/* Lanes cannot share a match, so each needs several if all are to end at about the same time. */
#define MATCHES_PER_LANE 6

static guint64 at_least(const CgBatchWish *wish, double rounds, guint32 match_rounds)
{
    double matches = (double)MATCHES_PER_LANE * wish->lanes * match_rounds;
    return (guint64)MAX(MAX(rounds, wish->first), matches);
}

guint64 cg_batch_size(const CgBatchWish *wish, guint64 asked, gboolean open_ended,
                      guint32 match_rounds)
{
    double grown = ((double)asked + 1) * (open_ended ? wish->overshoot : wish->growth);
    return at_least(wish, MIN(grown, wish->best), match_rounds);
}

guint64 cg_batch_limit(const CgBatchWish *wish, guint32 match_rounds)
{
    return 2 * at_least(wish, wish->best, match_rounds);
}
