/* A warrior as evolution changes it: instructions come, go and move, and whatever pointed at one
 * still does. */
#pragma once

#include "redcode/rules.h"
#include "search/breeder.h"

typedef struct {
    guint32 core_size;
    guint32 length;
    guint32 start;
    CgInstruction code[2 * CG_MAX_LENGTH]; /* it may be too long for a while */
} CgSketch;

void cg_sketch_read(CgSketch *sketch, const CgGenome *genome, guint32 core_size);

CgGenome *cg_code_genome(const CgInstruction *code, guint32 length, guint32 start);

/* @offset, folded into the core. */
guint32 cg_sketch_field(const CgSketch *sketch, gint64 offset);

/* Puts @count instructions before the one at @place, which may be the length. */
void cg_sketch_insert(CgSketch *sketch, guint32 place, const CgInstruction *code, guint32 count);

/* What pointed at the instruction at @place then points at the next. */
void cg_sketch_delete(CgSketch *sketch, guint32 place);

void cg_sketch_swap(CgSketch *sketch, guint32 first, guint32 second);
