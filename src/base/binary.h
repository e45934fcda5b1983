/* The parts of a stored result and of a shard: whole numbers in groups of seven bits, low group
 * first; reals as the bits of a double; and strings after their size. A change
 * here changes both the store's format and the shards'. */
#pragma once

#include <glib.h>

void cg_put_number(GByteArray *out, guint64 number);
void cg_put_real(GByteArray *out, double real);
void cg_put_string(GByteArray *out, const char *string); /* may be NULL */

/* Inserts, at @start, the count of the bytes from there on. */
void cg_put_size_before(GByteArray *out, guint start);

/* Once it has failed, it gives only zeros, empty strings and NULL, so that the caller can read on
 * and look at @failed once. */
typedef struct {
    const guint8 *data;
    gsize left;
    guint depth;
    gboolean failed;
} CgBinaryReader;

/* Borrows @bytes. NULL makes a reader that has failed. */
CgBinaryReader cg_binary_reader(GBytes *bytes);

/* Fails the reader unless @condition holds, and says whether all is still well. */
gboolean cg_binary_require(CgBinaryReader *in, gboolean condition);

/* Takes the next byte only if it is @mark. */
gboolean cg_get_mark(CgBinaryReader *in, guint8 mark);

guint64 cg_get_number(CgBinaryReader *in, guint64 most);
guint32 cg_get_word(CgBinaryReader *in);

/* A count of things to follow, which cannot pass the count of bytes left. */
guint cg_get_count(CgBinaryReader *in);
double cg_get_real(CgBinaryReader *in);

/* Borrowed from the input. */
const guint8 *cg_get_bytes(CgBinaryReader *in, gsize size);

/* Both are borrowed from the input. A string holds any bytes, or is NULL; text is UTF-8, and never
 * NULL. */
const char *cg_get_string(CgBinaryReader *in);
const char *cg_get_text(CgBinaryReader *in);
