#include "result/value-codec.h"

#include <float.h>

/* Of phrases within phrases. */
#define MAX_DEPTH 64

void cg_put_value(GByteArray *out, const CgValue *value)
{
    cg_put_number(out, value ? value->kind + 1 : 0);
    if (!value)
        return;
    if (value->kind == CG_VALUE_TEXT) {
        cg_put_string(out, value->text);
    } else if (value->kind == CG_VALUE_KEYWORD) {
        cg_put_string(out, value->text);
        cg_put_string(out, value->message);
    } else if (value->kind == CG_VALUE_PHRASE) {
        cg_put_string(out, value->message);
        cg_put_string(out, value->plural ? value->plural : "");
        cg_put_real(out, value->number);
        cg_put_named_values(out, value->arguments);
    } else {
        cg_put_real(out, value->number);
        cg_put_number(out, value->digits);
    }
}

void cg_put_named_values(GByteArray *out, const GArray *values)
{
    cg_put_number(out, values->len);
    for (guint i = 0; i < values->len; i++) {
        cg_put_string(out, g_array_index(values, CgNamedValue, i).name);
        cg_put_value(out, g_array_index(values, CgNamedValue, i).value);
    }
}

static CgValue *get_phrase(CgBinaryReader *in)
{
    CgValue *phrase = cg_value_new_phrase(cg_get_text(in), NULL);
    const char *plural = cg_get_text(in);
    phrase->plural = *plural ? g_strdup(plural) : NULL;
    phrase->number = cg_get_real(in);
    in->depth++;
    cg_binary_require(in, in->depth <= MAX_DEPTH && phrase->number >= 0 && phrase->number < 0x1p64);
    cg_get_named_values(in, phrase->arguments);
    in->depth--;
    return phrase;
}

CgValue *cg_get_value(CgBinaryReader *in)
{
    guint64 tag = cg_get_number(in, CG_VALUE_PHRASE + 1);
    if (tag == 0)
        return NULL;
    CgValueKind kind = (CgValueKind)(tag - 1);
    if (kind == CG_VALUE_TEXT)
        return cg_text(cg_get_text(in));
    if (kind == CG_VALUE_PHRASE)
        return get_phrase(in);
    if (kind == CG_VALUE_KEYWORD) {
        const char *id = cg_get_text(in);
        return cg_keyword(id, cg_get_text(in));
    }
    double number = cg_get_real(in);
    CgValue *value = cg_real(number, (guint)cg_get_number(in, DBL_DECIMAL_DIG));
    value->kind = kind;
    return value;
}

void cg_get_named_values(CgBinaryReader *in, GArray *values)
{
    for (guint left = cg_get_count(in); left > 0 && !in->failed; left--) {
        const char *name = cg_get_text(in);
        cg_named_values_add(values, name, cg_get_value(in));
    }
}
