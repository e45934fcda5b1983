/* A tuning run as it is played (tune.c) and described (tune-result.c). */
#pragma once

#include "studies/search.h"

/* The winner against the original on one schedule. All NULL until it begins. */
typedef struct {
    CgSchedule *schedule;
    CgRecord *records[2];
    CgGauge *gain;
    gboolean done;
} CgCheck;

typedef struct {
    CgTrial *trial;
    CgSearch *search;
    GPtrArray *held_out; /* CgFighter: those that are not also in the field */
    CgCheck selection;   /* on the cases that chose the winner */
    CgCheck fresh;       /* on an independent shuffle */
    CgCheck holdout;
} CgTuning;

CgResult *cg_tuning_describe(const CgTuning *tuning);
