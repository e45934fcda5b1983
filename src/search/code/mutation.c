#include "search/code/mutation.h"

#include "stats/random.h"

#define MOST_CHANGES 4
#define MOST_INVENTED_PARTS 4

/* More from another island would make all islands alike. */
#define MOST_FROM_A_STRANGER 3

/* A number up to this size is more likely a place than a distance that others share. */
#define SMALL_NUMBER 8

typedef struct {
    CgSketch *sketch;
    const CgVocabulary *vocabulary;
    GRand *rand;
    CgParents parents;
} Change;

static guint32 below(const Change *change, guint32 n)
{
    return cg_rand_below(change->rand, n);
}

static guint32 any_place(const Change *change)
{
    return below(change, change->sketch->length);
}

static guint32 *field_at(const Change *change, guint32 place)
{
    CgInstruction *cell = &change->sketch->code[place];
    return g_rand_boolean(change->rand) ? &cell->a : &cell->b;
}

/* Mostly by one or two, but at every scale up to an eighth of the core. */
static guint32 nudged(const Change *change, guint32 field)
{
    guint scales = g_bit_storage(change->sketch->core_size / 8);
    guint scale = below(change, scales);
    guint other = below(change, scales);
    gint64 by = 1 + below(change, 1U << MIN(scale, other));
    return cg_sketch_field(change->sketch, field + (g_rand_boolean(change->rand) ? by : -by));
}

static void nudge_number(const Change *change)
{
    guint32 *field = field_at(change, any_place(change));
    *field = nudged(change, *field);
}

static void redraw_number(const Change *change)
{
    guint32 place = any_place(change);
    guint32 *field = field_at(change, place);
    *field = cg_draw_field(change->rand, change->sketch, place);
}

static gboolean is_distance(const CgSketch *sketch, guint32 field)
{
    return ABS(cg_field_signed(field, sketch->core_size)) > SMALL_NUMBER;
}

/* A step often stands in several places, with either sign, and works only while they agree. */
static void change_distance(const Change *change)
{
    CgSketch *sketch = change->sketch;
    guint32 old = *field_at(change, any_place(change));
    for (guint tries = 0; tries < sketch->length && !is_distance(sketch, old); tries++)
        old = *field_at(change, any_place(change));
    guint32 new = below(change, 3) == 0 ? nudged(change, old) : below(change, sketch->core_size);
    for (guint32 i = 0; i < 2 * sketch->length && is_distance(sketch, old); i++) {
        guint32 *field = i % 2 ? &sketch->code[i / 2].b : &sketch->code[i / 2].a;
        if (*field == old)
            *field = new;
        else if (*field == sketch->core_size - old)
            *field = cg_sketch_field(sketch, -(gint64) new);
    }
}

static void copy_number(const Change *change)
{
    guint32 number = *field_at(change, any_place(change));
    guint32 *field = field_at(change, any_place(change));
    *field = g_rand_boolean(change->rand) ? number : nudged(change, number);
}

typedef enum {
    OPCODE,
    MODIFIER,
    MODE,
    OPERAND
} Part;

static void change_part(const Change *change, Part part)
{
    guint32 place = any_place(change);
    CgInstruction cell = change->sketch->code[place];
    gboolean of_a = g_rand_boolean(change->rand);
    if (part == OPCODE)
        cell.opcode = cg_draw_opcode(change->rand);
    if (part == OPCODE)
        cell.modifier = cg_draw_modifier(change->rand, cell.opcode);
    if (part == MODIFIER)
        cell.modifier = below(change, CG_N_MODIFIERS);
    if (part == MODE || part == OPERAND)
        *(of_a ? &cell.a_mode : &cell.b_mode) = cg_draw_mode(change->rand);
    if (part == OPERAND)
        *(of_a ? &cell.a : &cell.b) = cg_draw_field(change->rand, change->sketch, place);
    if (cg_vocabulary_admit(change->vocabulary, &cell))
        change->sketch->code[place] = cell;
}

static void change_opcode(const Change *change)
{
    change_part(change, OPCODE);
}

static void change_modifier(const Change *change)
{
    change_part(change, MODIFIER);
}

static void change_mode(const Change *change)
{
    change_part(change, MODE);
}

static void change_operand(const Change *change)
{
    change_part(change, OPERAND);
}

static void replace_instruction(const Change *change)
{
    guint32 place = any_place(change);
    change->sketch->code[place] =
        cg_draw_instruction(change->vocabulary, change->rand, change->sketch, place);
}

