/* The one line of text in which a shard, an answer or a worker's greeting travels, with the
 * versions and the checksum that tell a usable one from any other. docs/many-machines.md describes
 * it. */
#pragma once

#include <glib.h>

#define CG_SHARD_FORMAT 1

/* Hexadecimal digits of SHA-256. */
#define CG_CHECKSUM_LENGTH 64

typedef enum {
    CG_ENVELOPE_SHARD,
    CG_ENVELOPE_ANSWER,
    CG_ENVELOPE_GREETING,
} CgEnvelopeKind;

/* The line, with its line end. The caller frees it. */
char *cg_envelope_seal(CgEnvelopeKind kind, const GByteArray *contents);

/* The last thing in @output that begins like such a line, up to its line end; or NULL. It leaves
 * out whatever a login script or a dying worker has written. The caller frees it. */
char *cg_envelope_find(CgEnvelopeKind kind, const char *output);

/* The contents, if @text is exactly one whole line of this kind from a compatible engine. The error
 * is a clause that begins with "it". */
GBytes *cg_envelope_open(CgEnvelopeKind kind, const char *text, GError **error);

/* The checksum of a line that was sealed or opened. The caller frees it. */
char *cg_envelope_checksum(const char *line);
