/* Runs coregauge-cli as a user does, in the test's own folder and with its own data folder.
 * Arguments are split as a shell splits them. */
#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* Starts it with pipes for standard output and standard error. */
GSubprocess *cg_test_cli_start(const char *arguments);

/* Asserts the exit status and, unless it is NULL, that standard error contains @message. Returns
 * standard output, which the caller frees. */
char *cg_test_cli(const char *arguments, int status, const char *message);

/* The same for a script of "sh -e", which finds coregauge-cli on its path. */
char *cg_test_shell(const char *script, int status, const char *message);

/* Adds --json, and asserts success. */
JsonObject *cg_test_cli_json(const char *arguments);

/* A file in the test's own folder. The caller frees the contents. */
char *cg_test_read_file(const char *relative);
