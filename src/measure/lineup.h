/* A roster, assembled under one set of rules. */
#pragma once

#include "measure/roster.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"

typedef struct {
    const CgEntrant *entrant; /* borrowed from the roster */
    CgWarrior *warrior;
    char *digest;
    char *name;                /* to show; no two in a lineup are the same */
    guint second_warrior_line; /* as in CgAssembly */
} CgFighter;

typedef struct {
    const CgEntrant *entrant;
    char *reason;
} CgLeftOut;

typedef struct {
    GPtrArray *fighters; /* CgFighter */
    GArray *left_out;    /* CgLeftOut: files from a folder that cannot be used */
    guint n_twins;       /* dropped because an earlier one has the same load image */
} CgLineup;

typedef enum {
    CG_LINEUP_KEEP_TWINS,
    CG_LINEUP_MERGE_TWINS,
} CgTwins;

/* Fails with all their errors if entrants that the user named do not assemble, and if a roster
 * that has entrants has none that can be used. */
CgLineup *cg_lineup_new(const CgRoster *roster, const CgRules *rules, CgTwins twins,
                        GError **error);
void cg_lineup_free(CgLineup *lineup);

static inline const CgFighter *cg_lineup_at(const CgLineup *lineup, guint index)
{
    return g_ptr_array_index(lineup->fighters, index);
}

/* Takes a reference to @warrior. */
CgFighter *cg_fighter_new(const CgEntrant *entrant, CgWarrior *warrior);
void cg_fighter_free(CgFighter *fighter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgLineup, cg_lineup_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgFighter, cg_fighter_free)
