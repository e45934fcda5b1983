#include "asm/source-file.h"

#include "asm/bounds.h"
#include "asm/diagnostic.h"
#include "base/error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define CONTROL_Z '\x1A'
#define ESCAPE '\033'

/* UTF-16 takes two bytes for each one of plain Redcode, after its mark. */
#define MAX_FILE_SIZE (2 * (gsize)CG_MAX_SOURCE_SIZE + 2)

/* What passes for Latin-1 is mostly Windows-1252, which has dashes and quotes where Latin-1 has
 * control characters, but leaves five bytes undefined. */
static const char *const charsets[][3] = {
    [CG_ENCODING_UTF8] = {"UTF-8"},
    [CG_ENCODING_LATIN1] = {"WINDOWS-1252", "ISO-8859-1"},
    [CG_ENCODING_UTF16_LE] = {"UTF-16LE"},
    [CG_ENCODING_UTF16_BE] = {"UTF-16BE"},
};
static const char *const line_ends[] = {"\n", "\r\n", "\r"};

static CgEncoding detect_encoding(const guchar *data, gsize size)
{
    if (size >= 2 && data[0] == 0xFF && data[1] == 0xFE)
        return CG_ENCODING_UTF16_LE;
    if (size >= 2 && data[0] == 0xFE && data[1] == 0xFF)
        return CG_ENCODING_UTF16_BE;

    /* Without a mark, UTF-16 shows in the zero half of each ASCII character. */
    if (!memchr(data, 0, size))
        return CG_ENCODING_UTF8;
    gsize zeros[2] = {0, 0};
    for (gsize i = 0; i < size; i++)
        zeros[i % 2] += data[i] == 0;
    if (zeros[1] > size / 3 && zeros[0] <= size / 20)
        return CG_ENCODING_UTF16_LE;
    if (zeros[0] > size / 3 && zeros[1] <= size / 20)
        return CG_ENCODING_UTF16_BE;
    return CG_ENCODING_UTF8;
}

/* UTF-8 that may hold zero bytes, or NULL. */
static GString *convert_from(CgEncoding encoding, const char *data, gsize size)
{
    for (const char *const *charset = charsets[encoding]; *charset; charset++) {
        gsize length;
        g_autofree char *text =
            g_convert(data, (gssize)size, "UTF-8", *charset, NULL, &length, NULL);
        if (text)
            return g_string_new_len(text, (gssize)length);
    }
    return NULL;
}

/* NULL if @encoding cannot hold @text. */
static char *convert_to(CgEncoding encoding, const char *text, gsize *size)
{
    char *data = NULL;
    for (const char *const *charset = charsets[encoding]; *charset && !data; charset++)
        data = g_convert(text, -1, *charset, "UTF-8", NULL, size, NULL);
    return data;
}

