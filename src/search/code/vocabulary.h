/* The instructions that evolution may write under a hill's rules, and how it draws new ones. */
#pragma once

#include "search/code/sketch.h"

#define CG_MAX_IDIOM_LENGTH 8

typedef struct {
    CgRules rules;
    guint8 forms_88[CG_N_OPCODES][CG_N_MODES]
                   [CG_N_MODES]; /* CgModifier; CG_N_MODIFIERS if barred */
    GPtrArray *idioms;           /* CgWarrior: those that the rules allow */
} CgVocabulary;

CgVocabulary *cg_vocabulary_new(const CgRules *rules);
void cg_vocabulary_free(CgVocabulary *vocabulary);

/* Whether evolution may write @instruction: the rules allow it, and it plays alike in both versions
 * of pMARS. Where the rules leave no choice of modifier, it gets theirs. */
gboolean cg_vocabulary_admit(const CgVocabulary *vocabulary, CgInstruction *instruction);

/* The parts of an instruction, with a bias to what warriors use most. LDP and STP never come. */
CgOpcode cg_draw_opcode(GRand *rand);
CgModifier cg_draw_modifier(GRand *rand, CgOpcode opcode);
CgMode cg_draw_mode(GRand *rand);

/* For the instruction at @place: as often a place in the warrior as any distance. */
guint32 cg_draw_field(GRand *rand, const CgSketch *sketch, guint32 place);

CgInstruction cg_draw_instruction(const CgVocabulary *vocabulary, GRand *rand,
                                  const CgSketch *sketch, guint32 place);

/* Writes an idiom with random distances into @code, and returns its length. */
guint32 cg_draw_idiom(const CgVocabulary *vocabulary, GRand *rand,
                      CgInstruction code[CG_MAX_IDIOM_LENGTH]);

/* An index below @n, with the chances in @weights. */
guint cg_draw_weighted(GRand *rand, const guint8 *weights, guint n);
