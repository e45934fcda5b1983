/* The versions of a warrior with their scores, places and notes, and a search among them. */
#pragma once

#include "app/document/workspace.h"
#include "store/versions.h"

/* Signal "chosen": the selection has changed. */
#define CG_TYPE_VERSION_LIST (cg_version_list_get_type())
G_DECLARE_FINAL_TYPE(CgVersionList, cg_version_list, CG, VERSION_LIST, GtkBox)

/* Once only. Keeps @versions, the CgStoredVersions of @document, and selects the one at @chosen. */
void cg_version_list_fill(CgVersionList *self, CgWorkspace *workspace, CgDocument *document,
                          GPtrArray *versions, guint chosen);

/* NULL while the search finds none. */
CgStoredVersion *cg_version_list_get_chosen(CgVersionList *self);

/* Changes the note of one of its versions, here and in the store. */
void cg_version_list_set_note(CgVersionList *self, CgStoredVersion *version, const char *note);
