#include "sim/placement.h"

#include "redcode/case.h"
#include "sim/text-series.h"

/* Park and Miller's minimal standard generator. */
#define MULTIPLIER 16807
#define MODULUS 2147483647

/* How often a position that overlaps is drawn again, and how often the draw then falls back to an
 * earlier warrior. */
#define REDRAWS 20
#define FALLBACKS 4

struct CgPlacer {
    CgRules rules;
    guint n_warriors;
    guint32 seed;
    guint starter;

    CgCase *urn; /* NULL unless it permutes */
    guint32 n_in_urn;

    CgTextSeries *text_series; /* NULL unless it takes the generator's place */
};

static guint32 advance(guint64 seed)
{
    return (guint32)(seed % MODULUS * MULTIPLIER % MODULUS);
}

/* pMARS marks the A-field modes with a high bit on their B-field twins. */
static guint32 pmars_mode(CgMode mode)
{
    return mode < CG_MODE_A_INDIRECT ? mode
                                     : (mode - CG_MODE_A_INDIRECT + CG_MODE_B_INDIRECT) | 0x80;
}

guint32 cg_placement_seed_for_code(CgWarrior *const *warriors, guint n_warriors)
{
    guint64 checksum = 0;
    guint32 n_parts = 0;
    for (guint w = 0; w < n_warriors; w++) {
        for (guint32 i = 0; i < warriors[w]->length; i++) {
            const CgInstruction *cell = &warriors[w]->code[i];
            guint32 parts[] = {cell->opcode * 8U + cell->modifier, pmars_mode(cell->a_mode),
                               pmars_mode(cell->b_mode), cell->a, cell->b};
            for (guint part = 0; part < G_N_ELEMENTS(parts); part++)
                checksum += parts[part] ^ n_parts++;
        }
    }
    return advance(checksum);
}

guint32 cg_placement_seed_for_position(const CgRules *rules, guint32 position, gboolean permute)
{
    return permute ? cg_case_make(rules, position, 0) : position - rules->min_distance;
}

guint32 cg_placement_seed_fresh(void)
{
    return (guint32)g_random_int_range(1, MODULUS);
}

CgPlacer *cg_placer_new(const CgRules *rules, guint n_warriors, guint32 seed, gboolean permute)
{
    g_assert(!permute || n_warriors == 2);
    CgPlacer *placer = g_new(CgPlacer, 1);
    *placer = (CgPlacer){*rules, n_warriors, seed};
    if (permute)
        placer->urn = g_new(CgCase, cg_case_count(rules));
    return placer;
}

/* For the first round pMARS reads the text as a decimal number, whatever its characters. */
CgPlacer *cg_placer_new_for_text(const CgRules *rules, guint n_warriors, const char *text,
                                 gboolean permute)
{
    guint32 number = 0;
    for (const char *p = text; *p != '\0'; p++)
        number = 10 * number + (guchar)*p - '0';
    guint32 position = MAX(number > G_MAXINT32 ? -number : number, rules->min_distance);
    CgPlacer *placer = cg_placer_new(
        rules, n_warriors, cg_placement_seed_for_position(rules, position, permute), permute);
    placer->text_series = cg_text_series_new(text);
    return placer;
}

void cg_placer_free(CgPlacer *placer)
{
    if (!placer)
        return;
    g_free(placer->urn);
    g_free(placer->text_series);
    g_free(placer);
}

static void next_seed(CgPlacer *placer)
{
    placer->seed =
        placer->text_series ? cg_text_series_next(placer->text_series) : advance(placer->seed);
}

static guint32 draw_below(CgPlacer *placer, guint32 bound)
{
    next_seed(placer);
    return placer->seed % bound;
}

/* A pair uses the seed before it advances, which is what lets -F name a position. */
static guint32 draw_for_pair(CgPlacer *placer, guint32 bound)
{
    guint32 drawn = placer->seed % bound;
    next_seed(placer);
    return drawn;
}

static CgCase draw_from_urn(CgPlacer *placer)
{
    if (placer->n_in_urn == 0)
        for (; placer->n_in_urn < cg_case_count(&placer->rules); placer->n_in_urn++)
            placer->urn[placer->n_in_urn] = placer->n_in_urn;
    guint32 index = draw_for_pair(placer, placer->n_in_urn);
    CgCase drawn = placer->urn[index];
    placer->urn[index] = placer->urn[--placer->n_in_urn];
    return drawn;
}

/* The first warrior that stands too close to @warrior, or @warrior itself. */
static guint first_overlap(const guint32 *positions, guint warrior, guint32 distance)
{
    guint other = 1;
    while (other < warrior && ABS((gint64)positions[warrior] - positions[other]) >= distance)
        other++;
    return other;
}

/* Draws positions until they fit. FALSE if the core is too crowded for that. */
static gboolean scatter(CgPlacer *placer, guint32 *positions)
{
    guint32 distance = placer->rules.min_distance;
    guint redraws = 0;
    guint fallbacks = 0;
    for (guint warrior = 1; warrior < placer->n_warriors;) {
        positions[warrior] = distance + draw_below(placer, cg_case_count(&placer->rules) / 2);
        guint other = first_overlap(positions, warrior, distance);
        if (other == warrior) {
            warrior++;
        } else if (fallbacks == FALLBACKS) {
            return FALSE;
        } else if (redraws++ == REDRAWS) {
            warrior = other;
            fallbacks++;
            redraws = 0;
        }
    }
    return TRUE;
}

static int compare_positions(const void *a, const void *b)
{
    guint32 left = *(const guint32 *)a;
    guint32 right = *(const guint32 *)b;
    return (left > right) - (left < right);
}

/* Shares out the spare cells as gaps, then shuffles who stands where. It cannot fail. */
static void pack(CgPlacer *placer, guint32 *positions)
{
    guint n = placer->n_warriors;
    guint32 distance = placer->rules.min_distance;
    for (guint i = 1; i < n; i++)
        positions[i] = draw_below(placer, placer->rules.core_size - n * distance + 1);
    qsort(positions + 1, n - 1, sizeof *positions, compare_positions);
    for (guint i = 1; i < n; i++)
        positions[i] += i * distance;
    for (guint i = 1; i < n; i++) {
        guint other = i + draw_below(placer, n - i);
        guint32 position = positions[other];
        positions[other] = positions[i];
        positions[i] = position;
    }
}

guint cg_placer_next(CgPlacer *placer, guint32 *positions)
{
    const CgRules *rules = &placer->rules;
    positions[0] = 0;
    if (placer->urn) {
        CgCase drawn = draw_from_urn(placer);
        positions[1] = cg_case_position(rules, drawn);
        return cg_case_starter(drawn);
    }

    if (placer->n_warriors == 2)
        positions[1] = rules->min_distance + draw_for_pair(placer, cg_case_count(rules) / 2);
    else if (!scatter(placer, positions))
        pack(placer, positions);
    guint starter = placer->starter;
    placer->starter = (starter + 1) % placer->n_warriors;
    return starter;
}
