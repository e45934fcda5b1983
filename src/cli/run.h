/* The options that say how to play an experiment, and the playing and printing of it. */
#pragma once

#include "cli/output.h"
#include "cli/remote-options.h"
#include "store/store.h"
#include "studies/measurement.h"

/* Starts as all zeros. */
typedef struct {
    char *threads;
    char *device;
    gboolean no_cache;
    CgRemoteOptions remote;
} CgRunOptions;

void cg_run_options_add(CgRunOptions *options, GOptionContext *context);
void cg_run_options_add_local(CgRunOptions *options, GOptionContext *context);
void cg_run_options_clear(CgRunOptions *options);

/* @resources borrows from @options and @store. */
gboolean cg_run_options_resolve(CgRunOptions *options, CgStore *store, CgResources *resources,
                                GError **error);

/* Measures, and writes the result. @resources must have been resolved with the same store. */
CgResult *cg_run_experiment(const CgExperiment *experiment, const CgResources *resources,
                            CgStore *store, const CgOutput *output, GError **error);

/* Writes a result, how to find it again if it has an @id in the history, and the winner of a
 * finished tuning. @store, unless it is NULL, keeps that file's old and new text as versions. */
gboolean cg_run_report(const CgExperiment *experiment, const CgResult *result, CgStore *store,
                       gint64 id, const CgOutput *output, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgRunOptions, cg_run_options_clear)
