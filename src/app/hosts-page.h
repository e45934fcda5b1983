/* The hosts that measurements are played on: their page of the preferences, and their venue. */
#pragma once

#include "measure/venue.h"

#include <adwaita.h>

void cg_hosts_page_add(AdwPreferencesWindow *window, GSettings *settings);

/* A fleet, which the caller frees. NULL if @settings want none; or, with an error, if their list is
 * faulty. */
CgVenue *cg_hosts_venue_new(GSettings *settings, GError **error);
