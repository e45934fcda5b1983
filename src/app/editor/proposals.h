/* The measurements that the editor sets up for a warrior, on its hill, against the current field
 * and with a fresh seed. */
#pragma once

#include "app/document/workspace.h"

/* Among version numbers, these stand for the text in the editor and the text in its file. */
#define CG_PRESENT_TEXT G_MAXUINT
#define CG_SAVED_TEXT (G_MAXUINT - 1)

/* With no warriors yet. The caller frees it. */
CgExperiment *cg_proposal_new(const char *kind, CgWorkspace *workspace, CgDocument *document);

/* Adds two texts that are no versions in the store. */
void cg_proposal_add_draft(CgExperiment *experiment, const char *saved, const char *draft);

/* Opens the wizard to compare two versions of a warrior that has a file, the older one first. */
void cg_propose_comparison(CgWorkspace *workspace, CgDocument *document, guint one, guint other);

/* Starts to compare the present text with the saved one, with no questions asked. */
void cg_confirm_draft(CgWorkspace *workspace, CgDocument *document);

/* Opens the wizard to try the EQU @constant with every value that a field can hold. */
void cg_propose_tuning(CgWorkspace *workspace, CgDocument *document, const char *constant);

/* Starts to find out what hurts the present text, with no questions asked. */
void cg_start_profile(CgWorkspace *workspace, CgDocument *document);

/* Opens the wizard to score these versions of a warrior that has a file. @numbers holds guint. */
void cg_propose_scores(CgWorkspace *workspace, CgDocument *document, const GArray *numbers);

/* Starts to tune every number for a minute, with no questions asked. */
void cg_strengthen(CgWorkspace *workspace, CgDocument *document);
