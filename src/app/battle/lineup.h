/* The sources and rules of a battle, and their assembly off the main thread. */
#pragma once

#include "measure/roster.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"

#include <gio/gio.h>

typedef struct {
    CgRules rules;
    CgRoster roster;

    /* These are filled by assembling, one for each entrant. */
    GPtrArray *warriors; /* CgWarrior */
    GPtrArray *names;    /* for display: the warrior's own, or else its file's */
} CgLineup;

/* With nobody in it yet. */
CgLineup *cg_lineup_new(const CgRules *rules);
void cg_lineup_free(CgLineup *lineup);

/* Whether both have the same rules, files and sources. */
gboolean cg_lineup_equal(const CgLineup *a, const CgLineup *b);

/* Assembles a copy of @lineup. An error names the file, line and cause of the first fault. */
void cg_lineup_assemble_async(const CgLineup *lineup, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
CgLineup *cg_lineup_assemble_finish(GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgLineup, cg_lineup_free)
