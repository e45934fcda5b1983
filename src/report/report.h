/* Renders a result for people and for programs. The caller frees each string. */
#pragma once

#include "result/result.h"

/* For a terminal, with sentences wrapped at @width. Detail tables are left out unless @verbose. */
char *cg_report_text(const CgResult *result, guint width, gboolean verbose);

/* Neither depends on the locale. */
char *cg_report_json(const CgResult *result);
char *cg_report_csv(const CgTable *table);
