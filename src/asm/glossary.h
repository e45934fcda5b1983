/* What Redcode's words and signs mean, in a translated line each. */
#pragma once

#include "asm/assembler.h"

/* A word and what it stands for. The arrays below own theirs. */
typedef struct {
    char *term;
    char *meaning;
} CgGloss;

GPtrArray *cg_glosses_new(void);
void cg_glosses_add(GPtrArray *glosses, const char *term, const char *meaning);

/* Both take a CgOpcode, or a CgKeyword from ORG to CURLINE. */
const char *cg_keyword_name(guint keyword);
const char *cg_keyword_meaning(guint keyword);

const char *cg_modifier_meaning(CgOpcode opcode, CgModifier modifier);
const char *cg_mode_meaning(CgMode mode);

/* An EQU's value, or a label's offset. The caller frees it. */
char *cg_symbol_meaning(const CgSymbol *symbol);

/* Adds each predefined constant with its value under @rules. */
void cg_glosses_add_constants(GPtrArray *glosses, const CgRules *rules);
