#include "base/gzip.h"

#include <gio/gio.h>

#define MAX_SIZE (512 * 1024 * 1024)
#define CHUNK_SIZE 16384

/* The higher levels take several times as long, to save a few percent. */
#define LEVEL 3

static GBytes *convert(GConverter *converter, const guint8 *data, gsize size)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    GConverterResult status = G_CONVERTER_CONVERTED;
    while (status == G_CONVERTER_CONVERTED && out->len <= MAX_SIZE) {
        guint8 chunk[CHUNK_SIZE];
        gsize taken = 0;
        gsize given = 0;
        status = g_converter_convert(converter, data, size, chunk, sizeof chunk,
                                     G_CONVERTER_INPUT_AT_END, &taken, &given, NULL);
        g_byte_array_append(out, chunk, (guint)given);
        data += taken;
        size -= taken;
    }
    gboolean whole = status == G_CONVERTER_FINISHED && size == 0;
    return whole ? g_byte_array_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

GBytes *cg_gzip(gconstpointer data, gsize size)
{
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, LEVEL);
    GBytes *packed = convert(G_CONVERTER(zlib), data, size);
    return packed ? packed : g_bytes_new(NULL, 0);
}

GBytes *cg_gunzip(GBytes *packed)
{
    if (!packed || g_bytes_get_size(packed) == 0)
        return NULL;
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    return convert(G_CONVERTER(zlib), g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
}
