/* One choice of opponent: an open document, whose text is read afresh for each battle, or a source
 * that was read once. */
#pragma once

#include "app/document/document.h"
#include "experiment/source-list.h"

/* Properties "title" and "origin", both plain text. */
#define CG_TYPE_OPPONENT (cg_opponent_get_type())
G_DECLARE_FINAL_TYPE(CgOpponent, cg_opponent, CG, OPPONENT, GObject)

CgOpponent *cg_opponent_new_for_document(CgDocument *document);

/* It copies @source. */
CgOpponent *cg_opponent_new_for_source(const CgSource *source);

/* Whether both stand for the same document, or for the same source of the same file. */
gboolean cg_opponent_equal(gconstpointer a, gconstpointer b);

gboolean cg_opponent_is_open(CgOpponent *self);

/* Adds its source as it stands now. */
void cg_opponent_enter(CgOpponent *self, CgSourceList *sources);
