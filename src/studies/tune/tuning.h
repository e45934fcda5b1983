/* A tuning run as it is played (tune.c) and described (tune-result.c). */
#pragma once

#include "studies/tune/search.h"

/* The winner against the original on one schedule. All NULL until it begins. */
typedef struct {
    CgSample *samples[2];
    CgRunningInterval *gain;
    gboolean done;
} CgCheck;

typedef struct {
    CgStudyContext *context;
    CgSearch *search;
    GPtrArray *held_out; /* CgNamedWarrior: those that are not also in the field */
    CgCheck selection;   /* on the cases that chose the winner */
    CgCheck fresh;       /* on an independent shuffle */
    CgCheck holdout;
} CgTuning;

CgResult *cg_tuning_describe(const CgTuning *tuning);
