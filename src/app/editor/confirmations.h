/* The drafts of one document whose gain over the saved version has been measured on fresh rounds.
 */
#pragma once

#include "app/document/workspace.h"

typedef struct CgConfirmations CgConfirmations;

/* It borrows both arguments. */
CgConfirmations *cg_confirmations_new(CgWorkspace *workspace, CgDocument *document);
void cg_confirmations_free(CgConfirmations *confirmations);

/* Keeps @change if it is from the saved text, against the field and under the document's rules. */
gboolean cg_confirmations_add(CgConfirmations *confirmations, const CgMeasuredChange *change);

/* For when the saved version or the field has changed. */
void cg_confirmations_clear(CgConfirmations *confirmations);

/* The result for the document's program, whose assembly is fresh; or NULL. */
const CgResult *cg_confirmations_find(CgConfirmations *confirmations);
