/* Small warriors for the tiny hill, and helpers to measure them. */
#pragma once

#include "studies/measurement.h"

#define CG_TEST_IMP ";name Imp\nmov 0, 1\n"
#define CG_TEST_DUCK ";name Duck\njmp 0\n"
#define CG_TEST_SUICIDE ";name Suicide\ndat 0, 0\n"
#define CG_TEST_CLEAR ";name Clear\ngo mov bomb, >ptr\njmp go\nbomb dat 0, 0\nptr dat 0, 2\n"
#define CG_TEST_STONE(step)                                                                        \
    ";name Stone " #step "\nstep equ " #step                                                       \
    "\ngo add #step, bomb\nmov bomb, @bomb\njmp go\nbomb dat 0, 0\n"

/* Dies at once unless it lost the round before, and then sits still. */
#define CG_TEST_SULKER ";name Sulker\nldp #0, last\njmn last, last\njmp 0\nlast dat 0, 0\n"

/* On the tiny hill with 1,000 cycles, so that whole tables are quick, and with seed 1. Both lists
 * of sources end with NULL; the files are called w0.red, … and o0.red, … */
CgExperiment *cg_test_experiment(const char *kind, const char *const *warriors,
                                 const char *const *opponents);
#define CG_SOURCES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Runs to the end, and asserts success. @resources may be NULL. */
CgResult *cg_test_measure(const CgExperiment *experiment, const CgResources *resources);

/* Asserts a refusal whose message contains @reason. */
void cg_test_refused(const CgExperiment *experiment, const char *reason);

/* All assert that the value exists. */
double cg_test_figure(const CgResult *result, const char *key);
double cg_test_number(const CgResult *result, const char *table, guint row, const char *column);
const char *cg_test_text(const CgResult *result, const char *table, guint row, const char *column);

/* Asserts that the rendered @value contains @part. */
void cg_test_says(const CgValue *value, const char *part);

/* The exact score of one source against another, from the stepper alone. */
double cg_test_true_score(const CgRules *rules, const char *warrior, const char *opponent);
