/* The parts of an experiment, in words. */
#pragma once

#include "experiment/experiment.h"
#include "result/value.h"

/* A few file names, or how many there are. */
CgValue *cg_summarise_sources(const CgSourceList *sources);

/* The figures that matter most. */
CgValue *cg_summarise_rules(const CgRules *rules);

/* The budget, with the study's own in place of the default. */
CgValue *cg_summarise_budget(const CgExperiment *experiment);

/* What a number of rounds counts in this study, translated. */
const char *cg_meaning_of_rounds(const CgExperiment *experiment);

/* The hill or the rules, and any further hills. */
CgValue *cg_summarise_hills(const CgExperiment *experiment);

/* Whom the warriors play. */
CgValue *cg_summarise_opposition(const CgExperiment *experiment);

/* The constants to vary and the condition on them, or NULL. */
CgValue *cg_summarise_variations(const CgExperiment *experiment);

/* The rounds for each opponent, or 0 if the budget is no fixed number. */
guint32 cg_fixed_rounds(const CgExperiment *experiment);
