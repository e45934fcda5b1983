/* A tuning as it is played (tune.c) and described (tune-result.c). */
#pragma once

#include "search/values/space.h"
#include "studies/searching/searching.h"

typedef struct {
    CgSearching searching;
    const CgSpace *space;
} CgTuning;

CgResult *cg_tuning_describe(const CgSearching *searching);
