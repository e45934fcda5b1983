/* A result's stored form: compressed, and lossless down to the bits of each number and the
 * untranslated words of each phrase. It holds the numbers of the enumerations in result/, so those
 * may only grow at their ends.
 *
 * After the mark and the format comes the result as a struct of fields.h: for each field its name,
 * its size and its contents, and then NULL. A missing field keeps its default, and an unknown one
 * is skipped. Format 1 has the contents alone, in the same order. */
#pragma once

#include "result/result.h"

/* Format 1 begins with the kind of a value, which is never this. */
#define CG_RESULT_MARK 0x7f
#define CG_RESULT_FORMAT 2

/* The evidence's sources go into @sources (see sources.h), and must come back from there. */
GBytes *cg_result_encode(const CgResult *result, GHashTable *sources);

/* NULL for anything but a whole result that is safe to render. */
CgResult *cg_result_decode(GBytes *stored, GHashTable *sources);

/* Only the title and the finding, for lists. After a failure both are NULL. */
GBytes *cg_result_encode_summary(const CgResult *result);
void cg_result_decode_summary(GBytes *stored, CgValue **title, CgValue **finding);
