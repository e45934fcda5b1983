/* Random Redcode, the same for the same seed. */
#pragma once

#include <glib.h>

/* No program is longer. */
#define CG_GENERATED_LENGTH 30

/* The source of one program, which the caller frees. A few do not assemble. */
char *cg_generate_program(GRand *random, gboolean icws88);
