/* The options of the hill command, of which each action takes some. */
#pragma once

#include "cli/rule-options.h"
#include "cli/run.h"
#include "store/hills.h"

typedef enum {
    CG_HILL_PLAYS = 1 << 0,
    CG_HILL_TAKES_BUDGET = 1 << 1, /* and prints a result */
    CG_HILL_TAKES_RULES = 1 << 2,  /* and a size */
    CG_HILL_TAKES_SUBMIT = 1 << 3,
} CgHillOptionSet;

/* Starts as all zeros. The first fields hold the options as typed. */
typedef struct {
    char **operands;
    CgRuleOptions rules;
    char *size;
    char *rounds;
    gboolean exact;
    char *seed;
    gboolean submit;
    CgRunOptions run;
    CgOutput output;

    CgStore *store;
    CgResources resources;
} CgHillOptions;

/* Parses the command line, and opens the store. @operands and @summary are for the help. */
gboolean cg_hill_options_parse(CgHillOptions *options, CgHillOptionSet set, const char *operands,
                               const char *summary, int argc, char **argv, GError **error);
void cg_hill_options_clear(CgHillOptions *options);

/* Applies --rounds, --exact and --seed. */
gboolean cg_hill_options_apply(const CgHillOptions *options, CgExperiment *experiment,
                               GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgHillOptions, cg_hill_options_clear)
