/* The questions that Coregauge can answer. The wizard and the command line both work from this
 * list, so a new study appears in each. */
#pragma once

#include "experiment/experiment.h"
#include "result/result.h"

typedef struct CgStudyContext CgStudyContext;

typedef enum {
    CG_FIELD_REQUIRED,
    CG_FIELD_OPTIONAL,
    CG_FIELD_UNUSED,
} CgFieldUse;

/* The fields of an experiment that only some studies take. */
typedef enum {
    CG_TAKES_GAIN = 1 << 0,
    CG_TAKES_MARGIN = 1 << 1,
    CG_TAKES_MORE_HILLS = 1 << 2,
    CG_TAKES_ROUND_ROBIN = 1 << 3,
    CG_TAKES_VARIATIONS = 1 << 4, /* with the condition and the derivations */
    CG_TAKES_SEARCH = 1 << 5,     /* the held-out opponents, the weights, and a search's budget */
} CgSettings;

typedef struct {
    const char *id;
    const char *question;    /* untranslated, in a player's words */
    const char *summary;     /* untranslated */
    gboolean about_testing;  /* it studies how the player tests, and runs as "study ID" */
    gboolean of_stored_hill; /* it runs as "hill …", and cg_study_at() does not list it */
    guint min_warriors;
    guint max_warriors;
    CgFieldUse field;
    CgSettings settings;
    gboolean scores_apart; /* else all warriors play matches against an opponent if one has to */
    CgBudget default_budget;
    guint32 default_rounds; /* also what to suggest when the default budget is another */

    /* Its work after the rounds, as the random numbers that take as long. NULL for next to none. */
    double (*draws)(const CgStudyContext *context);

    /* Plays the experiment, publishing results as it goes, and returns the last one. A stop is no
     * failure: it gives the result so far. */
    CgResult *(*run)(CgStudyContext *context, GError **error);
} CgStudy;

guint cg_study_count(void);
const CgStudy *cg_study_at(guint index);

/* NULL if there is none. */
const CgStudy *cg_study_find(const char *id);

/* The command line that runs @experiment, quoted for a shell. The caller frees it. */
char *cg_experiment_command(const CgExperiment *experiment);

/* A stored hill's warriors have the path "hill:NAME". */
#define CG_HILL_PREFIX "hill:"

/* For a study of a stored hill, whose warriors are the opponents. */
const char *cg_experiment_hill_name(const CgExperiment *experiment);
