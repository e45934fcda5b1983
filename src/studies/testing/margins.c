#include "studies/testing/margins.h"

static double figure_of(CgMargin margin, const CgRoundMetrics *round, const CgSideMetrics *side,
                        const CgRules *rules)
{
    switch (margin) {
    case CG_MARGIN_WRITES:
        return (double)side->cells_written / MAX(round->cycles, 1);
    case CG_MARGIN_CORE:
        return (double)side->cells_owned / rules->core_size;
    case CG_MARGIN_PROCESSES:
        return (double)side->processes /
               MAX(round->sides[0].processes + round->sides[1].processes, 1);
    default:
        return side->processes > 0 ? 1 : (double)side->cycles_survived / rules->max_cycles;
    }
}

double cg_margin_of(CgMargin margin, const CgRoundMetrics *round, const CgRules *rules)
{
    return figure_of(margin, round, &round->sides[0], rules) -
           figure_of(margin, round, &round->sides[1], rules);
}

CgValue *cg_margin_name(CgMargin margin)
{
    switch (margin) {
    case CG_MARGIN_WRITES:
        return cg_keyword("writes", "cells written");
    case CG_MARGIN_CORE:
        return cg_keyword("core", "core owned");
    case CG_MARGIN_PROCESSES:
        return cg_keyword("processes", "processes");
    default:
        return cg_keyword("survival", "cycles survived");
    }
}
