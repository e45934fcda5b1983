/* What to call a source in a list, without assembling it. */
#pragma once

#include "experiment/source-list.h"

/* What its first ";name" line says, or else the name of its file. Printable; the caller frees it.
 */
char *cg_source_dup_name(const CgSource *source);
