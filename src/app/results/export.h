/* One file to be written from a result: a report, a chart, a table as CSV, or all of it as JSON. */
#pragma once

#include "app/document/workspace.h"
#include "chart/export.h"
#include "report/report.h"

/* It keeps the result as it is now, whatever the workers add later. */
#define CG_TYPE_EXPORT (cg_export_get_type())
G_DECLARE_FINAL_TYPE(CgExport, cg_export, CG, EXPORT, GObject)

/* Each tells @workspace how the writing went. */
CgExport *cg_export_new_report(CgWorkspace *workspace, const CgResult *result,
                               CgReportFormat format);
CgExport *cg_export_new_json(CgWorkspace *workspace, const CgResult *result);
CgExport *cg_export_new_csv(CgWorkspace *workspace, const CgResult *result, const CgTable *table);
CgExport *cg_export_new_chart(CgWorkspace *workspace, const CgResult *result, const CgChart *chart,
                              CgPictureFormat format);

/* A file name to suggest. */
const char *cg_export_get_name(CgExport *self);

/* Writes in the background. The extension of a picture or a report, if it is a known one,
 * chooses the format. */
void cg_export_write(CgExport *self, GFile *file);
