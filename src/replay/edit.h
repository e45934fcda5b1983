/* A change that the player makes to a round in progress. */
#pragma once

#include "replay/instant.h"

typedef enum {
    CG_EDIT_CELLS,          /* @value cells from the address @at become @instruction */
    CG_EDIT_PSPACE,         /* the warrior's P-space cell @at becomes @value */
    CG_EDIT_MOVE_PROCESS,   /* the one at the place @at in the queue goes to the address @value */
    CG_EDIT_ADD_PROCESS,    /* at the address @value, last in a queue that is not full */
    CG_EDIT_REMOVE_PROCESS, /* the one at the place @at, which is not the only one */
    CG_EDIT_KEEP_PROCESS,   /* all but the one at the place @at are removed */
} CgEditKind;

/* Addresses and values lie within the core. Only a living warrior's queue can be edited. */
typedef struct {
    CgEditKind kind;
    guint warrior;
    guint32 at;
    guint32 value;
    CgInstruction instruction;
} CgEdit;

void cg_edit_apply(const CgEdit *edit, CgInstant *instant);
