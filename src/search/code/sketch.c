#include "search/code/sketch.h"

/* A genome is the start, and then each instruction's form and its two fields. */
#define GENES_PER_INSTRUCTION 3

/* A field that points this close to the warrior is taken to mean a place beside it. Any other is
 * taken for a distance. */
#define NEARBY 3

void cg_sketch_read(CgSketch *sketch, const CgGenome *genome, guint32 core_size)
{
    sketch->core_size = core_size;
    sketch->length = genome->n_genes / GENES_PER_INSTRUCTION;
    sketch->start = (guint32)genome->genes[0];
    const gint32 *genes = genome->genes + 1;
    for (guint32 i = 0; i < sketch->length; i++, genes += GENES_PER_INSTRUCTION) {
        guint32 form = (guint32)genes[0];
        sketch->code[i] = (CgInstruction){form >> 9, form >> 6 & 7,     form >> 3 & 7,
                                          form & 7,  (guint32)genes[1], (guint32)genes[2]};
    }
}

CgGenome *cg_code_genome(const CgInstruction *code, guint32 length, guint32 start)
{
    CgGenome *genome = cg_genome_new(1 + GENES_PER_INSTRUCTION * length);
    gint32 *gene = genome->genes;
    *gene++ = (gint32)start;
    for (const CgInstruction *cell = code; cell < code + length; cell++) {
        *gene++ = cell->opcode << 9 | cell->modifier << 6 | cell->a_mode << 3 | cell->b_mode;
        *gene++ = (gint32)cell->a;
        *gene++ = (gint32)cell->b;
    }
    return genome;
}

guint32 cg_sketch_field(const CgSketch *sketch, gint64 offset)
{
    gint64 size = sketch->core_size;
    return (guint32)((offset % size + size) % size);
}

/* Either the places from @from on shift by @by, or two change places. */
typedef struct {
    gint64 from;
    gint64 by;
    gint64 swapped[2];
} Move;

static gint64 moved(const Move *move, gint64 place)
{
    if (move->by != 0)
        return place >= move->from ? place + move->by : place;
    if (place == move->swapped[0])
        return move->swapped[1];
    return place == move->swapped[1] ? move->swapped[0] : place;
}

static void follow(const CgSketch *sketch, const Move *move, gint64 place, CgMode mode,
                   guint32 *field)
{
    gint64 target = place + cg_field_signed(*field, sketch->core_size);
    if (mode != CG_MODE_IMMEDIATE && target >= -NEARBY && target < sketch->length + NEARBY)
        *field = cg_sketch_field(sketch, moved(move, target) - moved(move, place));
}

static void keep_references(CgSketch *sketch, Move move)
{
    for (guint32 i = 0; i < sketch->length; i++) {
        CgInstruction *cell = &sketch->code[i];
        follow(sketch, &move, i, cell->a_mode, &cell->a);
        follow(sketch, &move, i, cell->b_mode, &cell->b);
    }
}

/* What is put before the start runs first. */
void cg_sketch_insert(CgSketch *sketch, guint32 place, const CgInstruction *code, guint32 count)
{
    keep_references(sketch, (Move){place, count});
    memmove(sketch->code + place + count, sketch->code + place,
            (sketch->length - place) * sizeof *code);
    memcpy(sketch->code + place, code, count * sizeof *code);
    sketch->length += count;
    sketch->start += sketch->start > place ? count : 0;
}

void cg_sketch_delete(CgSketch *sketch, guint32 place)
{
    keep_references(sketch, (Move){place + 1, -1});
    sketch->length--;
    memmove(sketch->code + place, sketch->code + place + 1,
            (sketch->length - place) * sizeof *sketch->code);
    sketch->start -= sketch->start > place;
    sketch->start = MIN(sketch->start, sketch->length - 1);
}

void cg_sketch_swap(CgSketch *sketch, guint32 first, guint32 second)
{
    keep_references(sketch, (Move){.swapped = {first, second}});
    CgInstruction kept = sketch->code[first];
    sketch->code[first] = sketch->code[second];
    sketch->code[second] = kept;
}
