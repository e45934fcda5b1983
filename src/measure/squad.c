#include "measure/squad.h"

CgSquad *cg_squad_new(CgSchedule *schedule, const GPtrArray *warriors)
{
    CgSquad *squad = g_new0(CgSquad, 1);
    squad->schedule = schedule;
    squad->records = g_ptr_array_new_with_free_func((GDestroyNotify)cg_record_free);
    squad->gauges = g_ptr_array_new_with_free_func((GDestroyNotify)cg_gauge_free);
    for (guint i = 0; i < warriors->len; i++) {
        CgRecord *record = cg_record_new(schedule, g_ptr_array_index(warriors, i));
        g_ptr_array_add(squad->records, record);
        g_ptr_array_add(squad->gauges, cg_gauge_new(record, NULL));
    }
    return squad;
}

void cg_squad_free(CgSquad *squad)
{
    g_ptr_array_unref(squad->gauges);
    g_ptr_array_unref(squad->records);
    cg_schedule_free(squad->schedule);
    g_free(squad);
}

gboolean cg_squad_advance(CgSquad *squad, guint32 limit)
{
    if (!cg_records_advance((CgRecord **)squad->records->pdata, squad->records->len, limit))
        return FALSE;
    for (guint i = 0; i < squad->gauges->len; i++)
        cg_gauge_read_to(cg_squad_gauge(squad, i), limit);
    return cg_squad_gauge(squad, 0)->sweeps < limit;
}
