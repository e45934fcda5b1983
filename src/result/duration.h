/* A length of time in round words. */
#pragma once

#include "result/value.h"

/* Such as "40 seconds" or "3 minutes". */
CgValue *cg_duration(double seconds);

/* Reads such as "90s", "10m", "1.5h", or a plain number of seconds. 0 if @text is none, or is under
 * a second or above @most. */
guint32 cg_duration_parse(const char *text, guint32 most);
