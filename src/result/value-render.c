#include "result/value.h"

#include "base/text.h"

#include <float.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

static void append_value(GString *out, const CgValue *value, gboolean localised);

/* The C locale groups no digits, but 15602 is harder to read than 15,602. */
static const char *thousands_separator(void)
{
    if (*nl_langinfo(THOUSEP))
        return nl_langinfo(THOUSEP);
    return g_str_equal(nl_langinfo(RADIXCHAR), ".") ? "," : "";
}

static void append_localised_digits(GString *out, const char *digits)
{
    gsize whole = strcspn(digits, ".");
    for (gsize i = 0; i < whole; i++) {
        if (i > 0 && (whole - i) % 3 == 0)
            g_string_append(out, thousands_separator());
        g_string_append_c(out, digits[i]);
    }
    if (digits[whole])
        g_string_append_printf(out, "%s%s", nl_langinfo(RADIXCHAR), digits + whole + 1);
}

static void append_number(GString *out, const CgValue *value, gboolean localised)
{
    double number = value->kind == CG_VALUE_SHARE ? 100 * value->number : value->number;
    if (isnan(number)) {
        g_string_append(out, "–");
        return;
    }
    char format[16];
    char digits[DBL_MAX_10_EXP + G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%uf", value->digits);
    g_ascii_formatd(digits, sizeof digits, format, fabs(number));

    gboolean shows_as_zero = digits[strspn(digits, "0.")] == '\0';
    if (!shows_as_zero && number < 0)
        g_string_append(out, localised ? "−" : "-");
    else if (!shows_as_zero && value->kind == CG_VALUE_SIGNED)
        g_string_append_c(out, '+');

    if (isinf(number))
        g_string_append(out, "∞");
    else if (localised)
        append_localised_digits(out, digits);
    else
        g_string_append(out, digits);
    if (value->kind == CG_VALUE_SHARE)
        g_string_append_c(out, '%');
}

static const char *message_of(const CgValue *value, gboolean localised)
{
    if (!value->plural)
        return localised ? _(value->message) : value->message;
    if (localised)
        return ngettext(value->message, value->plural, (gulong)value->number);
    return value->number == 1 ? value->message : value->plural;
}

/* Only the message is searched for {names}, so an argument's own braces stay as they are. */
static void append_phrase(GString *out, const CgValue *phrase, gboolean localised)
{
    for (const char *p = message_of(phrase, localised); *p; p++) {
        const char *end = *p == '{' ? strchr(p, '}') : NULL;
        if (end) {
            g_autofree char *name = g_strndup(p + 1, (gsize)(end - p - 1));
            append_value(out, cg_named_values_find(phrase->arguments, name), localised);
            p = end;
        } else {
            g_string_append_c(out, *p);
        }
    }
}

static void append_value(GString *out, const CgValue *value, gboolean localised)
{
    if (!value)
        return;
    if (cg_value_is_number(value)) {
        append_number(out, value, localised);
    } else if (value->kind == CG_VALUE_BOOLEAN) {
        const char *word = value->number != 0 ? N_("yes") : N_("no");
        g_string_append(out, localised ? _(word) : word);
    } else if (value->kind == CG_VALUE_TEXT) {
        g_autofree char *printable = cg_text_printable(value->text);
        g_string_append(out, printable);
    } else if (value->kind == CG_VALUE_KEYWORD) {
        g_string_append(out, message_of(value, localised));
    } else {
        append_phrase(out, value, localised);
    }
}

char *cg_value_render(const CgValue *value)
{
    GString *out = g_string_new(NULL);
    append_value(out, value, TRUE);
    return g_string_free(out, FALSE);
}

char *cg_value_render_neutral(const CgValue *value)
{
    GString *out = g_string_new(NULL);
    append_value(out, value, FALSE);
    return g_string_free(out, FALSE);
}
