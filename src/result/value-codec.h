/* Values in a stored result. */
#pragma once

#include "base/binary.h"
#include "result/value.h"

void cg_put_value(GByteArray *out, const CgValue *value); /* may be NULL */
void cg_put_named_values(GByteArray *out, const GArray *values);
CgValue *cg_get_value(CgBinaryReader *in);
void cg_get_named_values(CgBinaryReader *in, GArray *values);
