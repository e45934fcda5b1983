#include "result/value.h"

static CgValue *value_new(CgValueKind kind, double number, guint digits)
{
    CgValue *value = g_atomic_rc_box_new0(CgValue);
    value->kind = kind;
    value->number = number;
    value->digits = digits;
    return value;
}

CgValue *cg_integer(gint64 number)
{
    return value_new(CG_VALUE_INTEGER, (double)number, 0);
}

CgValue *cg_real(double number, guint digits)
{
    return value_new(CG_VALUE_REAL, number, digits);
}

CgValue *cg_signed(double number, guint digits)
{
    return value_new(CG_VALUE_SIGNED, number, digits);
}

CgValue *cg_share(double share, guint digits)
{
    return value_new(CG_VALUE_SHARE, share, digits);
}

CgValue *cg_boolean(gboolean truth)
{
    return value_new(CG_VALUE_BOOLEAN, truth ? 1 : 0, 0);
}

CgValue *cg_text(const char *text)
{
    CgValue *value = value_new(CG_VALUE_TEXT, 0, 0);
    value->text = g_utf8_make_valid(text, -1);
    return value;
}

CgValue *cg_keyword(const char *id, const char *message)
{
    CgValue *value = value_new(CG_VALUE_KEYWORD, 0, 0);
    value->text = g_strdup(id);
    value->message = g_strdup(message);
    return value;
}

static CgValue *phrase_new(const char *message, va_list arguments)
{
    CgValue *value = value_new(CG_VALUE_PHRASE, 0, 0);
    value->message = g_strdup(message);
    value->arguments = cg_named_values_new();
    for (const char *name = va_arg(arguments, const char *); name;
         name = va_arg(arguments, const char *))
        cg_named_values_add(value->arguments, name, va_arg(arguments, CgValue *));
    return value;
}

CgValue *cg_value_new_phrase(const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    CgValue *value = phrase_new(message, arguments);
    va_end(arguments);
    return value;
}

CgValue *cg_value_new_plural(const char *message, const char *plural, guint64 n, ...)
{
    va_list arguments;
    va_start(arguments, n);
    CgValue *value = phrase_new(message, arguments);
    va_end(arguments);
    value->plural = g_strdup(plural);
    value->number = (double)n;
    cg_named_values_add(value->arguments, "n", cg_integer((gint64)n));
    return value;
}

CgValue *cg_sentences(CgValue *first, CgValue *second)
{
    /* Translators: two sentences. */
    return cg_phrase("{first} {second}", "first", first, "second", second);
}

CgValue *cg_value_ref(const CgValue *value)
{
    return value ? g_atomic_rc_box_acquire((CgValue *)value) : NULL;
}

static void clear_value(gpointer data)
{
    CgValue *value = data;
    g_free(value->text);
    g_free(value->message);
    g_free(value->plural);
    g_clear_pointer(&value->arguments, g_array_unref);
}

void cg_value_unref(CgValue *value)
{
    if (value)
        g_atomic_rc_box_release_full(value, clear_value);
}

gboolean cg_value_is_number(const CgValue *value)
{
    return value && value->kind <= CG_VALUE_SHARE;
}

static void clear_named_value(gpointer data)
{
    CgNamedValue *named = data;
    g_free(named->name);
    cg_value_unref(named->value);
}

GArray *cg_named_values_new(void)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(CgNamedValue));
    g_array_set_clear_func(values, clear_named_value);
    return values;
}

void cg_named_values_add(GArray *values, const char *name, CgValue *value)
{
    CgNamedValue named = {g_strdup(name), value};
    g_array_append_val(values, named);
}

const CgValue *cg_named_values_find(const GArray *values, const char *name)
{
    for (guint i = 0; i < values->len; i++)
        if (g_str_equal(g_array_index(values, CgNamedValue, i).name, name))
            return g_array_index(values, CgNamedValue, i).value;
    return NULL;
}
