/* The form is the size, then for each run the zeros before it, its length and its bytes. */
#include "play/packing.h"

#include "base/binary.h"

/* Fewer zeros than this cost less inside a run than the start of a new one. */
#define SHORTEST_GAP 3

static gsize skip_zeros(const guint8 *data, gsize at, gsize size)
{
    static const guint8 zeros[16];
    while (size - at >= sizeof zeros && memcmp(data + at, zeros, sizeof zeros) == 0)
        at += sizeof zeros;
    while (at < size && data[at] == 0)
        at++;
    return at;
}

static gsize end_of_run(const guint8 *data, gsize start, gsize size)
{
    gsize end = start;
    for (gsize at = start; at < size && at - end < SHORTEST_GAP; at++)
        if (data[at] != 0)
            end = at + 1;
    return end;
}

GBytes *cg_pack(const guint8 *data, gsize size)
{
    GByteArray *out = g_byte_array_new();
    cg_put_number(out, size);
    gsize end = 0;
    for (gsize start = skip_zeros(data, 0, size); start < size;
         start = skip_zeros(data, end, size)) {
        cg_put_number(out, start - end);
        end = end_of_run(data, start, size);
        cg_put_number(out, end - start);
        g_byte_array_append(out, data + start, (guint)(end - start));
    }
    return g_byte_array_free_to_bytes(out);
}

/* With no @data it only checks. */
static gboolean read_runs(GBytes *packed, guint8 *data, gsize size)
{
    CgBinaryReader in = cg_binary_reader(packed);
    cg_binary_require(&in, cg_get_number(&in, size) == size);
    for (gsize at = 0; in.left > 0 && !in.failed;) {
        at += cg_get_number(&in, size - at);
        gsize length = cg_get_number(&in, size - at);
        const guint8 *run = cg_get_bytes(&in, length);
        for (gsize i = 0; data && run && i < length; i++)
            data[at + i] |= run[i];
        at += length;
    }
    return !in.failed;
}

gboolean cg_unpack(GBytes *packed, guint8 *data, gsize size)
{
    return read_runs(packed, NULL, size) && read_runs(packed, data, size);
}

GBytes *cg_packed_merge(GBytes *fresh, GBytes *stored)
{
    CgBinaryReader in = cg_binary_reader(fresh);
    gsize size = cg_get_number(&in, G_MAXINT);
    g_autofree guint8 *data = stored ? g_malloc0(size) : NULL;
    if (!data || !cg_unpack(stored, data, size) || !cg_unpack(fresh, data, size))
        return g_bytes_ref(fresh);
    return cg_pack(data, size);
}
