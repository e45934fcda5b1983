/* Unsaved text on disk, where it outlives a crash. All of this is for a worker thread. */
#pragma once

#include <glib.h>

typedef struct {
    char *id; /* the name of its own file */
    char *title;
    char *uri;    /* of the warrior's file, or "" */
    char *base;   /* what that file held when the text was written, or "" */
    char *source; /* NULL stands for no draft under this id */
} CgDraft;

void cg_draft_free(CgDraft *draft);

/* The caller frees it. */
char *cg_drafts_folder(void);

/* Announces a running program, until the descriptor *@lock is closed; it is -1 on failure. Gives
 * the CgDraft that earlier runs have left, or none while another program runs that may own them. */
GPtrArray *cg_drafts_claim(int *lock);

/* Writes its file atomically, or removes it. */
gboolean cg_draft_store(const CgDraft *draft, GError **error);
