/* Rules in a shard or a stored result. The rules of format 1 stand by position. If a later rule is
 * not 0, they are preceded by a 0 and by the key and value of each such rule, ending in NULL. No
 * core has size 0, so a program that does not know the rule refuses to play. */
#pragma once

#include "base/binary.h"
#include "redcode/rules.h"

void cg_put_rules(GByteArray *out, const CgRules *rules);

/* Fails the reader unless it knows them all, and they are valid for two warriors. */
CgRules cg_get_rules(CgBinaryReader *in);
