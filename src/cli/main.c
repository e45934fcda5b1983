#include "base/paths.h"
#include "base/signals.h"
#include "base/text.h"
#include "cli/commands.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"battle", cg_command_battle, N_("Play warriors, with the options and output of pMARS")},
    {"check", cg_command_check, N_("Assemble warriors, and report errors and warnings")},
    {"score", cg_command_measure, N_("Score warriors against a field, with intervals")},
    {"compare", cg_command_measure, N_("Tell whether a change to a warrior is real")},
    {"duel", cg_command_measure, N_("Play two warriors head to head, and explain the result")},
    {"noise", cg_command_measure, N_("Show how much of a test score is luck")},
    {"rank", cg_command_measure, N_("Rank candidates, or place a challenger on a hill")},
    {"hill", cg_command_hill, N_("Keep a hill, show its standings, and challenge it")},
    {"tune", cg_command_measure, N_("Search the values of constants, and confirm the winner")},
    {"profile", cg_command_measure, N_("Show what hurts a warrior, and how its losses happen")},
    {"evolve", cg_command_measure,
     N_("Breed a warrior from nothing or from seeds, and confirm it")},
    {"classify", cg_command_classify, N_("Tell paper from stone and scissors, by behaviour")},
    {"study", cg_command_study, N_("Study how you test, on your own warriors")},
    {"history", cg_command_history, N_("Reopen past measurements, and restore past versions")},
    {"devices", cg_command_devices, N_("List the processor and the GPUs, and which are used")},
    {"merge", cg_command_merge, N_("Merge what a Slurm job array has played into the result")},
    {"worker", cg_command_worker, N_("Play shards for another machine")},
};

static void print_usage(FILE *out)
{
    fprintf(out, "%s\n\n", _("Usage: coregauge-cli COMMAND [OPTION…] FILE…"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i].name, _(commands[i].summary));
    fprintf(out, "\n%s\n", _("“coregauge-cli COMMAND --help” lists a command’s options."));
}

static gboolean prints_for_programs(const char *const *argv)
{
    return g_strv_contains(argv, "--json") || g_strv_contains(argv, "--csv");
}

int main(int argc, char **argv)
{
    cg_init_locale();
    cg_survive_failed_writes();
    /* A result quotes the assembler's and the system's messages, which are translated early. */
    if (prints_for_programs((const char *const *)argv))
        setlocale(LC_MESSAGES, "C");
    g_autofree char *program = g_path_get_basename(argc > 0 ? argv[0] : "");
    if (g_str_equal(program, "coregauge-mars")) {
        g_set_prgname(program);
        return cg_command_battle(argc, argv);
    }
    if (argc < 2) {
        print_usage(stderr);
        return CG_EXIT_USAGE;
    }
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h")) {
        print_usage(stdout);
        return CG_EXIT_DONE;
    }
    if (g_str_equal(argv[1], "--version")) {
        puts("coregauge-cli " CG_VERSION);
        return CG_EXIT_DONE;
    }
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_strcmp0(argv[1], commands[i].name) == 0) {
            g_autofree char *name = g_strconcat("coregauge-cli ", argv[1], NULL);
            g_set_prgname(name);
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    g_autofree char *unknown = cg_text_printable(argv[1]);
    fprintf(stderr, _("There is no command “%s”.\n\n"), unknown);
    print_usage(stderr);
    return CG_EXIT_USAGE;
}
