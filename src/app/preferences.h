/* The Preferences window. Each change takes effect at once. */
#pragma once

#include <adwaita.h>

void cg_preferences_show(GtkWindow *parent, GSettings *settings);
