/* A write that cannot be done must fail with an error, and not end the program. */
#pragma once

#include <stdbool.h>

/* For a closed pipe, and for the limit on the size of files. Call it early in main(). */
void cg_survive_failed_writes(void);

/* Whether any write has met that limit since. */
bool cg_file_size_limit_was_met(void);
