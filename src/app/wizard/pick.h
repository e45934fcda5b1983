/* One thing that the player has picked to enter a measurement. */
#pragma once

#include "app/document/workspace.h"

typedef struct {
    CgDocument *document;   /* an open warrior, whose text is taken when it is needed; */
    CgWorkspace *workspace; /* or this workspace's field, whichever that then is; */
    CgSourceList sources;   /* or files that have been read */
    char *past_file;        /* if that is one past version, its file and its number */
    guint version;
    CgRules *hill_rules; /* if they have been read from a stored hill */
} CgPick;

CgPick *cg_pick_new_document(CgDocument *document);
CgPick *cg_pick_new_field(CgWorkspace *workspace);

/* Reads a file or a folder from disk, or a past version such as "stone.red@3" or a hill such as
 * "hill:NAME:20" from @store. It may have to play that hill's standings, with @resources. */
CgPick *cg_pick_read(CgStore *store, const char *path, const CgResources *resources,
                     GError **error);

/* Those of the stored hill that it comes from, or NULL. */
const CgRules *cg_pick_get_hill_rules(const CgPick *pick);

/* The open warrior whose file is @path, or NULL. */
CgDocument *cg_find_open_document(CgWorkspace *workspace, const char *path);

/* Adds a pick to @picks for each path of @sources. An open warrior stands in for its file. */
void cg_picks_add_sources(GPtrArray *picks, const CgSourceList *sources, CgWorkspace *workspace);

void cg_pick_free(CgPick *pick);

/* Whether @pick is a past version of the file of @other, and older than that. */
gboolean cg_pick_precedes(const CgPick *pick, const CgPick *other);

/* How many files it holds. */
guint cg_pick_count(const CgPick *pick);

void cg_pick_add_to(const CgPick *pick, CgSourceList *sources);

/* Plain text, which the caller frees. */
char *cg_pick_dup_title(const CgPick *pick);
char *cg_pick_dup_subtitle(const CgPick *pick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgPick, cg_pick_free)
