/* The hosts that measurements are played on: their page of the preferences, and their backend. */
#pragma once

#include "play/backend.h"

#include <adwaita.h>

void cg_hosts_page_add(AdwPreferencesWindow *window, GSettings *settings);

/* An SSH backend, which the caller frees. NULL if @settings want none; or, with an error, if their
 * list is faulty. */
CgBackend *cg_hosts_backend_new(GSettings *settings, GError **error);
