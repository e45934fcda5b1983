/* Runs coregauge-cli as a user does, in the test's own folder and with its own data folder.
 * Arguments are split as a shell splits them. */
#pragma once

#include "base/json.h"

#include <gio/gio.h>

/* Starts it with pipes for standard output and standard error. */
GSubprocess *cg_test_cli_start(const char *arguments);

/* Asserts the exit status and, unless it is NULL, that standard error contains @message. Returns
 * standard output, which the caller frees. */
char *cg_test_cli(const char *arguments, int status, const char *message);

/* The same for a script of "sh -e", which finds coregauge-cli on its path. */
char *cg_test_shell(const char *script, int status, const char *message);

/* Adds --json, and asserts success. */
json_t *cg_test_cli_json(const char *arguments);

/* Both assert that there is such a thing. */
json_t *cg_test_json(const char *text);
double cg_test_json_number(const json_t *object, const char *key);

/* Assert that two outputs agree in all but rounds_played, which depends on the store and the
 * backend. */
void cg_test_same_output(const char *a, const char *b);
void cg_test_same_json(json_t *a, json_t *b);

/* A file in the test's own folder. The caller frees the contents. */
char *cg_test_read_file(const char *relative);
