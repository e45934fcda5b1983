#include "app/application.h"
#include "base/paths.h"
#include "base/signals.h"

int main(int argc, char **argv)
{
    cg_init_locale();
    cg_survive_failed_writes();
    g_autoptr(CgApplication) application = cg_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
