#include "result/duration.h"

#include <math.h>

CgValue *cg_duration(double seconds)
{
    if (seconds < 90)
        return cg_plural("{n} second", "{n} seconds", (guint64)MAX(1, round(seconds)));
    if (seconds < 90 * 60)
        return cg_plural("{n} minute", "{n} minutes", (guint64)round(seconds / 60));
    return cg_plural("{n} hour", "{n} hours", (guint64)round(seconds / 3600));
}
