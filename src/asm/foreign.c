#include "asm/foreign.h"

#include "asm/diagnostic.h"
#include "asm/lexer.h"

#include <glib/gi18n.h>

/* The first group of a pattern is what to underline. */
static const struct {
    const char *pattern;
    const char *message;
} habits[] = {
    {"^\\s*(Program \".*\" \\(length \\d+\\) by \".*)",
     N_("This is the header of a pMARS listing: delete the line")},
    {"^(.+ by .+ scores \\d+|\\s*Results:[ \\d]+)\\s*$",
     N_("This is a score that pMARS printed: delete the line")},
    {"^\\s*(```|~~~)",
     N_("This is a Markdown fence: delete both fences, above and below the code")},
    {"(\\e\\[[\\d;]*m)", N_("This is a terminal’s colour code: save the text without colours")},
    {"^(<{7}|={7}|>{7})( |$)",
     N_("This marks a merge conflict: keep one side of it, and delete the marks")},
    {"^\\s*(>)[> ]*(?:[;\\w\\s]|$)",
     N_("This line is quoted, as in a reply to a mail: delete the “>” before each line")},
    {"^[^;]*?(&(?:lt|gt|amp|nbsp|#\\d+);)",
     N_("This is how HTML writes a character: copy the code from the page, not from its source")},
    {"(?i)^[^;]*?(</?(?:pre|code|br|p)\\s*/?>)", N_("This is an HTML tag: delete it")},
    {"^[^;]*?(//|/\\*|(?<!\\S)#(?= +[A-Za-z]+ +[A-Za-z]))",
     N_("In Redcode, a comment begins with “;”")},
    {"^\\s*(#|--)\\s*[A-Za-z]", N_("In Redcode, a comment begins with “;”")},
    {"^\\s*(\\d+)[:.]?\\s+[A-Za-z]",
     N_("Redcode has no line numbers or addresses: delete the number before each line")},
};

/* The second group holds the digits. After "$", which is a mode, only a number that is no decimal
 * one, or one after another mode, can have been meant so. */
static const struct {
    const char *pattern;
    guint base;
} numbers[] = {
    {"(?i)(?<!\\w)(0x([0-9a-f]{1,15}))\\b", 16},
    {"(?i)(?<!\\w)(0b([01]{1,60}))\\b", 2},
    {"(?i)(?<!\\w)((\\d[0-9a-f]{0,14})h)\\b", 16},
    {"(?i)(?<=[-+*/#@<>{}(])(\\$([0-9a-f]{1,15}))\\b", 16},
    {"(\\$(?=\\d*[A-F])([0-9A-F]{2,15}))\\b", 16},
    {"(?i)(?<!\\w)(\\$?(?=\\d+[a-f])([0-9a-f]{2,15}))\\b", 16},
};

/* Patterns are tried on no more of a line than this many characters. */
#define MAX_LINE 500

typedef struct {
    GRegex *habits[G_N_ELEMENTS(habits)];
    GRegex *numbers[G_N_ELEMENTS(numbers)];
} Patterns;

static gpointer compile_patterns(gpointer data)
{
    Patterns *patterns = g_new(Patterns, 1);
    for (guint i = 0; i < G_N_ELEMENTS(habits); i++)
        patterns->habits[i] = g_regex_new(habits[i].pattern, 0, 0, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        patterns->numbers[i] = g_regex_new(numbers[i].pattern, 0, 0, NULL);
    return patterns;
}

/* Under the wrong rules, every file of a large folder has many errors. */
static const Patterns *patterns(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, compile_patterns, NULL);
}

const char *cg_foreign_document(const char *source)
{
    const char *start = cg_skip_blanks(source);
    if (g_str_has_prefix(start, "{\\rtf"))
        return _("This file is rich text (RTF): save it as plain text");
    if (g_ascii_strncasecmp(start, "<!doctype html", strlen("<!doctype html")) == 0 ||
        g_ascii_strncasecmp(start, "<html", strlen("<html")) == 0)
        return _("This file is a web page (HTML): save the warrior’s own text instead");
    if (g_str_has_prefix(start, "%PDF-"))
        return _("This file is a PDF document: save the warrior as plain text");
    return NULL;
}

/* The place of a match's first group. */
static CgDiagnostic error_at(const GMatchInfo *match, guint line)
{
    const char *text = g_match_info_get_string(match);
    int from, to;
    g_match_info_fetch_pos(match, 1, &from, &to);
    return (CgDiagnostic){CG_SEVERITY_ERROR, line, (guint)g_utf8_strlen(text, from) + 1,
                          (guint)g_utf8_strlen(text + from, to - from)};
}

static gboolean name_habit(const char *line, CgDiagnostic *error)
{
    for (guint i = 0; i < G_N_ELEMENTS(habits); i++) {
        const GRegex *regex = patterns()->habits[i];
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(regex, line, 0, &match)) {
            g_free(error->message);
            *error = error_at(match, error->line);
            error->message = g_strdup(_(habits[i].message));
            return TRUE;
        }
    }
    return FALSE;
}

static char *explain_number(const GMatchInfo *match, guint base)
{
    g_autofree char *written = g_match_info_fetch(match, 1);
    g_autofree char *digits = g_match_info_fetch(match, 2);
    return g_strdup_printf(
        base == 16 ? _("“%s” looks hexadecimal, but Redcode has no hexadecimal numbers: write %lld")
                   : _("“%s” looks binary, but Redcode has no binary numbers: write %lld"),
        written, (long long)g_ascii_strtoll(digits, NULL, base));
}

static void name_number(const char *line, CgDiagnostic *error)
{
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const GRegex *regex = patterns()->numbers[i];
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex, line, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            CgDiagnostic named = error_at(match, error->line);
            if (error->column >= named.column && error->column < named.column + named.length) {
                named.message = explain_number(match, numbers[i].base);
                g_free(error->message);
                *error = named;
                return;
            }
        }
    }
}

void cg_name_foreign_causes(const char *source, GPtrArray *diagnostics)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    guint n_lines = g_strv_length(lines);
    for (guint i = 0; i < diagnostics->len; i++) {
        CgDiagnostic *error = diagnostics->pdata[i];
        if (error->severity != CG_SEVERITY_ERROR || error->line - 1 >= n_lines)
            continue;
        const char *whole = lines[error->line - 1];
        g_autofree char *line = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), MAX_LINE));
        if (!name_habit(line, error)) {
            name_number(line, error);
            continue;
        }
        for (guint k = diagnostics->len; k-- > 0;) {
            const CgDiagnostic *other = diagnostics->pdata[k];
            if (other != error && other->line == error->line) {
                g_ptr_array_remove_index(diagnostics, k);
                i -= k < i;
            }
        }
    }
}
