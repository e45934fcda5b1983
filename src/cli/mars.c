/* coregauge-mars: `battle` alone, under any name. Scripts start it once for each match, so it loads
 * no library but GLib. */
#include "base/paths.h"
#include "base/signals.h"
#include "cli/commands.h"

int main(int argc, char **argv)
{
    cg_init_messages();
    cg_survive_failed_writes();
    g_autofree char *program = g_path_get_basename(argc > 0 ? argv[0] : "coregauge-mars");
    g_set_prgname(program);
    return cg_command_battle(argc, argv);
}
