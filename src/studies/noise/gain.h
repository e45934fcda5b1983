/* How many rounds it takes to trust a gain that a player has seen. */
#pragma once

#include "result/result.h"

/* Both give NULL unless @result has measured the noise of a round and @gain is above zero. */
CgValue *cg_gain_advice(const CgResult *result, double gain);

/* A copy of the noise chart that marks the gain and the rounds it needs. It borrows from @result.
 */
CgChart *cg_gain_chart(const CgResult *result, double gain);

/* Writes the advice and the marks into a result that is being built. */
void cg_gain_annotate(CgResult *result, double gain, guint n_opponents);

/* From losing every round to winning every round. */
#define CG_MAX_GAIN 300

/* The points that @text gives, with a decimal point or a decimal comma. 0 unless they lie above 0
 * and up to CG_MAX_GAIN. */
double cg_gain_parse(const char *text);

/* The note that cg_gain_annotate() has added to @result, or NULL. */
const CgValue *cg_gain_note(const CgResult *result);
