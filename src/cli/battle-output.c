#include "cli/battle-output.h"

#include "base/text.h"

typedef struct {
    const CgWarrior *warrior;
    CgBattleTally tally;
    gint64 score;
} Standing;

char *cg_battle_listing(const CgWarrior *warrior, const CgRules *rules)
{
    gboolean is_88 = rules->dialect == CG_DIALECT_88;
    gboolean has_start = warrior->start < warrior->length;
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_append_printf(out, "Program \"%s\" (length %u) by \"%s\"\n\n", warrior->name,
                           warrior->length, warrior->author);
    if (has_start && !is_88)
        g_string_append(out, "       ORG      START\n");
    for (guint32 i = 0; i < warrior->length; i++) {
        const CgInstruction *cell = &warrior->code[i];
        g_string_append_printf(
            out, "%-6s %s%c%-2s %c%6d, %c%6d     \n", i == warrior->start ? "START" : "",
            cg_opcode_name(cell->opcode), is_88 ? ' ' : '.',
            is_88 ? "" : cg_modifier_name(cell->modifier), cg_mode_symbol(cell->a_mode),
            cg_field_signed(cell->a, rules->core_size), cg_mode_symbol(cell->b_mode),
            cg_field_signed(cell->b, rules->core_size));
    }
    if (has_start && is_88)
        g_string_append(out, "       END      START\n");
    g_string_append_c(out, '\n');
    return cg_text_printable(out->str);
}

static Standing standing_of(const CgBattleOptions *options, const CgWarrior *warrior,
                            CgBattleTally tally)
{
    /* pMARS books a lone warrior's death as a win. */
    if (options->n_warriors == 1)
        tally = (CgBattleTally){{options->rounds}};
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

char *cg_battle_results(const CgBattleOptions *options, CgWarrior *const *warriors,
                        const CgBattleTally *tallies)
{
    guint n = options->n_warriors;
    g_autoptr(GArray) standings = g_array_new(FALSE, FALSE, sizeof(Standing));
    for (guint i = 0; i < n; i++) {
        Standing standing = standing_of(options, warriors[i], tallies[i]);
        g_array_append_val(standings, standing);
    }
    if (options->sort && !options->koth)
        g_array_sort(standings, compare_scores);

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
