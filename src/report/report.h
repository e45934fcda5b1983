/* Renders a result for people and for programs. The caller frees each string; all end in a line
 * break. */
#pragma once

#include "result/result.h"

/* For a terminal, with sentences wrapped at @width. Detail tables, the method and the source
 * changes of a series are left out unless @verbose. */
char *cg_report_text(const CgResult *result, guint width, gboolean verbose);

/* The text's last line: the rounds, whether they are exact or stopped early, and the seed. The
 * caller owns it. */
CgValue *cg_report_provenance(const CgResult *result);

/* The hypothesis, or NULL if there is none, and one warning, each with a word that says what it is.
 * The caller owns them. */
CgValue *cg_report_hypothesis(const CgResult *result);
CgValue *cg_report_warning(const CgResult *result, guint index);

/* Neither depends on the locale. */
char *cg_report_json(const CgResult *result);
char *cg_report_csv(const CgTable *table);

/* A table on its own. The JSON is a list of objects under the table's id. */
char *cg_report_table_text(const CgTable *table, guint width);
char *cg_report_table_json(const CgTable *table);

typedef enum {
    CG_REPORT_HTML,
    CG_REPORT_MARKDOWN,
} CgReportFormat;

/* Chooses by the extension, .html or .md, and refuses one that it does not know. */
gboolean cg_report_format_for_path(const char *path, CgReportFormat *format, GError **error);

/* The whole result, with its charts and sources, as one file that needs no other. It needs no
 * display, and can run on any thread. */
char *cg_report_document(const CgResult *result, CgReportFormat format, GError **error);

/* Writes that document in the format that @path names, and replaces the file atomically. */
gboolean cg_report_save(const CgResult *result, const char *path, GError **error);
