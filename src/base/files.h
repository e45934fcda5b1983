/* Writing a user's file so that neither a kill nor a full disk costs its text. */
#pragma once

#include <glib.h>

/* The file keeps its links, owner, permissions and extended attributes. @data goes to a spare copy
 * first, ".NAME.XXXXXX" beside it. Afterwards the file holds all of @data or what it held before;
 * or else, as only happens to a file that is written in place, the spare copy is left, and is
 * whole. A device or a pipe is simply written to. */
gboolean cg_file_replace(const char *path, const char *data, gsize size, GError **error);
