/* What a measurement found: plain data that the window, the terminal and the reports all render.
 * A study builds one; after that it never changes, so threads can share it. Reference counted. */
#pragma once

#include "result/chart.h"
#include "result/evidence.h"

typedef enum {
    CG_RESULT_RUNNING,
    CG_RESULT_STOPPED,
    CG_RESULT_FINISHED,
} CgResultState;

typedef struct {
    char *kind; /* the study's id */
    CgResultState state;
    guint32 seed;
    guint64 rounds; /* for each warrior under test, over all opponents */
    gboolean exact;
    char *command;    /* the command line that reproduces it */
    char *hypothesis; /* the player's, from before the run; or NULL */

    CgValue *title;   /* such as "Noise of Razor against 5 opponents" */
    CgValue *finding; /* the answer, in one sentence */

    /* CgNamedValue, each under a stable id. */
    GArray *notes;    /* sentences that follow the finding */
    GArray *warnings; /* sentences on what limits it */
    GArray *method;   /* sentences on how it was measured */
    GArray *figures;  /* values for programs: the JSON's own keys */

    GPtrArray *charts;    /* CgChart, the main one first */
    GPtrArray *tables;    /* CgTable; the first is the one that --csv prints */
    CgEvidence *evidence; /* NULL unless it compares versions */
} CgResult;

CgResult *cg_result_new(const char *kind);
CgResult *cg_result_ref(const CgResult *result);
void cg_result_unref(CgResult *result);

void cg_result_note(CgResult *result, const char *id, CgValue *sentence);
void cg_result_warn(CgResult *result, const char *id, CgValue *sentence);
void cg_result_explain(CgResult *result, const char *id, CgValue *sentence);
void cg_result_figure(CgResult *result, const char *key, CgValue *value);

/* Both add an empty one, which the result owns. */
CgTable *cg_result_add_table(CgResult *result, const char *id, CgValue *title);
CgChart *cg_result_add_chart(CgResult *result, const char *id, CgChartKind kind, CgValue *title,
                             const CgTable *table, const char *key);

/* NULL if there is none. */
const CgTable *cg_result_find_table(const CgResult *result, const char *id);

/* The rounds to name in a summary: where candidates play unequal numbers, their mean says little,
 * and this is their sum. */
guint64 cg_result_total_rounds(const CgResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgResult, cg_result_unref)
