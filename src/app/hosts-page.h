/* The page of the preferences for the hosts that measurements are played on. */
#pragma once

#include <adwaita.h>

void cg_hosts_page_add(AdwPreferencesWindow *window, GSettings *settings);
