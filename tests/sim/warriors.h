/* Warriors from source text, for the tests in this folder. */
#pragma once

#include "asm/assembler.h"

/* The caller unrefs it. */
static inline CgWarrior *assemble(const char *source, const CgRules *rules)
{
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    g_assert_nonnull(assembly->warrior);
    return cg_warrior_ref(assembly->warrior);
}
