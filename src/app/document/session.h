/* Carries a workspace over to the next start: its open files, and drafts of its unsaved text. */
#pragma once

#include "app/document/workspace.h"

#define CG_TYPE_SESSION (cg_session_get_type())
G_DECLARE_FINAL_TYPE(CgSession, cg_session, CG, SESSION, GObject)

/* Brings back, in the background, what the last run has left. If that is nothing, it opens
 * @fallback, unless that is NULL. */
CgSession *cg_session_new(CgWorkspace *workspace, GFile *fallback);

/* Stops following the workspace. What has been sent to the disk still lands. */
void cg_session_end(CgSession *self);
