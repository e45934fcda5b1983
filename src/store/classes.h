/* The classes that the player has corrected. A correction belongs to the load image, so it holds
 * for every copy of a warrior, whatever its file, name and comments. */
#pragma once

#include "store/store.h"

/* NULL on failure. */
CgCorrections *cg_store_load_corrections(CgStore *store, GError **error);

/* @digest is from cg_warrior_digest(). With a NULL @behaviour, the correction is taken back. */
gboolean cg_store_correct_class(CgStore *store, const char *digest, const CgClass *behaviour,
                                GError **error);
