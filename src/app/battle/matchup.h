/* The sources and rules of a battle, and their assembly off the main thread. */
#pragma once

#include "experiment/source-list.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"
#include "replay/formula.h"

#include <gio/gio.h>

typedef struct {
    CgRules rules;
    CgSourceList sources;

    /* These are filled by assembling, one for each source. */
    GPtrArray *warriors; /* CgWarrior */
    GPtrArray *names;    /* for display: the warrior's own, or else its file's */
    GPtrArray *symbols;  /* for each an array of CgSymbol */
} CgMatchup;

/* With nobody in it yet. */
CgMatchup *cg_matchup_new(const CgRules *rules);
void cg_matchup_free(CgMatchup *matchup);

/* Whether both have the same rules, files and sources. */
gboolean cg_matchup_equal(const CgMatchup *a, const CgMatchup *b);

/* With the labels of @warrior. @matchup is assembled. */
CgFormula *cg_matchup_read_formula(const CgMatchup *matchup, guint warrior, const char *text);

/* Takes @matchup; or that is NULL, and @error names the file, line and cause of the first fault. */
typedef void (*CgMatchupAssembled)(gpointer owner, CgMatchup *matchup, const GError *error);

/* Assembles a copy of @matchup, as cg_in_background_cancellable() does its work. */
void cg_matchup_assemble(const CgMatchup *matchup, gpointer owner, GCancellable **pending,
                         CgMatchupAssembled assembled);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgMatchup, cg_matchup_free)
