/* The hill that the warriors under test choose when the player sets no rules. Each named file has
 * one voice, and so has each folder, which goes by its majority. */
#pragma once

#include "asm/claim.h"
#include "experiment/experiment.h"
#include "result/value.h"

typedef struct {
    const char *path; /* of the file or the folder */
    const CgHill *hill;
    CgClaim claim;  /* of the file, or of a file in the majority */
    guint n_votes;  /* for the hill */
    guint n_voters; /* 0 for a file */
} CgVoice;

/* It borrows from the sources. */
typedef struct {
    const CgHill *hill;
    CgVoice voice;   /* that decided; no path if there are no warriors */
    CgVoice dissent; /* one against it, for which the hill is the default; else no path */
    CgVoice stray;   /* the first named file with a tag that names no hill; else no path */
} CgHillChoice;

CgHillChoice cg_choose_hill(const CgSourceList *warriors, CgPmars pmars);

/* The warriors under test. Where there are none and the player set no rules, the opponents. */
const CgSourceList *cg_experiment_voters(const CgExperiment *experiment);

/* Gives @experiment the hill of its warriors' choice, under the version of pMARS that it has. */
void cg_experiment_choose_hill(CgExperiment *experiment);

/* The hill on which a warrior that claims @hill is measured. */
const CgHill *cg_hill_to_measure_on(const CgHill *hill);

/* A sentence that names the rules of @experiment, and says why they are those. */
CgValue *cg_hill_choice_reason(const CgHillChoice *choice, const CgExperiment *experiment);

/* A sentence on why the choice may not be what the player wants, or NULL. */
CgValue *cg_hill_choice_warning(const CgHillChoice *choice, const CgExperiment *experiment);
