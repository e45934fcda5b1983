/* How a warrior lost a round. */
#pragma once

#include <glib.h>

typedef enum {
    CG_CAUSE_BOMB,
    CG_CAUSE_OPENING, /* it was hit while it was still scanning or booting */
    CG_CAUSE_CLEAR,
    CG_CAUSE_STUN,
    CG_CAUSE_PIT,
    CG_CAUSE_IMP,
    CG_CAUSE_COPY,
    CG_CAUSE_FIELD,
    CG_CAUSE_SELF,
    CG_N_CAUSES,
} CgCause;

typedef struct {
    CgCause cause;

    /* The first hit that the warrior felt: on a cell of its own, or a copy of one, that it went on
     * to use. If it killed itself, this is where and when it did so. */
    guint32 line; /* in its source, from 1; 0 if unknown */
    guint32 hit_cycle;

    guint32 death_cycle; /* both count from 1 */
} CgLoss;

/* Such as "stun". It is stored and printed, so it never changes. */
const char *cg_cause_id(CgCause cause);

/* Untranslated, such as "stunned and then cleared". */
const char *cg_cause_title(CgCause cause);
