/* One file to be written from a result: a report, a chart, a table as CSV, or all of it as JSON. */
#pragma once

#include "app/document/workspace.h"
#include "result/result.h"

/* It keeps the result as it is now, whatever the workers add later. */
typedef struct CgExport CgExport;

/* The @extension is "html", "md" or "json" for the whole, and "svg", "png" or "pdf" for a chart. */
CgExport *cg_export_new(const CgResult *result, const char *extension);
CgExport *cg_export_new_chart(const CgResult *result, const CgChart *chart, const char *extension);
CgExport *cg_export_new_csv(const CgResult *result, const CgTable *table);
void cg_export_free(gpointer export);

/* A file name to suggest. */
const char *cg_export_get_name(const CgExport *self);

/* Takes @self, writes it in the background, and tells @workspace how that went. The extension of a
 * picture or a report, if it is a known one, chooses the format. */
void cg_export_write(CgExport *self, GFile *file, CgWorkspace *workspace);