/* Where the hill leaves no room, other instructions give way. */
static void insert(const Change *change, guint32 place, const CgInstruction *code, guint32 count)
{
    CgSketch *sketch = change->sketch;
    cg_sketch_insert(sketch, place, code, count);
    while (sketch->length > change->vocabulary->rules.max_length) {
        guint32 victim = below(change, sketch->length - count);
        cg_sketch_delete(sketch, victim < place ? victim : victim + count);
        place -= victim < place;
    }
}

static guint32 any_gap(const Change *change)
{
    return below(change, change->sketch->length + 1);
}

static void insert_instruction(const Change *change)
{
    guint32 place = any_gap(change);
    CgInstruction cell =
        cg_draw_instruction(change->vocabulary, change->rand, change->sketch, place);
    insert(change, place, &cell, 1);
}

static void repeat_instruction(const Change *change)
{
    guint32 place = any_place(change);
    CgInstruction cell = change->sketch->code[place];
    insert(change, place + below(change, 2), &cell, 1);
}

static void insert_idiom(const Change *change)
{
    CgInstruction code[CG_MAX_IDIOM_LENGTH];
    guint32 count = cg_draw_idiom(change->vocabulary, change->rand, code);
    insert(change, any_gap(change), code, count);
}

static void delete_instruction(const Change *change)
{
    if (change->sketch->length > 1)
        cg_sketch_delete(change->sketch, any_place(change));
}

static void swap_instructions(const Change *change)
{
    guint32 first = any_place(change);
    guint32 second = below(change, 3) == 0 ? any_place(change) : first + 1;
    cg_sketch_swap(change->sketch, first, second % change->sketch->length);
}

static void move_start(const Change *change)
{
    change->sketch->start = any_place(change);
}

/* Relatives are much alike, so a stretch of the mate goes to the same place. */
static void cross_with_mate(const Change *change)
{
    CgSketch mate;
    cg_sketch_read(&mate, change->parents.mate, change->sketch->core_size);
    guint32 common = MIN(mate.length, change->sketch->length);
    guint32 first = below(change, common);
    guint32 count = 1 + below(change, common - first);
    memcpy(change->sketch->code + first, mate.code + first, count * sizeof *mate.code);
}

static void borrow_from_stranger(const Change *change)
{
    CgSketch *sketch = change->sketch;
    CgSketch stranger;
    cg_sketch_read(&stranger, change->parents.stranger, sketch->core_size);
    guint32 first = below(change, stranger.length);
    guint32 count = 1 + below(change, MIN(stranger.length - first, MOST_FROM_A_STRANGER));
    if (count > sketch->length || g_rand_boolean(change->rand))
        insert(change, any_gap(change), stranger.code + first, count);
    else
        memcpy(sketch->code + below(change, sketch->length - count + 1), stranger.code + first,
               count * sizeof *stranger.code);
}

void cg_mutate(CgSketch *sketch, const CgVocabulary *vocabulary, GRand *rand, CgParents parents)
{
    static const struct {
        guint8 weight;
        void (*make)(const Change *change);
    } kinds[] = {
        {18, nudge_number},      {10, redraw_number},       {10, change_distance},
        {2, copy_number},        {9, change_mode},          {9, change_operand},
        {4, change_opcode},      {3, change_modifier},      {6, replace_instruction},
        {6, insert_instruction}, {2, repeat_instruction},   {2, insert_idiom},
        {4, delete_instruction}, {3, swap_instructions},    {1, move_start},
        {6, cross_with_mate},    {5, borrow_from_stranger},
    };
    guint8 weights[G_N_ELEMENTS(kinds)];
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        weights[i] = kinds[i].weight;
    const Change change = {sketch, vocabulary, rand, parents};
    guint made = 0;
    do
        kinds[cg_draw_weighted(rand, weights, G_N_ELEMENTS(kinds))].make(&change);
    while (++made < MOST_CHANGES && cg_rand_below(rand, 3) == 0);
}

void cg_invent(CgSketch *sketch, const CgVocabulary *vocabulary, GRand *rand)
{
    sketch->core_size = vocabulary->rules.core_size;
    sketch->length = sketch->start = 0;
    guint n_parts = 1 + cg_rand_below(rand, MOST_INVENTED_PARTS);
    for (guint part = 0; part < n_parts; part++) {
        CgInstruction code[CG_MAX_IDIOM_LENGTH];
        guint32 count = g_rand_boolean(rand) ? cg_draw_idiom(vocabulary, rand, code) : 0;
        for (guint32 wanted = count > 0 ? 0 : 1 + cg_rand_below(rand, 3); count < wanted; count++)
            code[count] = cg_draw_instruction(vocabulary, rand, sketch, sketch->length + count);
        count = MIN(count, vocabulary->rules.max_length - sketch->length);
        memcpy(sketch->code + sketch->length, code, count * sizeof *code);
        sketch->length += count;
    }
}
