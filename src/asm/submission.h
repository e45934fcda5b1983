/* A warrior made ready for a hill: what the hill would object to, and a flat load file. */
#pragma once

#include "asm/assembler.h"

typedef enum {
    CG_CHECK_HILL,
    CG_CHECK_NAME,
    CG_CHECK_AUTHOR,
    CG_CHECK_ASSERT,
    CG_CHECK_LENGTH,
    CG_CHECK_ASSEMBLY,
    CG_N_CHECKS,
} CgCheckKind;

typedef enum {
    CG_CHECK_PASSED,
    CG_CHECK_DOUBTFUL, /* a hill takes it all the same */
    CG_CHECK_FAILED,
} CgCheckState;

typedef struct {
    CgCheckState state;
    char *message; /* translated */
} CgCheck;

typedef struct {
    CgCheck checks[CG_N_CHECKS];

    /* One instruction a line, with no labels, EQU or FOR, that assembles to the same load image.
     * NULL if a check has failed. */
    char *load_file;
} CgSubmission;

/* Safe on any thread. */
CgSubmission *cg_submission_new(const char *source, const CgHill *hill, CgPmars pmars);
void cg_submission_free(CgSubmission *submission);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgSubmission, cg_submission_free)
