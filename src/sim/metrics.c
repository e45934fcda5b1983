#include "sim/metrics.h"

#define NOBODY 2

struct CgMeter {
    const CgJob *job;
    CgStepper *stepper;
    guint8 *owners; /* for each cell, the last warrior to load or write it */
    CgSideMetrics sides[2];
};

static void take_cell(CgMeter *meter, guint warrior, guint32 address)
{
    if (meter->owners[address] != NOBODY)
        meter->sides[meter->owners[address]].cells_owned--;
    meter->owners[address] = warrior;
    meter->sides[warrior].cells_owned++;
}

static void observe(const CgEvent *event, gpointer data)
{
    CgMeter *meter = data;
    if (event->kind == CG_EVENT_WRITE || event->kind == CG_EVENT_COPY) {
        meter->sides[event->warrior].cells_written++;
        take_cell(meter, event->warrior, event->address);
    } else if (event->kind == CG_EVENT_PROCESS_DEATH) {
        meter->sides[event->warrior].deaths++;
    }
}

CgMeter *cg_meter_new(const CgJob *job, CgStepper *stepper)
{
    CgMeter *meter = g_new(CgMeter, 1);
    *meter = (CgMeter){job, stepper, g_new(guint8, job->rules->core_size)};
    cg_stepper_set_observer(stepper, observe, meter);
    return meter;
}

void cg_meter_free(CgMeter *meter)
{
    cg_stepper_set_observer(meter->stepper, NULL, NULL);
    g_free(meter->owners);
    g_free(meter);
}

void cg_meter_start_round(CgMeter *meter, const guint32 positions[2])
{
    guint32 size = meter->job->rules->core_size;
    for (guint32 i = 0; i < size; i++)
        meter->owners[i] = NOBODY;
    meter->sides[0] = meter->sides[1] = (CgSideMetrics){0};
    for (guint side = 0; side < 2; side++)
        for (guint32 i = 0; i < meter->job->warriors[side]->length; i++)
            take_cell(meter, side, (positions[side] + i) % size);
}

CgRoundMetrics cg_meter_read(const CgMeter *meter)
{
    CgRoundMetrics round = {.cycles = (cg_stepper_steps(meter->stepper) + 1) / 2};
    for (guint i = 0; i < 2; i++) {
        CgSideMetrics *side = &round.sides[i];
        *side = meter->sides[i];
        side->processes = cg_stepper_process_count(meter->stepper, i);
        side->cycles_survived = side->processes > 0 ? round.cycles : round.cycles - 1;
    }
    return round;
}
