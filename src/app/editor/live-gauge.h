/* Compares a document's draft with its saved version against the field, in the background, after
 * each edit that assembles. An edit cancels it. */
#pragma once

#include "app/document/workspace.h"
#include "stats/verdict.h"

typedef enum {
    CG_READING_NO_FILE,
    CG_READING_UNEDITED,
    CG_READING_WAITING, /* for typing to pause, or for the first rounds */
    CG_READING_HAS_ERRORS,
    CG_READING_FAILED,
    CG_READING_RUNNING,
    CG_READING_FINISHED,
} CgReadingState;

typedef struct {
    CgReadingState state;
    guint tries;   /* programs that it has shown figures for, since the last save */
    char *failure; /* plain text */

    /* While it is running or finished. */
    CgResult *result;
    CgVerdict verdict;
    CgInterval difference;
    guint n_opponents;
    gboolean was_checked;  /* a measurement has played this change on fresh rounds, */
    gboolean is_confirmed; /* and has found it better */
} CgReading;

/* Signal "changed". */
#define CG_TYPE_LIVE_GAUGE (cg_live_gauge_get_type())
G_DECLARE_FINAL_TYPE(CgLiveGauge, cg_live_gauge, CG, LIVE_GAUGE, GObject)

CgLiveGauge *cg_live_gauge_new(CgWorkspace *workspace, CgDocument *document);

/* It plays only while it is active, which it is not at first. A finished reading stays. */
void cg_live_gauge_set_active(CgLiveGauge *self, gboolean active);

gboolean cg_live_gauge_is_playing(CgLiveGauge *self);

/* Valid until the next "changed". */
const CgReading *cg_live_gauge_get_reading(CgLiveGauge *self);
