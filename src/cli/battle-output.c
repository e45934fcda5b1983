#include "cli/battle-output.h"

#include "base/text.h"
#include "sim/pspace.h"

typedef struct {
    const CgWarrior *warrior;
    CgBattleTally tally;
    gint64 score;
    guint number; /* on the command line, from 1 */
} Standing;

static void append_code(GString *out, const CgWarrior *warrior, const CgRules *rules,
                        const char *start_label)
{
    gboolean is_88 = rules->dialect == CG_DIALECT_88;
    for (guint32 i = 0; i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        g_string_append_printf(
            out, "%-6s %s%c%-2s %c%6d, %c%6d     \n", i == warrior->start ? start_label : "",
            cg_opcode_name(cell->opcode), is_88 ? ' ' : '.',
            is_88 ? "" : cg_modifier_name(cell->modifier), cg_mode_symbol(cell->a_mode),
            cg_field_signed(cell->a, rules->core_size), cg_mode_symbol(cell->b_mode),
            cg_field_signed(cell->b, rules->core_size));
    }
    if (is_88 && warrior->start < warrior->length)
        g_string_append(out, "       END      START\n");
}

char *cg_battle_listing(const CgWarrior *warrior, const CgRules *rules)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "Program \"%s\" (length %u) by \"%s\"\n\n", warrior->name,
                           warrior->length, warrior->author);
    if (warrior->start < warrior->length && rules->dialect != CG_DIALECT_88)
        g_string_append(out, "       ORG      START\n");
    append_code(out, warrior, rules, "START");
    g_string_append_c(out, '\n');
    return cg_text_printable(out->str);
}

char *cg_battle_load_file(const CgWarrior *warrior, const CgRules *rules)
{
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "       ORG     %6u\n", warrior->start);
    append_code(out, warrior, rules, "");
    if (warrior->has_pin)
        g_string_append_printf(out, "       PIN     %6" G_GINT64_FORMAT "\n", warrior->pin);
    return g_string_free(g_string_append(out, "       END\n"), FALSE);
}

static Standing standing_of(const CgBattleOptions *options, const CgWarrior *warrior,
                            CgBattleTally tally)
{
    /* pMARS books a lone warrior's death as a win. */
    if (options->n_warriors == 1)
        tally = (CgBattleTally){{tally.survived[0] + tally.died}};
    Standing standing = {warrior, tally};
    for (guint i = 0; i < options->n_warriors; i++)
        standing.score += tally.survived[i] * options->points[i];
    return standing;
}

static int compare_scores(gconstpointer a, gconstpointer b)
{
    const Standing *left = a;
    const Standing *right = b;
    return (left->score < right->score) - (left->score > right->score);
}

static void append_tally(GString *out, const CgBattleTally *tally, guint n_warriors)
{
    for (guint i = 0; i < n_warriors; i++)
        g_string_append_printf(out, " %u", tally->survived[i]);
    g_string_append_printf(out, " %u\n", tally->died);
}

static void append_koth(GString *out, const Standing *standing, guint n_warriors)
{
    if (n_warriors == 2) {
        g_string_append_printf(out, "%u %u\n", standing->tally.survived[0],
                               standing->tally.survived[1]);
    } else {
        g_string_append_printf(out, "%" G_GINT64_FORMAT, standing->score);
        append_tally(out, &standing->tally, n_warriors);
    }
}

static void append_plain(GString *out, const Standing *standing, guint n_warriors)
{
    g_string_append_printf(out, "%s by %s scores %" G_GINT64_FORMAT "\n", standing->warrior->name,
                           standing->warrior->author, standing->score);
    if (n_warriors > 2) {
        g_string_append(out, "  Results:");
        append_tally(out, &standing->tally, n_warriors);
    }
}

static GArray *list_standings(const CgBattleOptions *options, CgWarrior *const *warriors,
                              const CgBattleTally *tallies, gboolean sorted)
{
    GArray *standings = g_array_new(FALSE, FALSE, sizeof(Standing));
    for (guint i = 0; i < options->n_warriors; i++) {
        Standing standing = standing_of(options, warriors ? warriors[i] : NULL, tallies[i]);
        standing.number = i + 1;
        g_array_append_val(standings, standing);
    }
    if (sorted)
        g_array_sort(standings, compare_scores);
    return standings;
}

char *cg_battle_results(const CgBattleOptions *options, CgWarrior *const *warriors,
                        const CgBattleTally *tallies)
{
    guint n = options->n_warriors;
    g_autoptr(GArray) standings =
        list_standings(options, warriors, tallies, options->sort && !options->koth);
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < n; i++)
        (options->koth ? append_koth : append_plain)(out, &g_array_index(standings, Standing, i),
                                                     n);
    if (n == 2 && !options->koth) {
        const CgBattleTally *first = &g_array_index(standings, Standing, 0).tally;
        g_string_append_printf(out, "Results: %u %u %u\n", first->survived[0], first->died,
                               first->survived[1]);
    }
    return cg_text_printable(out->str);
}

int cg_battle_answer(const CgBattleOptions *options, CgWarrior *const *warriors,
                     const CgBattleTally *tallies)
{
    const int variant = 0; /* neither cdb nor a display */
    int version = (int)cg_pmars_number(options->rules.pmars);
    guint n = options->n_warriors;
    g_autoptr(GArray) standings = list_standings(options, warriors, tallies, options->sort);
    if (options->query >= 1 && options->query <= n)
        return (int)(g_array_index(standings, Standing, options->query - 1).score & 0xFF);
    if (options->query >= 101 && options->query <= 100 + n)
        return (int)g_array_index(standings, Standing, options->query - 101).number;
    switch (options->query) {
    case 1000:
        return version;
    case 1001:
        return variant;
    case 1002:
        return (10 * version + variant) & 0xFF;
    case 1003:
        return sizeof(guint32);
    case 2000:
        return (int)(1 + (warriors ? n - cg_pspace_count(warriors, n) : 0));
    default:
        return 0xFF;
    }
}
