/* The opponents that come with the program. Some hills have a field of their own, and the starter
 * field serves the others. The caller frees each path. */
#pragma once

#include "experiment/source-list.h"

gboolean cg_rules_have_own_field(const CgRules *rules);

char *cg_starter_field_path(void);

/* The one that suits @rules best. */
char *cg_bundled_field_path(const CgRules *rules);

/* That of a command with no --vs. On the standard hills it is the starter field, because scripts
 * rely on its figures. */
char *cg_default_field_path(const CgRules *rules);

/* Whether @sources are that folder and nothing else. */
gboolean cg_is_starter_field(const CgSourceList *sources);
gboolean cg_is_bundled_field(const CgSourceList *sources, const CgRules *rules);
gboolean cg_is_default_field(const CgSourceList *sources, const CgRules *rules);
