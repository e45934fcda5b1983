/* The Results view: past and running measurements, and the wizard for a new one. */
#pragma once

#include "app/document/workspace.h"
#include "experiment/experiment.h"
#include "studies/round-search.h"

#include <adwaita.h>

/* Signal "watch-round" (const CgFoundRound *): the player wants to see that round. */
#define CG_TYPE_MEASUREMENTS_VIEW (cg_measurements_view_get_type())
G_DECLARE_FINAL_TYPE(CgMeasurementsView, cg_measurements_view, CG, MEASUREMENTS_VIEW, AdwBin)

GtkWidget *cg_measurements_view_new(CgWorkspace *workspace);

void cg_measurements_view_open_wizard(CgMeasurementsView *self);

/* Both copy the experiment, and leave it to the caller to bring this view to the front. The wizard
 * opens as cg_wizard_new() says, or at the first page that still lacks something. */
void cg_measurements_view_open_preset(CgMeasurementsView *self, const CgExperiment *preset);
void cg_measurements_view_start(CgMeasurementsView *self, const CgExperiment *experiment);
