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

guint32 cg_duration_parse(const char *text, guint32 most)
{
    static const struct {
        const char *unit;
        double seconds;
    } units[] = {{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}};
    char *end = NULL;
    double number = g_ascii_isdigit(*text) ? g_ascii_strtod(text, &end) : 0;
    for (guint i = 0; end && i < G_N_ELEMENTS(units); i++) {
        double seconds = number * units[i].seconds;
        if (g_str_equal(end, units[i].unit) && seconds >= 1 && seconds <= most)
            return (guint32)round(seconds);
    }
    return 0;
}
