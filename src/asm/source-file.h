/* The one place where warrior files are read and written. Everywhere else, source is valid UTF-8
 * with "\n" line ends. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef enum {
    CG_ENCODING_UTF8,
    CG_ENCODING_LATIN1, /* or Windows-1252 */
    CG_ENCODING_UTF16_LE,
    CG_ENCODING_UTF16_BE,
} CgEncoding;

typedef enum {
    CG_LINE_END_LF,
    CG_LINE_END_CRLF,
    CG_LINE_END_CR,
} CgLineEnd;

/* How a file was saved, so that it can be saved the same way. All zeros suits a new file. */
typedef struct {
    CgEncoding encoding;
    CgLineEnd line_end;
    gboolean byte_order_mark;
    gboolean padded; /* it ended in Ctrl-Z or zero bytes, which saving drops */
} CgSourceFormat;

/* All three return text that the caller frees, or NULL for what is no source file. @format may be
 * NULL. Errors begin with @name or @path. */
char *cg_source_decode(GBytes *bytes, const char *name, CgSourceFormat *format, GError **error);
char *cg_source_read(const char *path, CgSourceFormat *format, GError **error);
char *cg_source_read_stream(FILE *stream, const char *name, CgSourceFormat *format, GError **error);

/* Puts a warning at the head of @diagnostics if pMARS cannot read a file in @format. */
void cg_source_warn_of_format(const CgSourceFormat *format, GPtrArray *diagnostics);

/* Writes as cg_file_replace() does, so that a failure loses no text. Text that Latin-1 cannot hold
 * is saved as UTF-8. */
gboolean cg_source_write(const char *path, const char *source, const CgSourceFormat *format,
                         GError **error);

/* The bytes that cg_source_write() writes. The caller frees them. */
char *cg_source_encode(const char *source, const CgSourceFormat *format, gsize *size);
