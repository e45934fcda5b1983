/* One thing that the player has picked to enter a measurement. */
#pragma once

#include "app/workspace.h"

typedef struct {
    CgDocument *document;   /* an open warrior, whose text is taken when it is needed; */
    CgWorkspace *workspace; /* or this workspace's field, whichever that then is; */
    CgRoster roster;        /* or files that have been read */
} CgPick;

CgPick *cg_pick_new_document(CgDocument *document);
CgPick *cg_pick_new_field(CgWorkspace *workspace);

/* Reads a file or a folder from disk. */
CgPick *cg_pick_read(const char *path, GError **error);

/* Adds a pick to @picks for each path of @roster. An open warrior stands in for its file. */
void cg_picks_add_roster(GPtrArray *picks, const CgRoster *roster, CgWorkspace *workspace);

void cg_pick_free(CgPick *pick);

/* How many files it holds. */
guint cg_pick_count(const CgPick *pick);

void cg_pick_add_to(const CgPick *pick, CgRoster *roster);

/* Plain text, which the caller frees. */
char *cg_pick_dup_title(const CgPick *pick);
char *cg_pick_dup_subtitle(const CgPick *pick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPick, cg_pick_free)
