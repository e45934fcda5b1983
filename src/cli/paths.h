/* What a path on the command line stands for: a file, a folder, a past version such as
 * "stone.red@3", or a stored hill such as "hill:NAME:20". */
#pragma once

#include "cli/rule-options.h"
#include "store/store.h"

/* Set the first two fields, which it borrows, and leave the rest zero. */
typedef struct {
    CgStore *store;               /* for past versions; NULL under --no-cache */
    const CgResources *resources; /* for the standings of a hill */
    const char *hill_path;        /* the first that it has read, or NULL */
    CgRules hill_rules;
    const char *other_path; /* of a hill with other rules, or NULL */
} CgPathReader;

/* @paths may be NULL. They must outlive @reader. */
gboolean cg_read_paths(CgPathReader *reader, CgSourceList *sources, char *const *paths,
                       GError **error);

/* Without --hill, gives @experiment the rules of the stored hill that has been read, or else those
 * that its warriors choose. */
gboolean cg_settle_rules(const CgPathReader *reader, const CgRuleOptions *options,
                         CgExperiment *experiment, GError **error);

/* Plays a hill's @experiment with a progress bar, outside the history. It fails if it is stopped.
 */
CgResult *cg_play_standings(const CgExperiment *experiment, const CgResources *resources,
                            GError **error);
