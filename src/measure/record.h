/* One warrior's rounds on a schedule. */
#pragma once

#include "measure/schedule.h"

typedef struct {
    const CgSchedule *schedule;
    const CgFighter *fighter;
    guint32 sweeps;      /* played in full */
    CgPairing *pairings; /* one for each opponent, when rounds are independent */
    GByteArray *matches; /* else the outcomes, by sweep, then opponent, then round */
} CgRecord;

/* Borrows both. */
CgRecord *cg_record_new(const CgSchedule *schedule, const CgFighter *fighter);
void cg_record_free(CgRecord *record);

/* Plays a moment's worth of sweeps for those of @records that have fewer than @limit, the ones
 * that lag behind first. FALSE means that it was stopped. */
gboolean cg_records_advance(CgRecord *const *records, guint n_records, guint32 limit);

/* @c is the schedule's case for this round. */
CgOutcome cg_record_outcome(const CgRecord *record, guint opponent, guint32 round, CgCase c);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRecord, cg_record_free)
