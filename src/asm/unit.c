#include "asm/unit.h"

#include "asm/bounds.h"
#include "asm/symbols.h"

#include <glib/gi18n.h>

#define MINUS_SIGN 0x2212

typedef struct {
    guint line;
    guint column;
    const char *format;
} Report;

void cg_unit_init(CgUnit *unit, const CgRules *rules)
{
    *unit = (CgUnit){
        .rules = rules,
        .strings = g_string_chunk_new(4096),
        .names = g_hash_table_new(g_str_hash, g_str_equal),
        .definitions = g_ptr_array_new_with_free_func((GDestroyNotify)cg_definition_free),
        .diagnostics = g_ptr_array_new_with_free_func((GDestroyNotify)cg_diagnostic_free),
        .reported = g_array_new(FALSE, FALSE, sizeof(Report)),
    };
}

void cg_unit_clear(CgUnit *unit)
{
    g_string_chunk_free(unit->strings);
    g_hash_table_unref(unit->names);
    g_ptr_array_unref(unit->definitions);
    g_ptr_array_unref(unit->diagnostics);
    g_array_unref(unit->reported);
}

static gboolean is_repeat(CgUnit *unit, CgPlace place, const char *format)
{
    for (guint i = unit->reported->len; i-- > 0;) {
        const Report *earlier = &g_array_index(unit->reported, Report, i);
        if (earlier->line == place.line && earlier->column == place.column &&
            earlier->format == format)
            return TRUE;
    }
    Report report = {place.line, place.column, format};
    g_array_append_val(unit->reported, report);
    return FALSE;
}

/* Takes @message. */
static void add_diagnostic(CgUnit *unit, CgSeverity severity, CgPlace place, char *message)
{
    if (place.used_at != 0 && place.used_at != place.line) {
        g_autofree char *plain = message;
        /* Translators: %s is an error or a warning about the text of an EQU. */
        message = g_strdup_printf(_("%s (in the EQU as used on line %u)"), plain, place.used_at);
    }
    CgDiagnostic diagnostic = {severity, place.line, place.column, place.length, message};
    g_ptr_array_add(unit->diagnostics, g_memdup2(&diagnostic, sizeof diagnostic));
}

G_GNUC_PRINTF(4, 0)
static void report(CgUnit *unit, CgSeverity severity, CgPlace place, const char *format,
                   va_list arguments)
{
    gboolean is_error = severity == CG_SEVERITY_ERROR;
    guint *count = is_error ? &unit->n_errors : &unit->n_warnings;
    if (unit->quiet || unit->halted || *count > CG_MAX_DIAGNOSTICS ||
        is_repeat(unit, place, format))
        return;

    char *message;
    if (++*count <= CG_MAX_DIAGNOSTICS) {
        message = g_strdup_vprintf(format, arguments);
    } else {
        message = g_strdup_printf(is_error ? _("More than %d errors: the rest are not shown")
                                           : _("More than %d warnings: the rest are not shown"),
                                  CG_MAX_DIAGNOSTICS);
        unit->halted = is_error;
    }
    add_diagnostic(unit, severity, place, message);
}

void cg_unit_warn(CgUnit *unit, CgPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(unit, CG_SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void cg_unit_warn_dropped(CgUnit *unit, CgPlace place, const char *format, ...)
{
    guint index = unit->diagnostics->len;
    va_list arguments;
    va_start(arguments, format);
    report(unit, CG_SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
    if (index < unit->diagnostics->len)
        ((CgDiagnostic *)unit->diagnostics->pdata[index])->drops_code = TRUE;
}

void cg_unit_error(CgUnit *unit, CgPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(unit, CG_SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void cg_unit_halt(CgUnit *unit, CgPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(unit, CG_SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
    unit->halted = TRUE;
}

gboolean cg_unit_refuse_foreign(CgUnit *unit, const CgToken *token)
{
    gunichar c = g_utf8_get_char(token->text);
    if (c == MINUS_SIGN || (c != '-' && g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION))
        cg_unit_error(unit, token->place, _("“%s” is a typographic dash: write a plain “-”"),
                      token->text);
    else if (!g_unichar_isprint(c))
        cg_unit_error(unit, token->place, _("The invisible character U+%04X has no meaning here"),
                      c);
    else if (c >= 0x80)
        cg_unit_error(unit, token->place,
                      _("“%s” (U+%04X) can stand only in a comment: code is plain ASCII"),
                      token->text, c);
    else
        return FALSE;
    return TRUE;
}

gboolean cg_unit_spend(CgUnit *unit, gsize characters, CgPlace place)
{
    unit->expansion += characters;
    if (unit->expansion > CG_MAX_EXPANSION)
        cg_unit_halt(unit, place, _("FOR and EQU expand to more than the limit of %d characters"),
                     CG_MAX_EXPANSION);
    return !unit->halted;
}

const char *cg_unit_keep(CgUnit *unit, const char *text)
{
    return g_string_chunk_insert_const(unit->strings, text);
}
