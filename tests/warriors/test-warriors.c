/* The bundled warriors: they assemble cleanly, differ from each other, and can fight. */
#include "asm/assembler.h"
#include "base/paths.h"
#include "behaviour/classify.h"
#include "experiment/bundled-field.h"
#include "experiment/source-list.h"
#include "sim/stepper.h"
#include "support/support.h"

#define LEAST_FIELD_SIZE 14
#define LEAST_TINY_FIELD_SIZE 6
#define LEAST_OWN_FIELD_SIZE 12
#define N_POSITIONS 5

/* CgSource */
static GPtrArray *read_bundled(const char *folder)
{
    g_autofree char *path = cg_bundled_path(folder);
    g_autoptr(GError) error = NULL;
    CgSourceList sources;
    cg_source_list_init(&sources);
    cg_source_list_add_path(&sources, path, &error);
    g_assert_no_error(error);
    GPtrArray *items = g_ptr_array_ref(sources.items);
    cg_source_list_clear(&sources);
    g_assert_cmpuint(items->len, >, 0);
    return items;
}

static CgWarrior *assemble_cleanly(const CgSource *source, const CgRules *rules)
{
    g_assert_cmpstr(source->problem, ==, NULL);
    g_autoptr(CgAssembly) assembly = cg_assemble(source->text, rules);
    if (assembly->diagnostics->len > 0)
        g_error("%s", cg_diagnostic_format(assembly->diagnostics->pdata[0], source->file));
    return cg_warrior_ref(assembly->warrior);
}

static void test_assemble_cleanly(gconstpointer hill)
{
    const char *const folders[] = {"warriors/examples", "warriors/field", "warriors/series"};
    for (guint f = 0; f < G_N_ELEMENTS(folders); f++) {
        g_autoptr(GPtrArray) sources = read_bundled(folders[f]);
        for (guint i = 0; i < sources->len; i++) {
            g_autoptr(CgWarrior) warrior = assemble_cleanly(sources->pdata[i], cg_test_rules(hill));
            g_assert_cmpstr(warrior->author, ==, "Coregauge");
        }
    }
}

/* Each folder is a family. */
static void test_own_field(gconstpointer hill)
{
    const CgRules *rules = cg_test_rules(hill);
    g_assert_true(cg_rules_have_own_field(rules));
    g_autofree char *folder = g_build_filename("warriors/fields", hill, NULL);
    g_autoptr(GPtrArray) field = read_bundled(folder);
    g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint counts[CG_N_FAMILIES] = {0};
    for (guint i = 0; i < field->len; i++) {
        const CgSource *source = field->pdata[i];
        g_autoptr(CgWarrior) warrior = assemble_cleanly(source, rules);
        g_assert_true(g_hash_table_add(digests, g_strdup(cg_warrior_digest(warrior))));
        CgFamily family = cg_class_family(cg_classify(warrior, rules));
        g_assert_cmpstr(source->group, ==, cg_family_id(family));
        counts[family]++;
    }
    g_assert_cmpuint(field->len, >=, LEAST_OWN_FIELD_SIZE);
    for (CgFamily family = 0; family < CG_FAMILY_OTHER; family++)
        g_assert_cmpuint(counts[family], >=, 2);
}

static void test_field_differs(void)
{
    g_autoptr(GPtrArray) field = read_bundled("warriors/field");
    g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) classes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < field->len; i++) {
        const CgSource *source = field->pdata[i];
        g_autoptr(CgWarrior) warrior = assemble_cleanly(source, cg_test_rules("94nop"));
        g_assert_true(g_hash_table_add(digests, g_strdup(cg_warrior_digest(warrior))));
        g_hash_table_add(classes, source->group);
    }
    g_assert_cmpuint(field->len, >=, LEAST_FIELD_SIZE);
    g_assert_cmpuint(g_hash_table_size(classes), ==, 6);
}

static void test_field_fits_tiny(void)
{
    g_autoptr(GPtrArray) field = read_bundled("warriors/field");
    guint n_fitting = 0;
    for (guint i = 0; i < field->len; i++) {
        const CgSource *source = field->pdata[i];
        g_autoptr(CgAssembly) assembly = cg_assemble(source->text, cg_test_rules("tiny"));
        n_fitting += assembly->warrior != NULL;
    }
    g_assert_cmpuint(n_fitting, >=, LEAST_TINY_FIELD_SIZE);
}

/* Wins less losses against a warrior that only waits, at positions spread over the core. */
static int lead_over_idler(CgWarrior *warrior, const CgRules *rules)
{
    g_autoptr(CgAssembly) idler = cg_assemble("for 4\nnop 1\nrof\njmp -4\n", rules);
    CgWarrior *warriors[] = {warrior, idler->warrior};
    g_autoptr(CgStepper) stepper = cg_stepper_new(rules, warriors, 2);
    int lead = 0;
    for (guint i = 1; i <= N_POSITIONS; i++) {
        const guint32 positions[] = {0, i * rules->core_size / (N_POSITIONS + 1)};
        cg_stepper_start_round(stepper, positions, 0);
        cg_stepper_run(stepper, G_MAXUINT64);
        lead += cg_stepper_process_count(stepper, 0) > 0;
        lead -= cg_stepper_process_count(stepper, 1) > 0;
    }
    return lead;
}

/* Catches an edit or a new constant that makes a warrior stall or bomb itself. */
static void test_field_beats_idler(void)
{
    const CgRules *rules = cg_test_rules("94nop");
    g_autoptr(GPtrArray) field = read_bundled("warriors/field");
    for (guint i = 0; i < field->len; i++) {
        g_autoptr(CgWarrior) warrior = assemble_cleanly(field->pdata[i], rules);
        if (lead_over_idler(warrior, rules) <= 0)
            g_test_fail_printf("%s does not beat a warrior that only waits", warrior->name);
    }
}

static void test_series_steps_differ(gconstpointer folder)
{
    g_autoptr(GPtrArray) series = read_bundled(folder);
    g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_assert_cmpuint(series->len, >=, 4);
    for (guint i = 0; i < series->len; i++) {
        g_autoptr(CgWarrior) warrior = assemble_cleanly(series->pdata[i], cg_test_rules("94nop"));
        g_assert_true(g_hash_table_add(digests, g_strdup(cg_warrior_digest(warrior))));
        g_assert_cmpint(lead_over_idler(warrior, cg_test_rules("94nop")), >, 0);
    }
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_data_func("/warriors/assemble-cleanly/94", "94", test_assemble_cleanly);
    g_test_add_data_func("/warriors/assemble-cleanly/94x", "94x", test_assemble_cleanly);
    g_test_add_data_func("/warriors/assemble-cleanly/lp", "lp", test_assemble_cleanly);
    g_test_add_data_func("/warriors/fields/nano", "nano", test_own_field);
    g_test_add_data_func("/warriors/fields/tiny", "tiny", test_own_field);
    g_test_add_data_func("/warriors/fields/88", "88", test_own_field);
    g_test_add_data_func("/warriors/fields/94nop", "94nop", test_own_field);
    g_test_add_func("/warriors/field/differs", test_field_differs);
    g_test_add_func("/warriors/field/fits-tiny", test_field_fits_tiny);
    g_test_add_func("/warriors/field/beats-idler", test_field_beats_idler);
    g_test_add_data_func("/warriors/series/pebble", "warriors/series/pebble",
                         test_series_steps_differ);
    g_test_add_data_func("/warriors/series/lookout", "warriors/series/lookout",
                         test_series_steps_differ);
    return g_test_run();
}
