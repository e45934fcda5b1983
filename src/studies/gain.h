/* How many rounds it takes to trust a gain that a player has seen. */
#pragma once

#include "result/result.h"

/* Both give NULL unless @result has measured the noise of a round and @gain is above zero. */
CgValue *cg_gain_advice(const CgResult *result, double gain);

/* A copy of the noise chart that marks the gain and the rounds it needs. It borrows from @result.
 */
CgChart *cg_gain_chart(const CgResult *result, double gain);

/* Writes the advice and the marks into a result that is being built. */
void cg_gain_annotate(CgResult *result, double gain);
