/* Margins: measures of how well a round went beyond its outcome, each as a warrior's figure minus
 * its opponent's. */
#pragma once

#include "result/value.h"
#include "sim/job.h"

typedef enum {
    CG_MARGIN_WRITES,    /* cells written per cycle */
    CG_MARGIN_CORE,      /* the share of the core owned */
    CG_MARGIN_PROCESSES, /* the share of the processes at the end */
    CG_MARGIN_SURVIVAL,  /* the share of the cycles survived; all of them for a survivor */
    CG_N_MARGINS,
} CgMargin;

double cg_margin_of(CgMargin margin, const CgRoundMetrics *round, const CgRules *rules);
CgValue *cg_margin_name(CgMargin margin);
