/* The subcommands. Each takes its own name as argv[0], and returns the exit status. */
#pragma once

#include <glib.h>

enum {
    CG_EXIT_DONE = 0,
    CG_EXIT_FAILURE = 1,
    CG_EXIT_USAGE = 2,
    CG_EXIT_WAITING = 3, /* merge has written shards that must be played first */
};

int cg_command_battle(int argc, char **argv);
int cg_command_check(int argc, char **argv);
int cg_command_classify(int argc, char **argv);
int cg_command_devices(int argc, char **argv);
int cg_command_hill(int argc, char **argv);
int cg_command_history(int argc, char **argv);
int cg_command_measure(int argc, char **argv);
int cg_command_merge(int argc, char **argv);
int cg_command_study(int argc, char **argv);
int cg_command_worker(int argc, char **argv);

/* Prints @error on standard error, and returns the exit status that goes with it. */
int cg_command_fail(const GError *error);

/* Writes UTF-8 @text to standard output as it is, whatever the locale. A reader that has had
 * enough, such as head, is no failure. */
gboolean cg_command_print(const char *text, GError **error);

/* Prints each CgDiagnostic about @file on standard error. */
void cg_command_print_diagnostics(const GPtrArray *diagnostics, const char *file);

/* Says so on standard error, once, if the GPU has been dropped. */
void cg_command_mention_dropped_gpu(void);
