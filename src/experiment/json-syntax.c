#include "experiment/json-syntax.h"

#include "base/error.h"

#include <glib/gi18n.h>

#define MAX_DEPTH 16
#define MAX_WHOLE_DIGITS 18

typedef struct {
    const char *at;
    const char *end;
} Cursor;

static gboolean take_one_of(Cursor *cursor, const char *set)
{
    if (cursor->at == cursor->end || !*cursor->at || !strchr(set, *cursor->at))
        return FALSE;
    cursor->at++;
    return TRUE;
}

static gsize take_run_of(Cursor *cursor, const char *set)
{
    gsize count = 0;
    while (take_one_of(cursor, set))
        count++;
    return count;
}

static gboolean take_word(Cursor *cursor, const char *word)
{
    gsize length = strlen(word);
    if ((gsize)(cursor->end - cursor->at) < length || memcmp(cursor->at, word, length) != 0)
        return FALSE;
    cursor->at += length;
    return TRUE;
}

static void skip_space(Cursor *cursor)
{
    take_run_of(cursor, " \t\r\n");
}

static gboolean take_mark(Cursor *cursor, const char *mark)
{
    skip_space(cursor);
    return take_word(cursor, mark);
}

/* The UTF-16 unit of a \u escape, or 0. */
static guint take_unit(Cursor *cursor)
{
    if (!take_word(cursor, "\\u"))
        return 0;
    guint unit = 0;
    for (guint i = 0; i < 4; i++) {
        if (!take_one_of(cursor, G_CSET_DIGITS "abcdefABCDEF"))
            return 0;
        unit = 16 * unit + (guint)g_ascii_xdigit_value(cursor->at[-1]);
    }
    return unit;
}

static gboolean take_escape(Cursor *cursor)
{
    if (cursor->end - cursor->at < 2 || cursor->at[1] != 'u')
        return take_word(cursor, "\\") && take_one_of(cursor, "\"\\/bfnrt");
    guint unit = take_unit(cursor);
    if ((unit & 0xfc00) == 0xd800)
        return (take_unit(cursor) & 0xfc00) == 0xdc00;
    return unit != 0 && (unit & 0xfc00) != 0xdc00;
}

static gboolean take_rest_of_string(Cursor *cursor)
{
    while (cursor->at < cursor->end && *cursor->at != '"' && (guchar)*cursor->at >= ' ') {
        if (*cursor->at != '\\')
            cursor->at++;
        else if (!take_escape(cursor))
            return FALSE;
    }
    return take_word(cursor, "\"");
}

static gboolean take_number(Cursor *cursor)
{
    take_word(cursor, "-");
    gsize digits = take_word(cursor, "0") ? 1 : take_run_of(cursor, G_CSET_DIGITS);
    if (digits == 0 || digits > MAX_WHOLE_DIGITS)
        return FALSE;
    if (take_word(cursor, ".") && take_run_of(cursor, G_CSET_DIGITS) == 0)
        return FALSE;
    if (!take_one_of(cursor, "eE"))
        return TRUE;
    take_one_of(cursor, "+-");
    return take_run_of(cursor, G_CSET_DIGITS) > 0;
}

static gboolean take_value(Cursor *cursor, guint depth);

static gboolean take_items(Cursor *cursor, gboolean named, guint depth)
{
    const char *close = named ? "}" : "]";
    if (take_mark(cursor, close))
        return TRUE;
    do {
        if (named &&
            !(take_mark(cursor, "\"") && take_rest_of_string(cursor) && take_mark(cursor, ":")))
            return FALSE;
        if (depth == MAX_DEPTH || !take_value(cursor, depth + 1))
            return FALSE;
    } while (take_mark(cursor, ","));
    return take_mark(cursor, close);
}

static gboolean take_value(Cursor *cursor, guint depth)
{
    if (take_mark(cursor, "{"))
        return take_items(cursor, TRUE, depth);
    if (take_word(cursor, "["))
        return take_items(cursor, FALSE, depth);
    if (take_word(cursor, "\""))
        return take_rest_of_string(cursor);
    return take_word(cursor, "true") || take_word(cursor, "false") || take_word(cursor, "null") ||
           take_number(cursor);
}

gboolean cg_json_check_syntax(const char *json, gsize length, GError **error)
{
    Cursor cursor = {json, json + length};
    const char *invalid = NULL;
    if (!g_utf8_validate_len(json, length, &invalid)) {
        cursor.at = invalid;
    } else if (take_value(&cursor, 0)) {
        skip_space(&cursor);
        if (cursor.at == cursor.end)
            return TRUE;
    }
    guint line = 1;
    for (const char *p = json; p < cursor.at; p++)
        line += *p == '\n';
    return cg_fail(error, CG_ERROR_INPUT, _("The JSON cannot be read at line %u"), line);
}
