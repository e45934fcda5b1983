#include "sim/activity.h"

G_STATIC_ASSERT(CG_MAX_WARRIORS <= 64);

typedef struct {
    guint32 turns;
    guint32 deaths;
    guint32 cells;
} Counts;

struct CgActivityMeter {
    CgStepper *stepper;
    CgRules rules;
    guint n_warriors;
    guint64 *visitors; /* for each cell, a bit for each warrior */
    Counts counts[CG_MAX_WARRIORS];
};

static void observe(const CgEvent *event, gpointer data)
{
    CgActivityMeter *meter = data;
    Counts *counts = &meter->counts[event->warrior];
    guint64 bit = G_GUINT64_CONSTANT(1) << event->warrior;
    counts->turns += event->kind == CG_EVENT_EXECUTE;
    counts->deaths += event->kind == CG_EVENT_PROCESS_DEATH;
    counts->cells += !(meter->visitors[event->address] & bit);
    meter->visitors[event->address] |= bit;
}

CgActivityMeter *cg_activity_meter_new(CgStepper *stepper, const CgRules *rules, guint n_warriors)
{
    CgActivityMeter *meter = g_new(CgActivityMeter, 1);
    *meter = (CgActivityMeter){stepper, *rules, n_warriors, g_new(guint64, rules->core_size)};
    cg_stepper_set_observer(stepper, observe, meter);
    return meter;
}

void cg_activity_meter_free(CgActivityMeter *meter)
{
    cg_stepper_set_observer(meter->stepper, NULL, NULL);
    g_free(meter->visitors);
    g_free(meter);
}

void cg_activity_meter_start_round(CgActivityMeter *meter)
{
    memset(meter->visitors, 0, meter->rules.core_size * sizeof *meter->visitors);
    memset(meter->counts, 0, sizeof meter->counts);
}

void cg_activity_meter_add_round(const CgActivityMeter *meter, CgActivity *sums)
{
    for (guint i = 0; i < meter->n_warriors; i++) {
        const Counts *counts = &meter->counts[i];
        guint32 processes = cg_stepper_process_count(meter->stepper, i);
        sums[i].cycles_survived += processes > 0 ? meter->rules.max_cycles : counts->turns - 1;
        /* Each process but the first was spawned, and has either died or is still there. */
        sums[i].processes_spawned += processes + counts->deaths - 1;
        sums[i].cells_reached += counts->cells;
    }
}
