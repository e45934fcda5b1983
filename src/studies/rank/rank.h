/* A ranking as it is played (rank.c) and described (rank-result.c). */
#pragma once

#include "studies/context.h"
#include "studies/hill/hill.h"
#include "studies/rank/halving.h"

#define CG_MAX_CHARTED 40
#define CG_MAX_PLACED_CHALLENGERS 5

typedef struct {
    CgStudyContext *context;
    CgHalving halving;
    GPtrArray *field; /* CgNamedWarrior: the anchors, and in a round robin the candidates */
    gboolean round_robin;
    gboolean has_challengers; /* candidates named one by one beside a folder, which is their hill */
    gboolean halves;          /* it looks only for the best, and drops the weak early */
    GPtrArray *leads; /* CgRunningInterval or NULL: by candidate, over the one that was next */
} CgRanking;

/* The lead of @upper over @lower, from their two scores. */
CgInterval cg_ranking_lead(const CgCandidate *upper, const CgCandidate *lower);

/* The lead of each of @order over the next. A @careful answer rereads their common cases where the
 * scores leave it open. The caller frees it. */
CgInterval *cg_ranking_leads(const CgRanking *ranking, const GPtrArray *order, gboolean careful);

gboolean cg_ranking_is_challenger(const CgRanking *ranking, const CgCandidate *candidate);

/* With challengers, only their places matter. */
gboolean cg_ranking_wants_order(const CgRanking *ranking, const CgCandidate *a,
                                const CgCandidate *b);

/* The sweeps that all play before any place is judged. */
guint32 cg_ranking_first_stage(const CgRanking *ranking);

/* Tells the context when the places in @order are likely to be settled. */
void cg_ranking_forecast(const CgRanking *ranking, const GPtrArray *order);

CgResult *cg_ranking_describe(const CgRanking *ranking, gboolean over);

/* For a round robin whose tables would not fit in memory. */
CgResult *cg_rank_by_tallies(CgStudyContext *context, gboolean has_challengers, GError **error);

/* What both ways of ranking say. The finding on the best of the @n @warriors, which come best
 * first, with its @score. It also tells @result how far to trust it. */
CgValue *cg_ranking_describe_best(CgResult *result, CgInterval score,
                                  const CgNamedWarrior *const *warriors,
                                  const CgMeasuredScore *scores, guint n);

/* A challenger's place, after those of @n_better others. */
void cg_ranking_add_challenger(CgResult *result, const char *name, CgPlace place, guint n_better);

/* The candidates in @result, or 0 if it is no ranking. */
guint cg_ranked_count(const CgResult *result);

/* Each candidate plays only as long as its place is open. FALSE unless @result ranks @file. */
gboolean cg_ranked_rounds(const CgResult *result, const char *file, guint64 *rounds);
