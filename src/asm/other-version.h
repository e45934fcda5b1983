/* The predefined names that differ between the versions of pMARS reach a warrior through any EQU,
 * FOR or assertion. Their effect is therefore found by assembling it both ways. */
#pragma once

#include "asm/assembler.h"

/* Whether VERSION, READLIMIT or WRITELIMIT stands anywhere in it. */
gboolean cg_source_names_version_constant(const char *source);

/* Adds a warning to @assembly, made under @rules, at the first line where @other departs from it.
 */
void cg_warn_of_other_version(CgAssembly *assembly, const CgAssembly *other, const CgRules *rules);
