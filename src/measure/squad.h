/* Several warriors scored against one field on common cases. */
#pragma once

#include "measure/gauge.h"

typedef struct {
    CgSchedule *schedule;
    GPtrArray *records; /* CgRecord, one for each warrior */
    GPtrArray *gauges;  /* CgGauge, likewise */
} CgSquad;

/* Takes @schedule, and borrows the fighters in @warriors. */
CgSquad *cg_squad_new(CgSchedule *schedule, const GPtrArray *warriors);
void cg_squad_free(CgSquad *squad);

/* Plays and reads a moment's worth of sweeps. FALSE once @limit is reached, or after a stop. */
gboolean cg_squad_advance(CgSquad *squad, guint32 limit);

static inline CgGauge *cg_squad_gauge(const CgSquad *squad, guint warrior)
{
    return g_ptr_array_index(squad->gauges, warrior);
}

static inline CgRecord *cg_squad_record(const CgSquad *squad, guint warrior)
{
    return g_ptr_array_index(squad->records, warrior);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSquad, cg_squad_free)
