/* What the commands that play have to do with devices. */
#pragma once

#include <glib.h>

/* --device, which stores its text at @place. */
GOptionEntry cg_device_option(char **place);
