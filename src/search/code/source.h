/* A load image as Redcode that a player can read and work on. */
#pragma once

#include "redcode/rules.h"
#include "redcode/warrior.h"

/* With the hill's tag, an assertion of @rules, labels, and @remark as strategy lines. It assembles
 * to the code and start of @image. The caller frees it. */
char *cg_write_source(const CgWarrior *image, const CgRules *rules, const char *name,
                      const char *remark);
