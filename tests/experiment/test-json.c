/* An experiment's JSON. */
#include "base/error.h"
#include "experiment/json.h"
#include "result/sources.h"
#include "support/measuring.h"
#include "support/support.h"

#define ODD_SOURCE ";name \"é\\\x1f\x1b\x7f 😀\n"

static CgExperiment *sample(void)
{
    CgExperiment *experiment = cg_test_experiment("tune", CG_SOURCES(CG_TEST_IMP), NULL);
    cg_source_list_add_text(&experiment->opponents, "caf\xe9/\x01.red", ODD_SOURCE);
    cg_source_list_add(&experiment->holdout,
                       &(CgSource){(char *)"gone.red", (char *)"papers",
                                   .problem = (char *)"No such file", .found_in_folder = TRUE});
    experiment->rules.dialect = CG_DIALECT_88;
    experiment->budget = CG_BUDGET_ROUNDS;
    experiment->rounds = 77;
    experiment->seed = G_MAXUINT32;
    experiment->hypothesis = g_strdup("\"é\"\\\t\x1b\x7f\n😀");
    experiment->gain = 1e-8;
    experiment->margin = 0.1 + 0.2;
    g_ptr_array_add(experiment->more_hills, (gpointer)cg_hill_find("nano"));
    experiment->round_robin = TRUE;
    g_ptr_array_add(experiment->variations, g_strdup("step=1..9"));
    experiment->condition = g_strdup("step%2");
    return experiment;
}

static void assert_is_sample(const CgExperiment *read)
{
    g_autoptr(CgExperiment) expected = sample();
    g_assert_cmpstr(read->kind, ==, "tune");
    g_assert_true(cg_rules_equal(&read->rules, &expected->rules));
    g_assert_true(read->budget == CG_BUDGET_ROUNDS && read->rounds == 77 && read->round_robin);
    g_assert_cmpuint(read->seed, ==, G_MAXUINT32);
    g_assert_cmpstr(read->hypothesis, ==, expected->hypothesis);
    g_assert_true(read->gain == expected->gain && read->margin == expected->margin);
    g_assert_true(read->more_hills->pdata[0] == cg_hill_find("nano"));
    g_assert_cmpstr(read->variations->pdata[0], ==, "step=1..9");
    g_assert_cmpstr(read->condition, ==, "step%2");
    g_assert_cmpstr(read->opponents.paths->pdata[0], ==, "caf\xe9/\x01.red");
    const CgSource *opponent = read->opponents.items->pdata[0];
    g_assert_cmpstr(opponent->file, ==, "caf\xe9/\x01.red");
    g_assert_cmpstr(opponent->text, ==, ODD_SOURCE);
    const CgSource *gone = read->holdout.items->pdata[0];
    g_assert_true(!gone->text && gone->found_in_folder);
    g_assert_cmpstr(gone->group, ==, "papers");
    g_assert_cmpstr(gone->problem, ==, "No such file");
}

static void test_round_trip(void)
{
    g_autoptr(CgExperiment) experiment = sample();
    g_autoptr(GHashTable) sources = cg_sources_new();
    GHashTable *const ways[] = {NULL, sources};
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *json = cg_experiment_to_json(experiment, ways[i]);
        g_assert_true((strstr(json, "mov 0, 1") == NULL) == (ways[i] != NULL));
        g_autoptr(GError) error = NULL;
        g_autoptr(CgExperiment) read = cg_experiment_from_json(json, strlen(json), ways[i], &error);
        g_assert_no_error(error);
        assert_is_sample(read);
    }
}

static void test_reals_in_strings_and_text_in_base64(void)
{
    g_autoptr(CgExperiment) experiment = sample();
    g_autofree char *json = cg_experiment_to_json(experiment, NULL);
    g_autoptr(GString) old = g_string_new(json);
    g_assert_cmpuint(g_string_replace(old, "1e-8", "\"1e-08\"", 0), ==, 1);
    g_assert_cmpuint(g_string_replace(old, "\"tune\"", "{\"base64\":\"dHVuZQ==\"}", 0), ==, 1);
    g_autoptr(CgExperiment) read = cg_experiment_from_json(old->str, old->len, NULL, NULL);
    assert_is_sample(read);
}

static void assert_refused(const char *json, const char *reason)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(cg_experiment_from_json(json, strlen(json), NULL, &error));
    if (!strstr(error->message, reason))
        g_error("“%s” does not contain “%s”", error->message, reason);
}

