/* Chooses the opponent among the open documents and the field, or from any file. */
#pragma once

#include "app/battle/opponent.h"
#include "app/document/workspace.h"

/* Signal "changed": there is another opponent, or none. */
#define CG_TYPE_OPPONENT_PICKER (cg_opponent_picker_get_type())
G_DECLARE_FINAL_TYPE(CgOpponentPicker, cg_opponent_picker, CG, OPPONENT_PICKER, GtkBox)

/* Call it once. */
void cg_opponent_picker_attach(CgOpponentPicker *self, CgWorkspace *workspace);

/* NULL if there is none to choose. */
CgOpponent *cg_opponent_picker_get_chosen(CgOpponentPicker *self);

/* Of CgOpponent: all that is on offer. */
GListModel *cg_opponent_picker_get_choices(CgOpponentPicker *self);

/* Chooses a copy of @source, which joins the list if it is not there. */
void cg_opponent_picker_choose(CgOpponentPicker *self, const CgSource *source);

/* Asks for a file, and reads it in the background. */
void cg_opponent_picker_browse(CgOpponentPicker *self);
