#include "asm/source-file.h"

#include "asm/bounds.h"
#include "base/error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define CONTROL_Z '\x1A'

/* UTF-16 takes two bytes for each one of plain Redcode, after its mark. */
#define MAX_FILE_SIZE (2 * (gsize)CG_MAX_SOURCE_SIZE + 2)

static const char *const charsets[] = {"UTF-8", "ISO-8859-1", "UTF-16LE", "UTF-16BE"};
static const char *const line_ends[] = {"\n", "\r\n", "\r"};

static CgEncoding detect_encoding(const guchar *data, gsize size)
{
    if (size >= 2 && data[0] == 0xFF && data[1] == 0xFE)
        return CG_ENCODING_UTF16_LE;
    if (size >= 2 && data[0] == 0xFE && data[1] == 0xFF)
        return CG_ENCODING_UTF16_BE;

    /* Without a mark, UTF-16 shows in the zero half of each ASCII character. */
    gsize zeros[2] = {0, 0};
    for (gsize i = 0; i < size; i++)
        zeros[i % 2] += data[i] == 0;
    if (zeros[1] > size / 3 && zeros[0] <= size / 20)
        return CG_ENCODING_UTF16_LE;
    if (zeros[0] > size / 3 && zeros[1] <= size / 20)
        return CG_ENCODING_UTF16_BE;
    return g_utf8_validate_len((const char *)data, size, NULL) ? CG_ENCODING_UTF8
                                                               : CG_ENCODING_LATIN1;
}

/* Old warriors hold a stray control character or two, but no text consists of them. */
static gboolean looks_binary(const char *text, gsize length)
{
    gsize n_controls = 0;
    for (gsize i = 0; i < length; i++) {
        if (text[i] == '\0')
            return TRUE;
        n_controls += g_ascii_iscntrl(text[i]) && !g_ascii_isspace(text[i]);
    }
    return n_controls > 4 + length / 20;
}

static char *unify_line_ends(const char *text, CgLineEnd *first_end)
{
    const char *first = text + strcspn(text, "\r\n");
    *first_end = *first != '\r'                       ? CG_LINE_END_LF
                 : first[strspn(first, "\r")] == '\n' ? CG_LINE_END_CRLF
                                                      : CG_LINE_END_CR;
    GString *source = g_string_new(NULL);
    while (*text != '\0') {
        gsize n_returns = strspn(text, "\r");
        if (n_returns == 0)
            g_string_append_c(source, *text++);
        /* A file that was converted twice ends its lines in CR CR LF. */
        for (gsize i = 0; i < n_returns && text[n_returns] != '\n'; i++)
            g_string_append_c(source, '\n');
        text += n_returns;
    }
    return g_string_free(source, FALSE);
}

static char *refuse_size(const char *name, GError **error)
{
    cg_fail(error, CG_ERROR_INPUT, _("%s: the file is larger than the limit of %d bytes"), name,
            CG_MAX_SOURCE_SIZE);
    return NULL;
}

char *cg_source_decode(GBytes *bytes, const char *name, CgSourceFormat *format, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > MAX_FILE_SIZE)
        return refuse_size(name, error);
    if (size == 0)
        data = "";

    CgSourceFormat found = {detect_encoding((const guchar *)data, size)};
    if (found.encoding == CG_ENCODING_LATIN1 && size >= 3 && !memcmp(data, BYTE_ORDER_MARK, 3)) {
        data += 3;
        size -= 3;
    }
    gsize length = 0;
    g_autofree char *text =
        g_convert(data, (gssize)size, "UTF-8", charsets[found.encoding], NULL, &length, NULL);
    while (length > 0 && text[length - 1] == CONTROL_Z)
        text[--length] = '\0';
    if (!text || looks_binary(text, length)) {
        cg_fail(error, CG_ERROR_INPUT, _("%s: this is a binary or damaged file, not Redcode text"),
                name);
        return NULL;
    }
    char *last_control_z = strrchr(text, CONTROL_Z);
    if (last_control_z && last_control_z[1 + strspn(last_control_z + 1, "\r\n")] == '\0')
        *last_control_z = '\0';

    found.byte_order_mark = g_str_has_prefix(text, BYTE_ORDER_MARK);
    g_autofree char *source =
        unify_line_ends(text + (found.byte_order_mark ? 3 : 0), &found.line_end);
    if (strlen(source) > CG_MAX_SOURCE_SIZE)
        return refuse_size(name, error);
    if (format)
        *format = found;
    return g_steal_pointer(&source);
}

char *cg_source_read_stream(FILE *stream, const char *name, CgSourceFormat *format, GError **error)
{
    /* One byte past the limit is enough to refuse a stream that never ends. */
    char *data = g_malloc(MAX_FILE_SIZE + 1);
    gsize size = fread(data, 1, MAX_FILE_SIZE + 1, stream);
    int cause = errno;
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    if (ferror(stream)) {
        cg_fail(error, CG_ERROR_INPUT, "%s: %s", name, g_strerror(cause));
        return NULL;
    }
    return cg_source_decode(bytes, name, format, error);
}

char *cg_source_read(const char *path, CgSourceFormat *format, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    FILE *stream = g_fopen(path, "rbe");
    if (!stream) {
        cg_fail(error, CG_ERROR_INPUT, "%s: %s", name, g_strerror(errno));
        return NULL;
    }
    char *source = cg_source_read_stream(stream, name, format, error);
    (void)fclose(stream);
    return source;
}

gboolean cg_source_write(const char *path, const char *source, const CgSourceFormat *format,
                         GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    g_autofree char *joined = g_strjoinv(line_ends[format->line_end], lines);
    g_autofree char *text =
        g_strconcat(format->byte_order_mark ? BYTE_ORDER_MARK : "", joined, NULL);

    gsize size;
    g_autofree char *data =
        g_convert(text, -1, charsets[format->encoding], "UTF-8", NULL, &size, NULL);
    if (!data) {
        /* Latin-1 cannot hold what was typed. UTF-8 can, and is read back just as well. */
        size = strlen(text);
        data = g_steal_pointer(&text);
    }

    /* A symbolic link stays a link, and the file keeps its permissions. */
    g_autofree char *target = realpath(path, NULL);
    GStatBuf status;
    gboolean exists = target && g_stat(target, &status) == 0;
    if (exists && g_access(target, W_OK) != 0)
        return cg_fail(error, CG_ERROR_FAILED, "%s: %s", name, g_strerror(errno));
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(exists ? target : path, data, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT,
                                  exists ? (int)(status.st_mode & 0777) : 0666, &cause))
        return cg_fail(error, CG_ERROR_FAILED, "%s: %s", name, cause->message);
    return TRUE;
}
