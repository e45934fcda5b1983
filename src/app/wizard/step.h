/* One page of the wizard. The pages fill in an experiment in turn, each its own part. */
#pragma once

#include "experiment/experiment.h"

#include <adwaita.h>

/* Signal "changed": its problem is another, or the steps that follow are. */
#define CG_TYPE_STEP (cg_step_get_type())
G_DECLARE_DERIVABLE_TYPE(CgStep, cg_step, CG, STEP, AdwBin)

struct _CgStepClass {
    AdwBinClass parent;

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

/* Adds @section to the end of the page. */
void cg_step_append(CgStep *self, GtkWidget *section);

/* Adds an AdwPreferencesGroup and returns it. Either text may be NULL. */
GtkWidget *cg_step_append_group(CgStep *self, const char *title, const char *description);
