/* A length of time in round words. */
#pragma once

#include "result/value.h"

/* Such as "40 seconds" or "3 minutes". */
CgValue *cg_duration(double seconds);
