/* The warriors or the opponents of a measurement, as a list that the player edits. */
#pragma once

#include "app/wizard/pick.h"

#include <adwaita.h>

/* Signal "changed". */
#define CG_TYPE_PICK_LIST (cg_pick_list_get_type())
G_DECLARE_FINAL_TYPE(CgPickList, cg_pick_list, CG, PICK_LIST, AdwPreferencesGroup)

typedef enum {
    CG_PICK_WARRIORS, /* can be put in order, and be past versions */
    CG_PICK_OPPONENTS,
    CG_PICK_HELD_OUT, /* opponents, of which there are none at first */
} CgPickRole;

/* Call it once, first. Without a @preset it holds the current warrior or the workspace's field. */
void cg_pick_list_start(CgPickList *self, CgWorkspace *workspace, CgPickRole role,
                        const CgSourceList *preset);

/* When only one is wanted, a new pick replaces the others. */
void cg_pick_list_set_single(CgPickList *self, gboolean single);

/* Reads a file, a folder, a past version or a hill in the background, then adds it. */
void cg_pick_list_add_path(CgPickList *self, const char *path);
gboolean cg_pick_list_is_reading(CgPickList *self);

/* How many files the picks hold. */
guint cg_pick_list_count(CgPickList *self);

/* Sets @rules if a pick comes from a stored hill. */
gboolean cg_pick_list_get_hill_rules(CgPickList *self, CgRules *rules);

void cg_pick_list_add_to(CgPickList *self, CgSourceList *sources);
