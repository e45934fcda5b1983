/* The preferences' list of what rounds can be played on. */
#pragma once

#include <adwaita.h>

/* Adds a row for each device to @group, once they are found, with a switch for the GPU in use. */
void cg_devices_group_fill(AdwPreferencesGroup *group, GSettings *settings);
