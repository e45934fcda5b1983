/* Watches rounds of any number of warriors on the stepper, and adds up how active each one is. */
#pragma once

#include "sim/stepper.h"

/* Sums over rounds. */
typedef struct {
    guint64 cycles_survived; /* all that the rules allow in a round that it survives */
    guint64 processes_spawned;
    guint64 cells_reached; /* different cells in a round that it ran, read or wrote */
} CgActivity;

typedef struct CgActivityMeter CgActivityMeter;

/* Becomes the observer of @stepper, which it borrows. */
CgActivityMeter *cg_activity_meter_new(CgStepper *stepper, const CgRules *rules, guint n_warriors);
void cg_activity_meter_free(CgActivityMeter *meter);

void cg_activity_meter_start_round(CgActivityMeter *meter);

/* Adds the round that has just ended to one sum for each warrior. */
void cg_activity_meter_add_round(const CgActivityMeter *meter, CgActivity *sums);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgActivityMeter, cg_activity_meter_free)
