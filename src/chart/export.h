/* Writes a chart as a picture. It needs no display. */
#pragma once

#include "chart/palette.h"
#include "result/chart.h"

typedef enum {
    CG_PICTURE_SVG,
    CG_PICTURE_PNG,
    CG_PICTURE_PDF,
} CgPictureFormat;

/* Chooses by the extension, and refuses one that it does not know. */
gboolean cg_picture_format_for_path(const char *path, CgPictureFormat *format, GError **error);

/* On white. */
GBytes *cg_chart_export(const CgChart *chart, CgPictureFormat format, GError **error);

/* With no background, to lay over a page in @theme. */
GBytes *cg_chart_export_overlay(const CgChart *chart, CgPictureFormat format, CgTheme theme,
                                GError **error);

/* Replaces the file atomically. */
gboolean cg_chart_save(const CgChart *chart, const char *path, GError **error);
