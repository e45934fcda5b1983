/* Watches two-warrior rounds on the stepper, and counts what each warrior does. */
#pragma once

#include "sim/job.h"
#include "sim/stepper.h"

typedef struct CgMeter CgMeter;

/* Becomes the observer of @stepper. It borrows both arguments. */
CgMeter *cg_meter_new(const CgJob *job, CgStepper *stepper);
void cg_meter_free(CgMeter *meter);

void cg_meter_start_round(CgMeter *meter, const guint32 positions[2]);

/* The figures of the round that has just ended. */
CgRoundMetrics cg_meter_read(const CgMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgMeter, cg_meter_free)
