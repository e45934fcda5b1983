/* What the views of a window share: the open warriors and the field. */
#pragma once

#include "app/document/document.h"
#include "store/hills.h"
#include "studies/measurement.h"

/* An edit whose gain a finished measurement has found on fresh rounds. */
typedef struct {
    const CgExperiment *experiment;
    const CgResult *result;
    const char *before, *after;
} CgMeasuredChange;

/* Property "current": the document in hand, or NULL.
 * Signal "opened": a warrior that was asked for has become current.
 * Signal "field-changed".
 * Signal "hill-played": the field's hill is no longer in play.
 * Signal "propose-measurement" (const CgExperiment *): for the window to open in the wizard.
 * Signal "start-measurement" (const CgExperiment *): for the window to start and show.
 * Signal "profile-changed".
 * Signal "change-measured" (const CgMeasuredChange *).
 * Signal "message" (const char *): plain text for the window to show in a toast. */
#define CG_TYPE_WORKSPACE (cg_workspace_get_type())
G_DECLARE_FINAL_TYPE(CgWorkspace, cg_workspace, CG, WORKSPACE, GObject)

/* Starts to read the field that @settings name. g_object_run_dispose() stops all reading. */
CgWorkspace *cg_workspace_new(GSettings *settings, CgStore *store);

GSettings *cg_workspace_get_settings(CgWorkspace *self);

/* The application's one store. A worker that may outlast the window takes a reference. Whatever
 * reads or writes it belongs on a worker. */
CgStore *cg_workspace_get_store(CgWorkspace *self);

/* What to start a measurement with: the store, and the threads that the player allows. */
CgResources cg_workspace_get_resources(CgWorkspace *self);

/* The version in the preferences; until the player has chosen one, that of COREGAUGE_PMARS. */
CgPmars cg_workspace_get_pmars(CgWorkspace *self);

/* The same for what plays while the player types: unrecorded, and with a core left to the window.
 */
CgResources cg_workspace_get_spare_resources(CgWorkspace *self);

/* Takes @measurement, which may be NULL, and stops it. It still writes its rounds to the store,
 * which the window does not wait for. */
void cg_workspace_abandon(CgWorkspace *self, CgMeasurement *measurement);

/* Of CgDocument. */
GListModel *cg_workspace_get_documents(CgWorkspace *self);

CgDocument *cg_workspace_get_current(CgWorkspace *self);
void cg_workspace_set_current(CgWorkspace *self, CgDocument *document);

/* Makes the next (1) or the previous (-1) document current, going round at the ends. */
void cg_workspace_cycle_current(CgWorkspace *self, int step);

/* The open document of @file, or NULL. */
CgDocument *cg_workspace_find(CgWorkspace *self, GFile *file);

/* Adds @document unless it is there, and makes it current. */
void cg_workspace_present(CgWorkspace *self, CgDocument *document);

/* Reads @file in the background, unless it is open, and makes it current. A folder becomes the
 * field. */
void cg_workspace_open(CgWorkspace *self, GFile *file);

/* Opens the text of @source as a new warrior that has no file. */
void cg_workspace_open_copy(CgWorkspace *self, const CgSource *source);

/* A title for a new warrior that no open one has. The caller frees it. */
char *cg_workspace_dup_new_title(CgWorkspace *self);

/* Drops @document, saved or not. */
void cg_workspace_close(CgWorkspace *self, CgDocument *document);

/* The opponents that battles and measurements offer first: the bundled field, until the player
 * chooses another. It is empty until the first "field-changed", and its sources last until the
 * next. */
const CgSourceList *cg_workspace_get_field(CgWorkspace *self);

/* The bundled field for the current warrior's hill. The caller frees it. */
char *cg_workspace_dup_bundled_folder(CgWorkspace *self);

/* Reads @folder in the background and makes it the field. NULL stands for the bundled field, which
 * then follows the current warrior's hill. */
void cg_workspace_choose_field(CgWorkspace *self, GFile *folder);

/* The same for the warriors of a stored hill. */
void cg_workspace_choose_hill(CgWorkspace *self, const char *name);

/* Where the field comes from. Both are NULL for the bundled field. */
const char *cg_workspace_get_field_folder(CgWorkspace *self);
const CgStoredHill *cg_workspace_get_hill(CgWorkspace *self);

/* The hill whose pairings are being played, or NULL, so that nobody else plays them too; and
 * whether that is the field's. */
void cg_workspace_set_hill_in_play(CgWorkspace *self, const char *name);
gboolean cg_workspace_is_hill_in_play(CgWorkspace *self);

/* The profile that was last looked at, and the text that it is about. Editors of that text shade
 * its lines. A NULL @profile forgets it. */
void cg_workspace_set_profile(CgWorkspace *self, const CgResult *profile, const char *source);

/* That profile if it is about @source, or else NULL. */
const CgResult *cg_workspace_find_profile(CgWorkspace *self, const char *source);

void cg_workspace_show_message(CgWorkspace *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
