/* `study NAME …`, which picks one of the studies of a player's own testing. */
#include "studies/study.h"
#include "base/error.h"
#include "cli/commands.h"

#include <glib/gi18n.h>

static char *list_studies(void)
{
    GString *text =
        g_string_new(_("Usage: coregauge-cli study NAME WARRIOR… [--vs PATH] [OPTION…]"));
    g_string_append_c(text, '\n');
    for (guint i = 0; i < cg_study_count(); i++)
        if (cg_study_at(i)->about_testing)
            g_string_append_printf(text, "\n  %-14s %s", cg_study_at(i)->id,
                                   _(cg_study_at(i)->question));
    return g_string_free(text, FALSE);
}

int cg_command_study(int argc, char **argv)
{
    const CgStudy *study = argc > 1 ? cg_study_find(argv[1]) : NULL;
    if (study && study->about_testing) {
        g_autofree char *name = g_strconcat("coregauge-cli study ", study->id, NULL);
        g_set_prgname(name);
        return cg_command_measure(argc - 1, argv + 1);
    }

    g_autofree char *list = list_studies();
    g_autofree char *help = g_strconcat(list, "\n", NULL);
    g_autoptr(GError) error = NULL;
    if (argc < 2)
        cg_fail(&error, CG_ERROR_USAGE, "%s", list);
    else if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h"))
        cg_command_print(help, &error);
    else
        cg_fail(&error, CG_ERROR_USAGE, _("There is no study “%s”.\n\n%s"), argv[1], list);
    return error ? cg_command_fail(error) : CG_EXIT_DONE;
}
