/* Writing a user's file so that neither a kill nor a full disk leaves half of it. */
#pragma once

#include <glib.h>

/* Afterwards the file holds all of @data, or what it held before. A symbolic link stays a link, and
 * the file keeps its permissions. A device or a pipe is simply written to. */
gboolean cg_file_replace(const char *path, const char *data, gsize size, GError **error);
