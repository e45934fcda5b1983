/* The sources and rules of a battle, and their assembly off the main thread. */
#pragma once

#include "experiment/source-list.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"

#include <gio/gio.h>

typedef struct {
    CgRules rules;
    CgSourceList sources;

    /* These are filled by assembling, one for each source. */
    GPtrArray *warriors; /* CgWarrior */
    GPtrArray *names;    /* for display: the warrior's own, or else its file's */
} CgMatchup;

/* With nobody in it yet. */
CgMatchup *cg_matchup_new(const CgRules *rules);
void cg_matchup_free(CgMatchup *matchup);

/* Whether both have the same rules, files and sources. */
gboolean cg_matchup_equal(const CgMatchup *a, const CgMatchup *b);

/* Assembles a copy of @matchup. An error names the file, line and cause of the first fault. */
void cg_matchup_assemble_async(const CgMatchup *matchup, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);
CgMatchup *cg_matchup_assemble_finish(GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgMatchup, cg_matchup_free)
