/* The measurements that the editor sets up for a warrior, on its hill, against the current field
 * and with a fresh seed. */
#pragma once

#include "app/workspace.h"

/* Stands for the text in the editor among version numbers. */
#define CG_PRESENT_TEXT G_MAXUINT

/* With no warriors yet. The caller frees it. */
CgExperiment *cg_proposal_new(const char *kind, CgWorkspace *workspace, CgDocument *document);

/* Opens the wizard to compare two versions of a warrior that has a file, the older one first. */
void cg_propose_comparison(CgWorkspace *workspace, CgDocument *document, guint one, guint other);
