/* Where the program's own files are, whether it runs from the build folder or is installed. An
 * installed program looks beside itself, so its prefix can be moved. The caller frees each path. */
#pragma once

#include <glib.h>

/* A file or folder that is installed as it stands in the source, such as "warriors/field". */
char *cg_bundled_path(const char *relative);

/* One that the build makes, such as "data/manual". */
char *cg_built_path(const char *relative);

/* The folder whose compiled GSettings schemas include the program's own. */
char *cg_schema_folder(void);

/* Adopts the user's locale and binds the translations. Call it first in main(). */
void cg_init_locale(void);

/* Only the part of that which translations need, which is quicker. */
void cg_init_messages(void);
