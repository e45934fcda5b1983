/* The errors and warnings of one warrior, as a list that hides itself when empty. */
#pragma once

#include <adwaita.h>

/* Signal "go-to" (guint line, guint column): the player has picked a problem. */
#define CG_TYPE_PROBLEM_LIST (cg_problem_list_get_type())
G_DECLARE_FINAL_TYPE(CgProblemList, cg_problem_list, CG, PROBLEM_LIST, GtkBox)

/* @diagnostics holds CgDiagnostic, and is not kept. */
void cg_problem_list_show(CgProblemList *self, GPtrArray *diagnostics);