static void test_refusals(void)
{
    const char *const edits[][3] = {
        {"\"format\":1", "\"format\":2", "another version"},
        {"\"kind\":\"tune\"", "\"kind\":null", "experiment.kind: this value is missing"},
        {"\"kind\":\"tune\"", "\"kind\":{\"base64\":\"/w==\"}", "UTF-8"},
        {"\"kind\":\"tune\"", "\"kind\":{\"base64\":\"AA==\"}", "expected a string"},
        {"\"rounds\":77", "\"rounds\":-1", "from 0 to 100000000"},
        {"\"rounds\":77", "\"rounds\":0", "experiment.rounds"},
        {"\"rounds\":77", "\"rounds\":7.5", "whole number"},
        {"\"rounds\":77", "\"rounds\":-18446744073709551615", "line 1"},
        {"\"rounds\":77", "\"rounds\":77,\"ronds\":7", "no setting “ronds”"},
        {"\"rounds\":77", "\"rounds\":77,\n\"rounds\":77", "line 2"},
        {"1e-8", "\"nan\"", "experiment.gain"},
        {"\"core_size\":800", "\"core_size\":0", "experiment.rules: The core size"},
        {"\"88\"", "88", "one of: 94, 94nop, 88"},
        {"\"nano\"", "\"huge\"", "more_hills[0]: there is no such hill"},
        {"\"No such file\"", "null", "holdout.entrants[0]: expected either"},
        {"\"source\":null", "\"source\":{\"sha256\":\"0\"}", "source is missing"},
        {"\"tune\"", "\"\\ud800\\u0041\"", "line 1"},
        {"\"tune\"", "\"\\udc00\"", "line 1"},
        {"\"tune\"", "\n\"a\\u0000\"", "line 2"},
    };
    g_autoptr(CgExperiment) experiment = sample();
    g_autofree char *json = cg_experiment_to_json(experiment, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) edited = g_string_new(json);
        g_assert_cmpuint(g_string_replace(edited, edits[i][0], edits[i][1], 1), ==, 1);
        assert_refused(edited->str, edits[i][2]);
    }
    g_autofree char *deep = g_strnfill(1000000, '[');
    assert_refused(deep, "cannot be read");
    assert_refused("", "cannot be read");
    assert_refused("null", "expected an object");
    assert_refused("[]", "expected an object");
}

static void test_any_edit_gives_an_experiment_or_an_error(void)
{
    g_autoptr(CgExperiment) experiment = sample();
    g_autofree char *json = cg_experiment_to_json(experiment, NULL);
    const char *const pieces[] = {"\"", "\\",   "{}",   "[]",      ",",    ":",    "-",
                                  "e9", "null", "\xff", "\\ud83d", "\"\"", "1e999"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_read = 0;
    for (guint i = 0; i < 5000; i++) {
        g_autoptr(GString) edited = g_string_new(json);
        int at = g_rand_int_range(random, 0, (int)edited->len - 8);
        g_string_erase(edited, at, g_rand_int_range(random, 0, 8));
        g_string_insert(edited, at, pieces[i % G_N_ELEMENTS(pieces)]);
        g_autoptr(GError) error = NULL;
        g_autoptr(CgExperiment) read =
            cg_experiment_from_json(edited->str, edited->len, NULL, &error);
        if (!read) {
            g_assert_error(error, CG_ERROR, CG_ERROR_INPUT);
            g_assert_true(g_str_has_prefix(error->message, "experiment") ||
                          strstr(error->message, "at line"));
            continue;
        }
        n_read++;
        g_autofree char *written = cg_experiment_to_json(read, NULL);
        g_autoptr(CgExperiment) again =
            cg_experiment_from_json(written, strlen(written), NULL, &error);
        g_assert_no_error(error);
        g_autofree char *rewritten = cg_experiment_to_json(again, NULL);
        g_assert_cmpstr(rewritten, ==, written);
    }
    g_assert_cmpuint(n_read, >, 100);
    g_assert_cmpuint(n_read, <, 2500);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/experiment-json/round-trip", test_round_trip);
    g_test_add_func("/experiment-json/other-spellings", test_reals_in_strings_and_text_in_base64);
    g_test_add_func("/experiment-json/refusals", test_refusals);
    g_test_add_func("/experiment-json/edits", test_any_edit_gives_an_experiment_or_an_error);
    return g_test_run();
}
