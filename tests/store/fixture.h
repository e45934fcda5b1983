/* What the tests of the store share. */
#pragma once

#include "store/store.h"
#include "studies/study.h"
#include "support/measuring.h"

/* A quick comparison, whose result has tables, charts and evidence. */
CgExperiment *cg_test_comparison(void);

/* A quick one of any kind, with awkward names and text. */
CgExperiment *cg_test_study_experiment(const CgStudy *study);

/* Measures with @store, which may be NULL. @played, unless NULL, gets the rounds not recalled. */
CgResult *cg_test_measure_in(CgStore *store, const CgExperiment *experiment, guint n_threads,
                             guint64 *played);

/* Asserts that the two are equal in every bit, but for rounds_played. */
void cg_test_same_result(const CgResult *a, const CgResult *b);

/* Runs SQL on the store's file through a connection of its own. Returns the last row's first
 * number, or 0. */
gint64 cg_test_sql(CgStore *store, const char *sql);

guint cg_test_count_measurements(CgStore *store);
