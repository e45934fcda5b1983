/* The options that say where a result goes, and the writing of it. */
#pragma once

#include "result/result.h"

/* Starts as all zeros. */
typedef struct {
    gboolean json;
    gboolean csv;
    gboolean verbose;
    char *selected;
    char *chart;
    char *report;
    const char *winner; /* borrowed: where cg_run_report() writes a tuned warrior, or NULL */
} CgOutput;

void cg_output_add_options(CgOutput *output, GOptionContext *context);
void cg_output_clear(CgOutput *output);

/* Call these before a long run, so that the run does not end in a refusal. */
gboolean cg_output_check(const CgOutput *output, GError **error);
gboolean cg_check_destination(const char *path, GError **error);

/* One destination that fails does not cost the others. */
gboolean cg_output_write(const CgOutput *output, const CgResult *result, GError **error);

/* Moves @fault, if it is set, into @error, as a further line if that is set too. FALSE if it was.
 */
gboolean cg_output_gather(GError **error, GError **fault);

/* For a list that is no result. */
gboolean cg_output_write_table(const CgOutput *output, const CgTable *table, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgOutput, cg_output_clear)
