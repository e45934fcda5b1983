/* The parts of a stored result and of a shard: whole numbers in groups of seven bits, low group
 * first; reals as the bits of a double; and strings, rules and values built from those. A change
 * here changes both the store's format and the shards'. */
#pragma once

#include "redcode/rules.h"
#include "result/value.h"

void cg_put_number(GByteArray *out, guint64 number);
void cg_put_real(GByteArray *out, double real);
void cg_put_rules(GByteArray *out, const CgRules *rules);
void cg_put_string(GByteArray *out, const char *string);  /* may be NULL */
void cg_put_value(GByteArray *out, const CgValue *value); /* may be NULL */
void cg_put_named_values(GByteArray *out, const GArray *values);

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

/* Fails the reader unless they are valid for two warriors. */
CgRules cg_get_rules(CgBinaryReader *in);

CgValue *cg_get_value(CgBinaryReader *in);
void cg_get_named_values(CgBinaryReader *in, GArray *values);
