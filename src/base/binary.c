#include "base/binary.h"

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

void cg_put_size_before(GByteArray *out, guint start)
{
    guint end = out->len;
    cg_put_number(out, end - start);
    guint8 size[sizeof end + 1];
    guint width = out->len - end;
    memcpy(size, out->data + end, width);
    memmove(out->data + start + width, out->data + start, end - start);
    memcpy(out->data + start, size, width);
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

gboolean cg_get_mark(CgBinaryReader *in, guint8 mark)
{
    return in->left > 0 && in->data[0] == mark && cg_get_bytes(in, 1);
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
