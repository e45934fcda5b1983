/* One Redcode instruction, as it stands in a warrior or in the core. */
#pragma once

#include <glib.h>

/* The three enumerations follow pMARS's order, on which the seed of `battle -f` depends. */
typedef enum {
    CG_OP_MOV,
    CG_OP_ADD,
    CG_OP_SUB,
    CG_OP_MUL,
    CG_OP_DIV,
    CG_OP_MOD,
    CG_OP_JMZ,
    CG_OP_JMN,
    CG_OP_DJN,
    CG_OP_CMP,
    CG_OP_SLT,
    CG_OP_SPL,
    CG_OP_DAT,
    CG_OP_JMP,
    CG_OP_SEQ,
    CG_OP_SNE,
    CG_OP_NOP,
    CG_OP_LDP,
    CG_OP_STP,
    CG_N_OPCODES,
} CgOpcode;

typedef enum {
    CG_MOD_A,
    CG_MOD_B,
    CG_MOD_AB,
    CG_MOD_BA,
    CG_MOD_F,
    CG_MOD_X,
    CG_MOD_I,
    CG_N_MODIFIERS,
} CgModifier;

typedef enum {
    CG_MODE_IMMEDIATE,       /* # */
    CG_MODE_DIRECT,          /* $ */
    CG_MODE_B_INDIRECT,      /* @ */
    CG_MODE_B_PREDECREMENT,  /* < */
    CG_MODE_B_POSTINCREMENT, /* > */
    CG_MODE_A_INDIRECT,      /* * */
    CG_MODE_A_PREDECREMENT,  /* { */
    CG_MODE_A_POSTINCREMENT, /* } */
    CG_N_MODES,
} CgMode;

typedef struct {
    guint8 opcode;   /* CgOpcode */
    guint8 modifier; /* CgModifier */
    guint8 a_mode;   /* CgMode */
    guint8 b_mode;
    guint32 a; /* folded into the core: 0 ≤ a < core size */
    guint32 b;
} CgInstruction;

/* DAT.F $0, $0, which fills the core before a round. */
#define CG_EMPTY_CELL ((CgInstruction){CG_OP_DAT, CG_MOD_F, CG_MODE_DIRECT, CG_MODE_DIRECT, 0, 0})

/* Upper-case names, such as "MOV" and "AB". */
const char *cg_opcode_name(CgOpcode opcode);
const char *cg_modifier_name(CgModifier modifier);
char cg_mode_symbol(CgMode mode);

/* A field as players read it: the upper half of the core counts as negative. */
gint32 cg_field_signed(guint32 field, guint32 core_size);

gboolean cg_instruction_equal(const CgInstruction *a, const CgInstruction *b);

/* Whether it can play differently in the two versions of pMARS, whatever its fields come to hold:
 * its A operand may change the very field that its immediate B operand then gives. 0.9.2 takes that
 * field as it was fetched, and 0.9.5 as it has become. */
gboolean cg_instruction_depends_on_pmars(const CgInstruction *instruction);

/* Such as "MOV.I $0, $1". The caller frees it. */
char *cg_instruction_to_string(const CgInstruction *instruction, guint32 core_size);