/* What is not valid as UTF-8 is taken for Latin-1. */
static GString *convert(const char *data, gsize size, CgEncoding *encoding)
{
    if (*encoding == CG_ENCODING_UTF8 && g_utf8_validate_len(data, size, NULL))
        return g_string_new_len(data, (gssize)size);
    GString *text = convert_from(*encoding, data, size);
    if (text || *encoding != CG_ENCODING_UTF8)
        return text;
    gsize mark = size >= 3 && memcmp(data, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    *encoding = CG_ENCODING_LATIN1;
    return convert_from(*encoding, data + mark, size - mark);
}

/* Old systems and mailers end a file with Ctrl-Z or zero bytes, and perhaps one more line end. */
static gboolean drop_padding(GString *text)
{
    gsize length = text->len;
    for (gsize i = text->len; i-- > 0;) {
        if (text->str[i] == '\0' || text->str[i] == CONTROL_Z)
            length = i;
        else if (text->str[i] != '\r' && text->str[i] != '\n')
            break;
    }
    gboolean padded = length < text->len;
    g_string_truncate(text, length);
    return padded;
}

/* Old warriors hold a stray control character or two, or colours for a terminal, but no text
 * consists of control characters. */
static gboolean looks_binary(const GString *text)
{
    gsize n_controls = 0;
    for (gsize i = 0; i < text->len; i++)
        n_controls += g_ascii_iscntrl(text->str[i]) && !g_ascii_isspace(text->str[i]) &&
                      text->str[i] != ESCAPE;
    return !g_utf8_validate_len(text->str, text->len, NULL) || n_controls > 4 + text->len / 20;
}

static char *unify_line_ends(const char *text, CgLineEnd *first_end)
{
    const char *first = text + strcspn(text, "\r\n");
    *first_end = *first != '\r'                       ? CG_LINE_END_LF
                 : first[strspn(first, "\r")] == '\n' ? CG_LINE_END_CRLF
                                                      : CG_LINE_END_CR;
    GString *source = g_string_new(NULL);
    while (*text != '\0') {
        gsize n_others = strcspn(text, "\r");
        g_string_append_len(source, text, (gssize)n_others);
        text += n_others;
        gsize n_returns = strspn(text, "\r");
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
    g_autoptr(GString) text = convert(data, size, &found.encoding);
    found.padded = text && drop_padding(text);
    if (!text || looks_binary(text) || (size > 3 && text->len == 0)) {
        cg_fail(error, CG_ERROR_INPUT, _("%s: this is a binary or damaged file, not text"), name);
        return NULL;
    }

    found.byte_order_mark = g_str_has_prefix(text->str, BYTE_ORDER_MARK);
    g_autofree char *source =
        unify_line_ends(text->str + (found.byte_order_mark ? 3 : 0), &found.line_end);
    if (strlen(source) > CG_MAX_SOURCE_SIZE)
        return refuse_size(name, error);
    if (format)
        *format = found;
    return g_steal_pointer(&source);
}

char *cg_source_read_stream(FILE *stream, const char *name, CgSourceFormat *format, GError **error)
{
    /* Anything past the limit is enough to refuse a stream that never ends. */
    GByteArray *data = g_byte_array_new();
    guint8 block[4096];
    while (data->len <= MAX_FILE_SIZE && !feof(stream) && !ferror(stream))
        g_byte_array_append(data, block, (guint)fread(block, 1, sizeof block, stream));
    int cause = errno;
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(data);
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

static const char *format_warning(const CgSourceFormat *format)
{
    if (format->encoding == CG_ENCODING_UTF16_LE || format->encoding == CG_ENCODING_UTF16_BE)
        return _("pMARS cannot read UTF-16: send a hill this file as UTF-8");
    if (format->byte_order_mark)
        return _("pMARS may refuse the byte-order mark that this file begins with");
    if (format->line_end == CG_LINE_END_CR)
        return _("pMARS reads only the first line of a file whose lines end in CR alone");
    if (format->padded)
        return _("pMARS may refuse the Ctrl-Z or zero bytes that this file ends with");
    return NULL;
}

void cg_source_warn_of_format(const CgSourceFormat *format, GPtrArray *diagnostics)
{
    CgDiagnostic warning = {CG_SEVERITY_WARNING, 1, 1, 0, g_strdup(format_warning(format))};
    if (warning.message)
        g_ptr_array_insert(diagnostics, 0, g_memdup2(&warning, sizeof warning));
}

char *cg_source_encode(const char *source, const CgSourceFormat *format, gsize *size)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    g_autofree char *joined = g_strjoinv(line_ends[format->line_end], lines);
    g_autofree char *text =
        g_strconcat(format->byte_order_mark ? BYTE_ORDER_MARK : "", joined, NULL);

    char *data = convert_to(format->encoding, text, size);
    if (data)
        return data;
    /* Latin-1 cannot hold what was typed. UTF-8 can, and is read back just as well. */
    *size = strlen(text);
    return g_steal_pointer(&text);
}
