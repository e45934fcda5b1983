/* An assembled warrior. Whoever creates one fills it in; after that it never changes, so threads
 * can share it. Reference counted. */
#pragma once

#include "redcode/instruction.h"

typedef struct {
    char *name; /* UTF-8, as written in the source: trailing blanks are kept */
    char *author;

    /* The load image: all that decides how the warrior plays. */
    CgInstruction *code;
    guint32 length;
    guint32 start; /* offset of the first instruction to run */
    gboolean has_pin;
    gint64 pin;

    guint32 *lines; /* for each instruction its source line, from 1; 0 where unknown */
    char *digest;   /* NULL until cg_warrior_digest() has worked it out */
} CgWarrior;

/* A nameless warrior with a copy of @code. */
CgWarrior *cg_warrior_new(const CgInstruction *code, guint32 length, guint32 start);
CgWarrior *cg_warrior_ref(CgWarrior *warrior);
void cg_warrior_unref(CgWarrior *warrior);

/* Whether it contains LDP, and so can remember earlier rounds. */
gboolean cg_warrior_reads_pspace(const CgWarrior *warrior);

/* The SHA-256 of the load image in hexadecimal, the same on every machine. Shuffles and stored
 * tables depend on it, so it must never change. The warrior owns it. */
const char *cg_warrior_digest(const CgWarrior *warrior);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgWarrior, cg_warrior_unref)
