/* Apart from reading, so that a program which only reads warriors does not load GIO. */
#include "asm/source-file.h"
#include "base/files.h"

gboolean cg_source_write(const char *path, const char *source, const CgSourceFormat *format,
                         GError **error)
{
    gsize size;
    g_autofree char *data = cg_source_encode(source, format, &size);
    return cg_file_replace(path, data, size, error);
}
