/* Candidates that are played for as long as each deserves, on common cases. */
#pragma once

#include "studies/context.h"

typedef struct {
    const CgNamedWarrior *warrior;
    guint index; /* in the order of entry */
    CgSample *sample;
    CgRunningInterval *running;
    CgSchedule *own_schedule; /* NULL if it shares one */
} CgCandidate;

typedef struct {
    CgStudyContext *context;
    GPtrArray *candidates;                /* CgCandidate, in the order of entry */
    CgResult *(*describe)(gpointer data); /* makes the results to publish while it plays */
    gpointer data;
} CgRace;

void cg_race_init(CgRace *race, CgStudyContext *context, CgResult *(*describe)(gpointer data),
                  gpointer data);
void cg_race_clear(CgRace *race);

/* Borrows both. */
CgCandidate *cg_race_add(CgRace *race, const CgNamedWarrior *warrior, const CgSchedule *schedule);

/* The arrays below hold borrowed CgCandidate. FALSE always means that the measurement was stopped.
 */

/* A new array of all candidates, best first. */
GPtrArray *cg_race_ranking(const CgRace *race);

/* Brings each of @members up to @sweeps. */
gboolean cg_race_extend(CgRace *race, const GPtrArray *members, guint32 sweeps);

/* Successive halving: splits @rounds equally over the stages, each of which extends the survivors'
 * cases and keeps the better half. It leaves @members sorted by how far each came. */
gboolean cg_race_halve(CgRace *race, GPtrArray *members, guint64 rounds);

/* The rounds that halving @n candidates deserves, unless the user gave a budget. */
guint64 cg_halving_budget(guint n);

double cg_candidate_score(const CgCandidate *candidate);

/* Over all candidates. */
guint64 cg_race_rounds(const CgRace *race);
