/* What the views of a window share: the open warriors and the field. */
#pragma once

#include "app/document.h"
#include "measure/roster.h"

/* Property "current": the document in hand, or NULL.
 * Signal "field-changed".
 * Signal "message" (const char *): plain text for the window to show in a toast. */
#define CG_TYPE_WORKSPACE (cg_workspace_get_type())
G_DECLARE_FINAL_TYPE(CgWorkspace, cg_workspace, CG, WORKSPACE, GObject)

/* Of CgDocument. */
GListModel *cg_workspace_get_documents(CgWorkspace *self);

CgDocument *cg_workspace_get_current(CgWorkspace *self);
void cg_workspace_set_current(CgWorkspace *self, CgDocument *document);

/* Reads @file in the background, unless it is open, and makes it current. */
void cg_workspace_open(CgWorkspace *self, GFile *file);

/* The opponents that battles and measurements offer first: the bundled field, until the player
 * chooses another. */
const CgRoster *cg_workspace_get_field(CgWorkspace *self);

void cg_workspace_show_message(CgWorkspace *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
