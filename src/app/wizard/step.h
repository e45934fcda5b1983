/* One page of the wizard. The pages fill in an experiment in turn, each its own part. */
#pragma once

#include "app/document/workspace.h"
#include "experiment/experiment.h"

#include <adwaita.h>

/* The children in a subclass's template are the sections of the page.
 * Signal "changed": its problem is another, or the steps that follow are. */
#define CG_TYPE_STEP (cg_step_get_type())
G_DECLARE_DERIVABLE_TYPE(CgStep, cg_step, CG, STEP, AdwBin)

struct _CgStepClass {
    AdwBinClass parent;

    /* Called once, first. Takes its choices from @preset, or its defaults if that is NULL. */
    void (*start)(CgStep *self, CgWorkspace *workspace, const CgExperiment *preset);

    /* Adapts to what the earlier steps have chosen. Optional; it may be called many times. */
    void (*enter)(CgStep *self, const CgExperiment *so_far);

    /* Writes this step's choices. Optional. */
    void (*apply)(CgStep *self, CgExperiment *experiment);
};

void cg_step_enter(CgStep *self, const CgExperiment *so_far);
void cg_step_apply(CgStep *self, CgExperiment *experiment);

/* What keeps the player from going on, as a sentence, or NULL. */
const char *cg_step_get_problem(CgStep *self);
void cg_step_set_problem(CgStep *self, const char *problem);
