/* The cells that an instruction would read and write if it ran now, from a dry run of the stepper.
 */
#pragma once

#include "replay/instant.h"

/* Each is named once, in the order of use. Pointers, increments and decrements count. */
typedef struct {
    guint32 cells[CG_MAX_STEP_EVENTS];
    guint count;
} CgCellSet;

/* All zeros is the preview of nothing. */
typedef struct {
    CgCellSet reads;
    CgCellSet writes;
    gboolean kills; /* its process */
} CgPreview;

/* As if a process of @warrior were at @address, and due. */
CgPreview cg_preview(const CgInstant *instant, guint warrior, guint32 address);

gboolean cg_cell_set_contains(const CgCellSet *set, guint32 address);
