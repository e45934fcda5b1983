/* Renders a result for people and for programs. The caller frees each string; all end in a line
 * break. */
#pragma once

#include "result/result.h"

/* For a terminal, with sentences wrapped at @width. Detail tables and the method are left out
 * unless @verbose. */
char *cg_report_text(const CgResult *result, guint width, gboolean verbose);

/* The text's last line: the rounds, whether they are exact or stopped early, and the seed. The
 * caller owns it. */
CgValue *cg_report_provenance(const CgResult *result);

/* Neither depends on the locale. */
char *cg_report_json(const CgResult *result);
char *cg_report_csv(const CgTable *table);
