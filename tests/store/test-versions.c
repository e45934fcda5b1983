/* The versions of a warrior's file. */
#include "fixture.h"
#include "store/history.h"
#include "store/versions.h"
#include "support/support.h"

static guint count_versions(CgStore *store, const char *file)
{
    g_autoptr(GPtrArray) versions = cg_store_list_versions(store, file, NULL);
    return versions->len;
}

static void test_saves(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autofree char *file = cg_test_write_file("caf\xe9.red", "");
    g_autofree char *detour = g_build_filename(g_get_home_dir(), ".", "caf\xe9.red", NULL);
    g_assert_cmpuint(cg_store_record_version(store, file, CG_TEST_IMP, NULL), ==, 1);
    g_assert_cmpuint(cg_store_record_version(store, detour, CG_TEST_IMP, NULL), ==, 1);
    g_assert_cmpuint(cg_store_record_version(store, "other.red", "", NULL), ==, 1);
    g_assert_cmpuint(cg_store_record_version(store, file, CG_TEST_CLEAR, NULL), ==, 2);
    g_assert_cmpuint(cg_store_record_version(store, file, CG_TEST_IMP, NULL), ==, 3);

    g_autofree char *source = cg_store_load_version(store, file, 2, NULL);
    g_assert_cmpstr(source, ==, CG_TEST_CLEAR);
    g_assert_null(cg_store_load_version(store, file, 4, NULL));
    g_autoptr(GPtrArray) files = cg_store_list_files(store, NULL);
    g_assert_cmpuint(files->len, ==, 2);
    const CgStoredVersion *latest = files->pdata[0];
    g_assert_true(g_str_has_suffix(latest->file, "/caf\xe9.red"));
    g_assert_cmpuint(latest->number, ==, 3);
    g_assert_cmpuint(latest->n_lines, ==, 2);

    cg_test_sql(store, "UPDATE sources SET text = 'dat 0'");
    g_assert_null(cg_store_load_version(store, file, 2, NULL));
}

static void measure_text(CgStore *store, const char *file, const char *source)
{
    g_autoptr(CgExperiment) experiment = cg_test_experiment("score", NULL, CG_SOURCES(CG_TEST_IMP));
    cg_source_list_add_text(&experiment->warriors, file, source);
    g_assert_cmpint(cg_store_history(store)->begin(cg_store_history(store), experiment), >, 0);
}

static void test_measuring(void)
{
    g_autoptr(CgStore) store = cg_store_new(NULL);
    g_autofree char *file = cg_test_write_file("stone.red", CG_TEST_STONE(4));
    measure_text(store, file, CG_TEST_STONE(4));
    measure_text(store, file, CG_TEST_STONE(4));
    g_assert_cmpuint(count_versions(store, file), ==, 1);

    g_free(cg_test_write_file("stone.red", CG_TEST_STONE(8)));
    measure_text(store, file, CG_TEST_STONE(8));
    measure_text(store, file, CG_TEST_STONE(4)); /* a rerun */
    g_assert_cmpuint(count_versions(store, file), ==, 2);
    measure_text(store, file, CG_TEST_STONE(12)); /* a draft */
    g_assert_cmpuint(count_versions(store, file), ==, 3);

    g_assert_true(cg_store_delete_measurement(store, 5, NULL));
    g_autofree char *draft = cg_store_load_version(store, file, 3, NULL);
    g_assert_cmpstr(draft, ==, CG_TEST_STONE(12));
}

static void test_names(void)
{
    g_autofree char *file = NULL;
    guint number = 0;
    g_autofree char *real = cg_test_write_file("real@2", "");
    const char *const others[] = {"stone.red", "stone.red@", "@3", "a@-1", "a@3b", "a@1/b", real};
    for (guint i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_false(cg_version_name_parse(others[i], &file, &number));
    g_assert_true(cg_version_name_parse("me@home/stone.red@12", &file, &number));
    g_assert_cmpstr(file, ==, "me@home/stone.red");
    g_assert_cmpuint(number, ==, 12);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/versions/saves", test_saves);
    g_test_add_func("/versions/measuring", test_measuring);
    g_test_add_func("/versions/names", test_names);
    return g_test_run();
}
