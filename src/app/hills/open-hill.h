/* The hill that the Hills view has open: its standings or a challenge as they are played, and the
 * changes to it. Nothing here blocks, and failures become the workspace's messages. */
#pragma once

#include "app/results/run.h"
#include "store/hills.h"

/* Signal "changed".
 * Signal "edited" (const char *): a change that can be undone is saved; plain text on what it is.
 */
#define CG_TYPE_OPEN_HILL (cg_open_hill_get_type())
G_DECLARE_FINAL_TYPE(CgOpenHill, cg_open_hill, CG, OPEN_HILL, GObject)

CgOpenHill *cg_open_hill_new(CgWorkspace *workspace);

/* Reads the hills again and opens the one called @name, or else the first. A @challenger, which may
 * be NULL, challenges it at once. */
void cg_open_hill_load(CgOpenHill *self, const char *name, CgDocument *challenger);
gboolean cg_open_hill_is_loading(CgOpenHill *self);

/* CgHillEntry; NULL until they have been read. */
const GPtrArray *cg_open_hill_get_entries(CgOpenHill *self);

/* NULL if there is none. While newcomers play for their places, it has them all. */
const CgStoredHill *cg_open_hill_get(CgOpenHill *self);

/* What is being played or was played last, and the best result to show. Either may be NULL. */
CgRun *cg_open_hill_get_run(CgOpenHill *self);
const CgResult *cg_open_hill_get_result(CgOpenHill *self);

/* Whether there is a hill with no change under way. The functions that change it need that. */
gboolean cg_open_hill_is_settled(CgOpenHill *self);

/* Whether the result is that of a challenge, and whether its challenger can now be submitted. */
gboolean cg_open_hill_is_challenged(CgOpenHill *self);
gboolean cg_open_hill_can_submit(CgOpenHill *self);

/* Plays the standings, or the challenge, with @rounds of each pairing. */
void cg_open_hill_play(CgOpenHill *self, guint32 rounds);

/* Newcomers who are still playing for their places do not join. */
void cg_open_hill_stop(CgOpenHill *self);

void cg_open_hill_submit(CgOpenHill *self);
void cg_open_hill_withdraw(CgOpenHill *self);

/* Takes @hill, which is not saved yet, and makes it the workspace's field. @remarks are those of
 * cg_stored_hill_add(). */
void cg_open_hill_found(CgOpenHill *self, CgStoredHill *hill, const GPtrArray *remarks);

/* Files and folders wait their turn, so this alone needs no settled hill. */
void cg_open_hill_add(CgOpenHill *self, const char *path);

/* @name is for the sentence. */
void cg_open_hill_remove(CgOpenHill *self, const char *file, const char *name);
void cg_open_hill_undo(CgOpenHill *self);
void cg_open_hill_export(CgOpenHill *self, const char *folder);
void cg_open_hill_delete(CgOpenHill *self);
