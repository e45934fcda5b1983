/* The field's warriors by class. A click opens one in the editor; its button asks for a battle. */
#pragma once

#include "app/document/workspace.h"

typedef void (*CgBattleWanted)(const CgSource *opponent, gpointer user_data);

/* A scrollable list. @workspace and @user_data must outlive it. */
GtkWidget *cg_field_list_new(CgWorkspace *workspace, CgBattleWanted battle, gpointer user_data);

/* Lists those of the field that match the words of @query. Call it whenever the field changes. */
void cg_field_list_fill(GtkWidget *list, CgWorkspace *workspace, const char *query);
