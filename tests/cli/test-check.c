#include "support/command.h"
#include "support/support.h"

static void test_check(void)
{
    g_free(cg_test_write_file("a.red", ";redcode-nano\n;assert CORESIZE==80\njmp 81\n"));
    g_autofree char *csv = cg_test_cli("check --csv --listing a.red", 0, NULL);
    g_assert_nonnull(strstr(csv, "0,a.red,0,3,\"JMP.B $1, $0\""));
    g_autoptr(json_t) json = cg_test_cli_json("check a.red");
    json_t *warriors = json_object_get(json, "warriors");
    g_assert_cmpstr(json_string_value(json_object_get(json_array_get(warriors, 0), "hill")), ==,
                    "nano");
    g_free(cg_test_cli("check --hill 94 a.red", 1, "a.red:2:9: error"));
    g_free(cg_test_cli("check missing.red a.red", 1, "missing.red"));
    g_free(cg_test_cli("check", 2, "at least one"));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/check/hills-formats-and-statuses", test_check);
    return g_test_run();
}
