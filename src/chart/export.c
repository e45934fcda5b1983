#include "chart/export.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "chart/layout.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#define WIDTH 800
#define PNG_SCALE 2
#define POINTS_PER_PIXEL 0.75

static const char *const extensions[] = {
    [CG_PICTURE_SVG] = ".svg", [CG_PICTURE_PNG] = ".png", [CG_PICTURE_PDF] = ".pdf"};

gboolean cg_picture_format_for_path(const char *path, CgPictureFormat *format, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (guint i = 0; i < G_N_ELEMENTS(extensions); i++) {
        if (g_str_has_suffix(lower, extensions[i])) {
            *format = (CgPictureFormat)i;
            return TRUE;
        }
    }
    g_autofree char *name = cg_text_printable(path);
    return cg_fail(error, CG_ERROR_USAGE,
                   _("%s: the name of a chart must end in .svg, .png or .pdf"), name);
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static double scale_of(CgPictureFormat format)
{
    if (format == CG_PICTURE_PNG)
        return PNG_SCALE;
    return format == CG_PICTURE_PDF ? POINTS_PER_PIXEL : 1;
}

static cairo_surface_t *surface_new(const CgChart *chart, CgPictureFormat format, double width,
                                    double height, GByteArray *bytes)
{
    if (format == CG_PICTURE_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);
    if (format == CG_PICTURE_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(append_bytes, bytes, width, height);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(append_bytes, bytes, width, height);
    g_autofree char *title = cg_value_render(chart->title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, title);
    return pdf;
}

static cairo_status_t paint(const CgDrawing *drawing, cairo_surface_t *surface, double scale,
                            CgTheme theme, gboolean on_white)
{
    cairo_t *cr = cairo_create(surface);
    if (on_white) {
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_paint(cr);
    }
    cairo_scale(cr, scale, scale);
    cg_drawing_paint(drawing, cr, theme, NULL);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

static GBytes *export(const CgChart *chart, CgPictureFormat format, CgTheme theme,
                      gboolean on_white, GError **error)
{
    double height = cg_chart_natural_height(chart, WIDTH);
    double scale = scale_of(format);
    g_autoptr(CgDrawing) drawing = cg_layout_chart(chart, WIDTH, height, FALSE);
    g_autoptr(GByteArray) bytes = g_byte_array_new();

    cairo_surface_t *surface = surface_new(chart, format, scale * WIDTH, scale * height, bytes);
    cairo_status_t status = paint(drawing, surface, scale, theme, on_white);
    if (status == CAIRO_STATUS_SUCCESS && format == CG_PICTURE_PNG)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);

    if (status != CAIRO_STATUS_SUCCESS) {
        cg_fail(error, CG_ERROR_FAILED, _("The chart cannot be drawn: %s"),
                cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *cg_chart_export(const CgChart *chart, CgPictureFormat format, GError **error)
{
    return export(chart, format, CG_THEME_LIGHT, TRUE, error);
}

GBytes *cg_chart_export_overlay(const CgChart *chart, CgPictureFormat format, CgTheme theme,
                                GError **error)
{
    return export(chart, format, theme, FALSE, error);
}

gboolean cg_chart_save(const CgChart *chart, const char *path, GError **error)
{
    CgPictureFormat format = CG_PICTURE_SVG;
    if (!cg_picture_format_for_path(path, &format, error))
        return FALSE;
    g_autoptr(GBytes) picture = cg_chart_export(chart, format, error);
    return picture &&
           cg_file_replace(path, g_bytes_get_data(picture, NULL), g_bytes_get_size(picture), error);
}
