#include "chart/export.h"

#include "base/error.h"
#include "chart/draw.h"
#include "samples.h"
#include "support/support.h"

#include <errno.h>

static void test_formats(void)
{
    const char *const signatures[][2] = {
        {"chart.svg", "<?xml"}, {"chart.PNG", "\x89PNG\r\n"}, {"chart.pdf", "%PDF-"}};
    g_autoptr(CgResult) result = cg_result_new("sample");
    const CgChart *chart = sample_opponents(result, 6, CG_STYLE_POINTS);
    for (guint i = 0; i < G_N_ELEMENTS(signatures); i++) {
        g_autofree char *path = cg_test_write_file(signatures[i][0], "old");
        g_autofree char *contents = NULL;
        gsize length;
        g_assert_true(cg_chart_save(chart, path, NULL));
        g_assert_true(g_file_get_contents(path, &contents, &length, NULL));
        g_assert_true(g_str_has_prefix(contents, signatures[i][1]));
        g_assert_cmpuint(length, >, 2000);
        g_assert_null(strstr(contents, "<b>"));
    }
}

static void test_png_is_doubled_on_white(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    const CgChart *chart = sample_noise_curve(result);
    g_autofree char *path = cg_test_write_file("chart.png", "");
    g_assert_true(cg_chart_save(chart, path, NULL));
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, 1600);
    g_assert_cmpfloat(cairo_image_surface_get_height(image), ==,
                      2 * cg_chart_natural_height(chart, 800));
    g_assert_cmphex(*(guint32 *)cairo_image_surface_get_data(image) & 0xffffff, ==, 0xffffff);
    cairo_surface_destroy(image);
}

static void test_refusals(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    const CgChart *chart = sample_noise_curve(result);
    g_autofree char *path = cg_test_write_file("flint.red", "mov 0, 1");
    g_autoptr(GError) error = NULL;
    g_assert_false(cg_chart_save(chart, path, &error));
    g_assert_error(error, CG_ERROR, CG_ERROR_USAGE);
    g_clear_error(&error);

    g_autofree char *under_a_file = g_build_filename(path, "chart.svg", NULL);
    g_assert_false(cg_chart_save(chart, under_a_file, &error));
    g_assert_error(error, CG_ERROR, CG_ERROR_FAILED);
    g_assert_true(g_str_has_suffix(error->message, g_strerror(ENOTDIR)));
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/export/formats", test_formats);
    g_test_add_func("/export/png-is-doubled-on-white", test_png_is_doubled_on_white);
    g_test_add_func("/export/refusals", test_refusals);
    return g_test_run();
}
