#include "result/binary.h"

#include <float.h>

/* Of phrases within phrases. */
#define MAX_DEPTH 64

void cg_put_number(GByteArray *out, guint64 number)
{
    do {
        guint8 group = (number & 0x7f) | (number > 0x7f ? 0x80 : 0);
        g_byte_array_append(out, &group, 1);
        number >>= 7;
    } while (number > 0);
}

/* With its bytes swapped, a round number has no high bits, and so is short. */
void cg_put_real(GByteArray *out, double real)
{
    guint64 bits = 0;
    memcpy(&bits, &real, sizeof bits);
    cg_put_number(out, GUINT64_SWAP_LE_BE(bits));
}

void cg_put_string(GByteArray *out, const char *string)
{
    guint size = string ? (guint)strlen(string) + 1 : 0;
    cg_put_number(out, size);
    g_byte_array_append(out, (const guint8 *)string, size);
}

void cg_put_rules(GByteArray *out, const CgRules *rules)
{
    cg_put_number(out, rules->core_size);
    cg_put_number(out, rules->max_cycles);
    cg_put_number(out, rules->max_processes);
    cg_put_number(out, rules->max_length);
    cg_put_number(out, rules->min_distance);
    cg_put_number(out, rules->pspace_size);
    cg_put_number(out, rules->dialect);
}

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

CgBinaryReader cg_binary_reader(GBytes *bytes)
{
    CgBinaryReader in = {.failed = !bytes};
    if (bytes)
        in.data = g_bytes_get_data(bytes, &in.left);
    return in;
}

gboolean cg_binary_require(CgBinaryReader *in, gboolean condition)
{
    in->failed |= !condition;
    return !in->failed;
}

const guint8 *cg_get_bytes(CgBinaryReader *in, gsize size)
{
    if (!cg_binary_require(in, size <= in->left))
        return NULL;
    in->data += size;
    in->left -= size;
    return in->data - size;
}

guint64 cg_get_number(CgBinaryReader *in, guint64 most)
{
    guint64 number = 0;
    for (guint shift = 0; cg_binary_require(in, shift < 64); shift += 7) {
        const guint8 *group = cg_get_bytes(in, 1);
        if (!group)
            break;
        number |= (guint64)(*group & 0x7f) << shift;
        if (*group <= 0x7f)
            break;
    }
    return cg_binary_require(in, number <= most) ? number : 0;
}

guint32 cg_get_word(CgBinaryReader *in)
{
    return (guint32)cg_get_number(in, G_MAXUINT32);
}

guint cg_get_count(CgBinaryReader *in)
{
    return (guint)cg_get_number(in, MIN(in->left, G_MAXINT));
}

double cg_get_real(CgBinaryReader *in)
{
    guint64 swapped = cg_get_number(in, G_MAXUINT64);
    guint64 bits = GUINT64_SWAP_LE_BE(swapped);
    double real = 0;
    memcpy(&real, &bits, sizeof real);
    return real;
}

const char *cg_get_string(CgBinaryReader *in)
{
    guint size = cg_get_count(in);
    const char *string = size > 0 ? (const char *)cg_get_bytes(in, size) : NULL;
    return string && cg_binary_require(in, strnlen(string, size) == size - 1) ? string : NULL;
}

const char *cg_get_text(CgBinaryReader *in)
{
    const char *text = cg_get_string(in);
    return cg_binary_require(in, text && g_utf8_validate(text, -1, NULL)) ? text : "";
}

CgRules cg_get_rules(CgBinaryReader *in)
{
    CgRules rules = {.core_size = cg_get_word(in)};
    rules.max_cycles = cg_get_word(in);
    rules.max_processes = cg_get_word(in);
    rules.max_length = cg_get_word(in);
    rules.min_distance = cg_get_word(in);
    rules.pspace_size = cg_get_word(in);
    rules.dialect = (CgDialect)cg_get_number(in, CG_DIALECT_88);
    cg_binary_require(in, cg_rules_validate(&rules, 2, NULL));
    return rules;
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
