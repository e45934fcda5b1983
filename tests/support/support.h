/* Helpers that tests in every folder share. */
#pragma once

#include "redcode/rules.h"
#include "redcode/warrior.h"

/* g_test_init(), with the user's folders replaced by fresh ones for each test. */
void cg_test_init(int *argc, char ***argv);

/* The path of a file under ../shared. Without that folder it marks the test as skipped and
 * returns NULL. The caller frees it. */
char *cg_test_shared_path(const char *relative);

/* Writes a file into the test's own folder, and returns its path, which the caller frees. */
char *cg_test_write_file(const char *relative, const char *contents);

const CgRules *cg_test_rules(const char *hill);

/* Its loops give nothing, and take some tens of milliseconds. */
#define CG_TEST_SLOW_TO_ASSEMBLE "for 400\nfor 400\nfor 0\nrof\nrof\nrof\njmp 0\n"
