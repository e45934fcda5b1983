/* The one line of text in which a shard, an answer or a worker's greeting travels, with the
 * versions and the checksum that tell a usable one from any other:
 *
 *     coregauge-shard FORMAT ENGINE CONTENTS CHECKSUM
 *
 * The other two begin with coregauge-answer and coregauge-worker. FORMAT is CG_SHARD_FORMAT and
 * ENGINE is CG_BEHAVIOUR_VERSION, and both must equal the reader's own. CHECKSUM is the SHA-256, in
 * hexadecimal, of all before the last space. CONTENTS is Base64 of unsigned LEB128 numbers:
 *
 * Shard        its number, the count of jobs, each job
 * Job          kind (0 independent cases, 1 a match that shares P-space, 2 cases with metrics),
 *              1 if metrics are wanted, rules, two seats, the count of cases, each case
 * Rules        core size, cycles, processes, length, distance, P-space size, dialect (0 ’94,
 *              1 without P-space, 2 ’88); redcode/rules-binary.h says how later rules are added
 * Seat         n for the shard's nth warrior, or 0 and a new one: start, 1 if it has a PIN, the PIN
 *              in 64 bits, length, each instruction
 * Instruction  opcode, modifier, A mode and B mode as in redcode/instruction.h, A field, B field
 * Case         2 × (the second warrior's position − distance), plus 1 if it moves first
 * Answer       65, the shard's CHECKSUM as text, a zero byte; then for each case the outcome
 *              (1 loss, 2 tie, 3 win) and, if wanted, the 11 numbers of CgRoundMetrics
 * Greeting     the worker's threads
 */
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
