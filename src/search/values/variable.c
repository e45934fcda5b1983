#include "search/values/variable.h"

#include "base/error.h"

#include <glib/gi18n.h>

#define MAX_VALUES 100000000

static gboolean read_number(const char **text, gint64 *number)
{
    char *end = NULL;
    *number = g_ascii_strtoll(*text, &end, 10);
    gboolean found = end != *text && *number >= -CG_MAX_VALUE && *number <= CG_MAX_VALUE;
    *text = end + strspn(end, " ");
    return found;
}

static gboolean skip(const char **text, const char *sign)
{
    gboolean found = g_str_has_prefix(*text, sign);
    *text += found ? strlen(sign) : 0;
    return found;
}

static gboolean read_range(const char **text, CgValueRange *range)
{
    if (!read_number(text, &range->low))
        return FALSE;
    gint64 high = range->low;
    range->stride = 1;
    if (skip(text, "..") &&
        (!read_number(text, &high) || (skip(text, ":") && !read_number(text, &range->stride))))
        return FALSE;
    if (high < range->low || range->stride < 1)
        return FALSE;
    range->count = (guint32)((high - range->low) / range->stride + 1);
    return TRUE;
}

gboolean cg_variable_parse(CgVariable *variable, const char *spec, GError **error)
{
    gsize name_length = strcspn(spec, "=");
    const char *text = spec + name_length;
    variable->name = g_strstrip(g_strndup(spec, name_length));
    variable->ranges = g_array_new(FALSE, FALSE, sizeof(CgValueRange));
    gboolean valid = skip(&text, "=");
    do {
        CgValueRange range = {0};
        valid = valid && read_range(&text, &range);
        if (range.count > MAX_VALUES - variable->count)
            return cg_fail(error, CG_ERROR_USAGE, _("“%s” has too many values; the limit is %d"),
                           spec, MAX_VALUES);
        g_array_append_val(variable->ranges, range);
        variable->count += range.count;
    } while (valid && skip(&text, ","));
    if (!valid || *text)
        return cg_fail(
            error, CG_ERROR_USAGE,
            _("Cannot read “%s”. Write NAME=LOW..HIGH, NAME=LOW..HIGH:STEP or NAME=A,B,C, with "
              "whole numbers within ±%d."),
            spec, CG_MAX_VALUE);
    return TRUE;
}

CgVariable cg_variable_for_number(const CgNumber *number, guint32 core_size)
{
    CgValueRange range = {number->is_signed ? -(gint64)((core_size - 1) / 2) : 0, 1, core_size};
    GArray *ranges = g_array_append_val(g_array_new(FALSE, FALSE, sizeof range), range);
    return (CgVariable){
        g_strdup(number->name), g_strdup(number->line), number->site, ranges, core_size, TRUE};
}

void cg_variable_clear(CgVariable *variable)
{
    g_free(variable->name);
    g_free(variable->line);
    g_clear_pointer(&variable->ranges, g_array_unref);
    g_free(variable->expression);
}

gint32 cg_variable_value(const CgVariable *variable, guint32 index)
{
    const CgValueRange *range = &g_array_index(variable->ranges, CgValueRange, 0);
    for (; index >= range->count; range++)
        index -= range->count;
    return (gint32)(range->low + range->stride * index);
}

guint32 cg_variable_nearest(const CgVariable *variable, gint64 wanted)
{
    wanted = CLAMP(wanted, -CG_MAX_VALUE, CG_MAX_VALUE);
    if (variable->wraps) {
        gint64 rest = (wanted - cg_variable_value(variable, 0)) % variable->count;
        return (guint32)(rest < 0 ? rest + variable->count : rest);
    }
    guint32 nearest = 0;
    guint32 before = 0;
    gint64 least = G_MAXINT64;
    for (guint i = 0; i < variable->ranges->len; i++) {
        const CgValueRange *range = &g_array_index(variable->ranges, CgValueRange, i);
        gint64 index = CLAMP((wanted - range->low) / range->stride, 0, (gint64)range->count - 1);
        gint64 distance = ABS(range->low + range->stride * index - wanted);
        if (distance < least) {
            least = distance;
            nearest = before + (guint32)index;
        }
        before += range->count;
    }
    return nearest;
}
