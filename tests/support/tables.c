#include "support/tables.h"

#include "asm/assembler.h"
#include "play/packing.h"
#include "play/stored-rounds.h"
#include "support/measuring.h"
#include "support/support.h"

#include <math.h>

typedef struct {
    CgRoundStore store;
    GHashTable *tables; /* key to GBytes */
} Tables;

static char *stand_in(char letter, guint number)
{
    return g_strdup_printf(";name %c%u\nnumber equ %u\ndat #%d, #number\n", letter, number, number,
                           letter);
}

CgExperiment *cg_test_stand_ins(const char *kind, guint n_warriors, guint n_opponents)
{
    g_auto(GStrv) warriors = g_new0(char *, n_warriors + 1);
    g_auto(GStrv) opponents = g_new0(char *, n_opponents + 1);
    for (guint i = 0; i < n_warriors; i++)
        warriors[i] = stand_in('W', i);
    for (guint k = 0; k < n_opponents; k++)
        opponents[k] = stand_in('O', k);
    return cg_test_experiment(kind, (const char *const *)warriors, (const char *const *)opponents);
}

static CgWarrior *assemble(char letter, guint number, const CgRules *rules)
{
    g_autofree char *source = stand_in(letter, number);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, rules);
    return cg_warrior_ref(assembly->warrior);
}

static GBytes *load(CgRoundStore *store, const char *key)
{
    GBytes *table = g_hash_table_lookup(((Tables *)store)->tables, key);
    g_assert_nonnull(table);
    return g_bytes_ref(table);
}

static void save(CgRoundStore *store, const CgStoredRounds *entries, guint n_entries)
{
    g_error("a round was played, though every outcome was given");
}

static char *dup_problem(CgRoundStore *store)
{
    return NULL;
}

/* The round cache may ask for a pairing in either order of naming. */
static void add_table(Tables *tables, const CgRules *rules, guint warrior, guint opponent,
                      CgTestOutcome outcome, gconstpointer data)
{
    guint32 n_cases = cg_case_count(rules);
    g_autoptr(CgWarrior) first = assemble('W', warrior, rules);
    g_autoptr(CgWarrior) second = assemble('O', opponent, rules);
    g_autofree CgOutcomes *plain = cg_outcomes_new(n_cases);
    g_autofree CgOutcomes *mirrored = cg_outcomes_new(n_cases);
    for (CgCase c = 0; c < n_cases; c++) {
        CgOutcome given = outcome(warrior, opponent, c, data);
        cg_outcomes_set(plain, c, given);
        cg_outcomes_set(mirrored, cg_case_mirror(rules, c), cg_outcome_mirror(given));
    }
    g_hash_table_insert(tables->tables, cg_pairing_key(rules, (CgWarrior *[]){first, second}),
                        cg_pack(plain->bits, cg_outcomes_size(n_cases)));
    g_hash_table_insert(tables->tables, cg_pairing_key(rules, (CgWarrior *[]){second, first}),
                        cg_pack(mirrored->bits, cg_outcomes_size(n_cases)));
}

CgResult *cg_test_measure_tables(const CgExperiment *experiment, guint n_warriors,
                                 CgTestOutcome outcome, gconstpointer data)
{
    g_autoptr(GHashTable) by_key =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    Tables tables = {{load, save, dup_problem}, by_key};
    for (guint i = 0; i < n_warriors; i++)
        for (guint k = 0; k < experiment->opponents.items->len + experiment->holdout.items->len;
             k++)
            add_table(&tables, &experiment->rules, i, k, outcome, data);
    return cg_test_measure(experiment, &(CgResources){.rounds = &tables.store});
}

/* The tiny hill has 2 × 761 cases, so any odd factor below 761 permutes them. */
double cg_test_scatter(CgCase c, guint salt)
{
    guint32 n_cases = cg_case_count(cg_test_rules("tiny"));
    guint32 factor = 2 * ((salt * 97 + 131) % 380) + 1;
    return ((c * factor + salt * 331) % n_cases + 0.5) / n_cases;
}

double cg_test_normal_below(double z)
{
    return erfc(-z / G_SQRT2) / 2;
}
