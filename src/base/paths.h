/* Where the program's own files are, whether it runs from the build folder or is installed. */
#pragma once

#include <glib.h>

/* The path of a bundled file or folder, such as "warriors/field". The caller frees it. */
char *cg_bundled_path(const char *relative);

/* The build folder, if the program runs from there; else NULL. */
const char *cg_build_folder(void);

/* Adopts the user's locale and binds the translations. Call it first in main(). */
void cg_init_locale(void);
