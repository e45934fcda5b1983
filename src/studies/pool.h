/* Candidates that are played for as long as each deserves, on common cases. */
#pragma once

#include "studies/trial.h"

typedef struct {
    const CgFighter *fighter;
    guint index; /* in the order of entry */
    CgRecord *record;
    CgGauge *gauge;
    CgSchedule *own_schedule; /* NULL if it shares one */
} CgContender;

typedef struct {
    CgTrial *trial;
    GPtrArray *contenders;                /* CgContender, in the order of entry */
    CgResult *(*describe)(gpointer data); /* makes the results to publish while it plays */
    gpointer data;
} CgPool;

void cg_pool_init(CgPool *pool, CgTrial *trial, CgResult *(*describe)(gpointer data),
                  gpointer data);
void cg_pool_clear(CgPool *pool);

/* Borrows both. */
CgContender *cg_pool_add(CgPool *pool, const CgFighter *fighter, const CgSchedule *schedule);

/* The arrays below hold borrowed CgContender. FALSE always means that the trial was stopped. */

/* A new array of all contenders, best first. */
GPtrArray *cg_pool_ranking(const CgPool *pool);

/* Brings each of @members up to @sweeps. */
gboolean cg_pool_extend(CgPool *pool, const GPtrArray *members, guint32 sweeps);

/* Successive halving: splits @rounds equally over the stages, each of which extends the survivors'
 * cases and keeps the better half. It leaves @members sorted by how far each came. */
gboolean cg_pool_halve(CgPool *pool, GPtrArray *members, guint64 rounds);

/* The rounds that halving @n candidates deserves, unless the user gave a budget. */
guint64 cg_halving_budget(guint n);

double cg_contender_score(const CgContender *contender);

/* Over all contenders. */
guint64 cg_pool_rounds(const CgPool *pool);
