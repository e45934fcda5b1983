#include "chart/layout.h"

#include "samples.h"
#include "support/support.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Left blank all round the chart, to catch what spills out of it. */
#define BORDER 20

static CgDrawing *draw(const CgChart *chart, double width)
{
    return cg_drawing_new(chart, width, cg_chart_natural_height(chart, width));
}

static cairo_surface_t *paint(const CgDrawing *drawing, CgTheme theme, const CgChartHit *hover)
{
    CgBox box = cg_box_grow(drawing->bounds, BORDER, BORDER);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)box.width, (int)box.height);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, BORDER, BORDER);
    cg_drawing_paint(drawing, cr, theme, hover);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

static guint32 pixel(cairo_surface_t *image, double x, double y)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    return pixels[(int)(y + BORDER) * cairo_image_surface_get_width(image) + (int)(x + BORDER)];
}

static CgPoint mark_of(const CgDrawing *drawing, guint row)
{
    for (guint i = 0; i < drawing->targets->len; i++)
        if (g_array_index(drawing->targets, CgTarget, i).row == row)
            return g_array_index(drawing->targets, CgTarget, i).at;
    g_assert_not_reached();
}

static const CgBox *find_label(const CgDrawing *drawing, const char *text)
{
    for (guint i = 0; i < drawing->scene->shapes->len; i++) {
        const CgShape *shape = &g_array_index(drawing->scene->shapes, CgShape, i);
        if (shape->label.layout && g_str_equal(pango_layout_get_text(shape->label.layout), text))
            return &shape->box;
    }
    return NULL;
}

static void assert_tidy(const CgDrawing *drawing)
{
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(CgBox));
    for (guint i = 0; i < drawing->scene->shapes->len; i++) {
        const CgShape *shape = &g_array_index(drawing->scene->shapes, CgShape, i);
        CgBox inside = cg_box_keep_inside(shape->box, drawing->bounds);
        g_assert_true(inside.x == shape->box.x && inside.y == shape->box.y);
        for (guint p = 0; shape->points && p < shape->points->len; p++) {
            CgPoint point = g_array_index(shape->points, CgPoint, p);
            g_assert_true(cg_box_overlaps((CgBox){point.x, point.y, 0, 0}, drawing->bounds));
        }
        if (shape->kind != CG_SHAPE_LABEL)
            continue;
        for (guint j = 0; j < labels->len; j++)
            g_assert_false(cg_box_overlaps(g_array_index(labels, CgBox, j), shape->box));
        g_array_append_vals(labels, &shape->box, 1);
    }
}

static void test_labels_neither_collide_nor_clip(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    sample_gallery(result);
    for (guint i = 0; i < result->charts->len; i++) {
        for (int width = 420; width <= 1200; width += 60) {
            g_autoptr(CgDrawing) drawing = draw(g_ptr_array_index(result->charts, i), width);
            assert_tidy(drawing);
            g_assert_nonnull(find_label(drawing, "Points per 100 rounds"));
        }
    }
}

static void test_noise_curve(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    g_autoptr(CgDrawing) drawing = draw(sample_noise_curve(result), 800);
    const CgBox *thousand = find_label(drawing, "1,000");
    CgChartHit hit;
    g_assert_true(cg_drawing_hit(drawing, thousand->x + thousand->width / 2 + 9,
                                 drawing->frame.y + drawing->frame.height - 5, &hit));
    g_assert_cmpuint(hit.row, ==, 5);
    g_assert_cmpfloat_with_epsilon(hit.x, thousand->x + thousand->width / 2, 0.01);
    g_assert_cmpfloat_with_epsilon(hit.x - mark_of(drawing, 2).x, mark_of(drawing, 8).x - hit.x,
                                   0.01);
    g_assert_nonnull(find_label(drawing, "Your gain: 5.0"));
    g_assert_nonnull(find_label(drawing, "10,609 rounds"));
    /* At this width any font leaves room for the steps between the powers of ten. */
    g_autoptr(CgDrawing) wide = draw(g_ptr_array_index(result->charts, 0), 1400);
    g_assert_nonnull(find_label(wide, "50,000"));

    g_autoptr(cairo_surface_t) light = paint(drawing, CG_THEME_LIGHT, NULL);
    g_autoptr(cairo_surface_t) dark = paint(drawing, CG_THEME_DARK, NULL);
    g_assert_cmphex(pixel(light, hit.x, hit.y), ==, 0xff0072b2);
    g_assert_cmphex(pixel(dark, hit.x, hit.y), ==, 0xff56b4e9);
    g_assert_cmphex(pixel(light, 2, 2), ==, 0);
    g_assert_false(cg_drawing_hit(drawing, 400, 10, &hit));
}

static void test_rows_gather_under_headings(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    g_autoptr(CgDrawing) drawing = draw(sample_opponents(result, 6, CG_STYLE_BARS), 1200);
    const char *const order[] = {"Stones",  "Flint 1",  "A <b>long</b> name &amp; then some more 4",
                                 "Papers",  "Vellum 2", "Quartz 5",
                                 "Scanners"};
    for (guint i = 1; i < G_N_ELEMENTS(order); i++)
        g_assert_cmpfloat(find_label(drawing, order[i - 1])->y, <,
                          find_label(drawing, order[i])->y);

    CgChartHit hit;
    g_assert_false(cg_drawing_hit(drawing, 600, find_label(drawing, "Papers")->y + 8, &hit));
    g_assert_true(cg_drawing_hit(drawing, 30, find_label(drawing, "Quartz 5")->y + 8, &hit));
    g_assert_cmpuint(hit.row, ==, 4);
    g_autoptr(cairo_surface_t) image = paint(drawing, CG_THEME_LIGHT, NULL);
    g_assert_cmphex(pixel(image, drawing->frame.x + 4, hit.y + 6), ==, 0xff0072b2);
    g_assert_cmphex(pixel(image, hit.x + 2, hit.y + 6), !=, 0xff0072b2);
}

static void test_nameless_group_has_no_heading(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    CgChart *chart = sample_opponents(result, 0, CG_STYLE_POINTS);
    CgTable *table = g_ptr_array_index(result->tables, 0);
    cg_table_add(table, cg_text("Imp"), cg_text(""), cg_real(80, 1), NULL, NULL);
    g_autoptr(CgDrawing) drawing = draw(chart, 600);
    g_assert_cmpuint(drawing->data->lines->len, ==, 1);
    g_assert_cmpfloat(find_label(drawing, "Imp")->x, ==, CG_CHART_MARGIN);
}

static void test_heat_map_colours(void)
{
    const double values[] = {0, 10, 20, NAN};
    g_autoptr(CgResult) result = cg_result_new("sample");
    CgChart *chart = sample_values(result, CG_CHART_GRID, values, G_N_ELEMENTS(values));
    const guint32 expected[2][3] = {{0xffeef5fb, 0xff62a8d4, 0xff093a66},
                                    {0xffb04300, 0xfff3f2f0, 0xff0a5c99}};
    for (guint diverging = 0; diverging < 2; diverging++) {
        if (diverging)
            cg_chart_add_guide(chart, (CgGuide){FALSE, 10, NULL});
        g_autoptr(CgDrawing) drawing = draw(chart, 600);
        g_autoptr(cairo_surface_t) image = paint(drawing, CG_THEME_LIGHT, NULL);
        g_assert_nonnull(find_label(drawing, "20.0"));
        CgBox frame = drawing->frame;
        for (guint row = 0; row < G_N_ELEMENTS(values); row++) {
            CgPoint at = {frame.x + (row + 0.2) * frame.width / 4, frame.y + 10};
            CgChartHit hit = {.row = 3};
            g_assert_cmpint(cg_drawing_hit(drawing, at.x, at.y, &hit), ==, row < 3);
            g_assert_cmpuint(hit.row, ==, row);
            g_assert_cmphex(pixel(image, at.x, at.y), ==, row < 3 ? expected[diverging][row] : 0);
        }
    }
}

/* Returns how many pixels differ, none of which may lie outside the chart. */
static guint count_changes(const CgDrawing *drawing, cairo_surface_t *plain,
                           const CgChartHit *hover)
{
    g_autoptr(cairo_surface_t) image = paint(drawing, CG_THEME_LIGHT, hover);
    guint changes = 0;
    for (int y = -BORDER; y < drawing->bounds.height + BORDER; y += 2) {
        for (int x = -BORDER; x < drawing->bounds.width + BORDER; x += 2) {
            if (pixel(image, x, y) == pixel(plain, x, y))
                continue;
            g_assert_true(cg_box_overlaps((CgBox){x, y, 1, 1}, drawing->bounds));
            changes++;
        }
    }
    return changes;
}

static void test_hover_card_stays_inside(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    sample_gallery(result);
    for (guint i = 0; i < result->charts->len; i++) {
        const CgChart *chart = g_ptr_array_index(result->charts, i);
        g_autoptr(CgDrawing) drawing = draw(chart, 420);
        g_autoptr(cairo_surface_t) plain = paint(drawing, CG_THEME_LIGHT, NULL);
        guint n = cg_table_row_count(chart->table);
        const guint rows[] = {0, 3, n - 1};
        for (guint r = 0; r < G_N_ELEMENTS(rows); r++)
            g_assert_cmpuint(count_changes(drawing, plain, &(CgChartHit){rows[r]}), >, 500);
        g_assert_cmpuint(count_changes(drawing, plain, &(CgChartHit){n}), ==, 0);
    }
}

static void test_degenerate_values(void)
{
    const struct {
        double values[3];
        guint n, n_linear, n_logarithmic;
    } cases[] = {
        {{0}, 0, 0, 0},
        {{7}, 1, 1, 1},
        {{7, 7, 7}, 3, 3, 3},
        {{0, 0, 0}, 3, 3, 3},
        {{0, -2, 5}, 3, 3, 1},
        {{NAN, INFINITY, 1}, 3, 1, 1},
        {{NAN, -INFINITY}, 2, 0, 0},
        {{1e-90, 1e90, -G_MAXDOUBLE}, 3, 2, 2},
        {{1, 1 + 1e-15, 1}, 3, 3, 3},
    };
    for (guint i = 0; i < 6 * G_N_ELEMENTS(cases); i++) {
        CgChartKind kind = (CgChartKind)(i % 3);
        gboolean logarithmic = i % 2 == 1;
        g_autoptr(CgResult) result = cg_result_new("sample");
        CgChart *chart = sample_values(result, kind, cases[i / 6].values, cases[i / 6].n);
        chart->value_axis.logarithmic = chart->key_axis.logarithmic = logarithmic;
        g_autoptr(CgDrawing) drawing = draw(chart, 420);
        guint n_marks = logarithmic && kind != CG_CHART_GRID ? cases[i / 6].n_logarithmic
                                                             : cases[i / 6].n_linear;
        g_assert_cmpuint(drawing->targets->len, ==, n_marks);
        g_assert_cmpint(find_label(drawing, "No data to show") != NULL, ==, n_marks == 0);
        assert_tidy(drawing);
        g_autoptr(cairo_surface_t) image = paint(drawing, CG_THEME_DARK, &(CgChartHit){0});
        for (guint t = 0; t < n_marks; t++) {
            CgPoint at = g_array_index(drawing->targets, CgTarget, t).at;
            g_assert_cmphex(pixel(image, at.x, at.y), !=, 0);
        }
    }
}

static guint count_inked(cairo_surface_t *image, CgBox box)
{
    guint inked = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++)
        for (int x = (int)box.x; x < box.x + box.width; x++)
            inked += pixel(image, x, y) != 0;
    return inked;
}

static void assert_only_header(const CgChart *chart, double width, double height)
{
    g_autoptr(CgDrawing) drawing = cg_drawing_new(chart, width, height);
    g_autofree char *title = cg_value_render(chart->title);
    g_assert_nonnull(find_label(drawing, title));
    g_assert_cmpuint(drawing->targets->len, ==, 0);
    g_assert_cmpfloat(drawing->frame.width, ==, 0);
    CgChartHit hit;
    g_assert_false(cg_drawing_hit(drawing, width / 2, height / 2, &hit));
    g_assert_false(cg_drawing_hit(drawing, 1, 1, &hit));
    g_autoptr(cairo_surface_t) plain = paint(drawing, CG_THEME_LIGHT, NULL);
    g_assert_cmpuint(count_changes(drawing, plain, &(CgChartHit){0}), ==, 0);
}

/* Too narrow or too low for its marks, a chart keeps its title, and has nothing to point at. */
static void test_no_room(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    sample_gallery(result);
    for (guint i = 0; i < result->charts->len; i++) {
        const CgChart *chart = g_ptr_array_index(result->charts, i);
        assert_only_header(chart, 0, 0);
        assert_only_header(chart, 80, 600);
        assert_only_header(chart, 600, 80);
    }
}

/* Whether the header leaves room at these sizes depends on the font. */
static void test_little_room(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    sample_gallery(result);
    guint n_drawn = 0;
    for (guint i = 0; i < result->charts->len; i++) {
        const CgChart *chart = g_ptr_array_index(result->charts, i);
        g_autoptr(CgDrawing) roomy = draw(chart, 800);
        for (int size = 160; size <= 320; size += 80) {
            g_autoptr(CgDrawing) drawing = cg_drawing_new(chart, size, size);
            if (drawing->targets->len == 0) {
                assert_only_header(chart, size, size);
                continue;
            }
            n_drawn++;
            g_assert_cmpuint(drawing->targets->len, ==, roomy->targets->len);
            for (guint t = 0; t < drawing->targets->len; t++) {
                CgPoint at = g_array_index(drawing->targets, CgTarget, t).at;
                g_assert_true(cg_box_overlaps((CgBox){at.x, at.y, 0, 0}, drawing->bounds));
            }
            g_autoptr(cairo_surface_t) image = paint(drawing, CG_THEME_LIGHT, NULL);
            g_assert_cmpuint(count_inked(image, drawing->frame), >, 0);
        }
    }
    g_assert_cmpuint(n_drawn, >=, result->charts->len);
}

static void test_large_tables(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    sample_scatter(result, 10000);
    sample_opponents(result, 1000, CG_STYLE_POINTS);
    sample_matrix(result, 200, TRUE);
    for (guint i = 0; i < result->charts->len; i++) {
        const CgChart *chart = g_ptr_array_index(result->charts, i);
        g_autoptr(CgDrawing) drawing = draw(chart, 800);
        g_assert_cmpfloat(2 * drawing->bounds.height, <=, G_MAXINT16);
        g_assert_cmpuint(drawing->targets->len, ==, cg_table_row_count(chart->table));
        assert_tidy(drawing);
        CgChartHit hit;
        g_assert_true(
            cg_drawing_hit(drawing, mark_of(drawing, 777).x, mark_of(drawing, 777).y, &hit));
        g_assert_cmpuint(hit.row, ==, 777);
        g_autoptr(cairo_surface_t) image = paint(drawing, CG_THEME_LIGHT, NULL);
        g_assert_cmphex(pixel(image, hit.x, hit.y) >> 24, >, 0x40);
    }
}

/* Each group keeps the names of its highest and lowest rows, and says how many lie between. */
static void test_long_rows_fold(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    const CgChart *chart = sample_opponents(result, 900, CG_STYLE_POINTS);
    g_autoptr(CgDrawing) drawing = draw(chart, 800);
    g_assert_cmpfloat(drawing->bounds.height, <, 1300);
    g_assert_cmpuint(drawing->targets->len, ==, 900);
    g_assert_nonnull(find_label(drawing, "290 more"));
    guint ends[2] = {0, 0};
    for (guint row = 0; row < 900; row++) {
        double x = mark_of(drawing, row).x;
        ends[0] = x < mark_of(drawing, ends[0]).x ? row : ends[0];
        ends[1] = x > mark_of(drawing, ends[1]).x ? row : ends[1];
    }
    for (guint i = 0; i < 2; i++)
        g_assert_nonnull(find_label(drawing, cg_table_lookup(chart->table, ends[i], "key")->text));
}

/* The width at which the short labels fit and the long ones do not depends on the font. */
static void test_logarithmic_axis_names_what_fits(void)
{
    g_autoptr(CgResult) result = cg_result_new("sample");
    const CgChart *chart = sample_noise_curve(result);
    const char *const named[] = {"200", "500", "1,000", "10,000", "100,000"};
    gboolean names_only_those = FALSE;
    for (int width = 420; width <= 1400 && !names_only_those; width += 20) {
        g_autoptr(CgDrawing) drawing = draw(chart, width);
        assert_tidy(drawing);
        names_only_those = !find_label(drawing, "50,000");
        for (guint i = 0; i < G_N_ELEMENTS(named); i++)
            names_only_those &= find_label(drawing, named[i]) != NULL;
    }
    g_assert_true(names_only_those);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/draw/labels-neither-collide-nor-clip", test_labels_neither_collide_nor_clip);
    g_test_add_func("/draw/noise-curve", test_noise_curve);
    g_test_add_func("/draw/rows-gather-under-headings", test_rows_gather_under_headings);
    g_test_add_func("/draw/nameless-group-has-no-heading", test_nameless_group_has_no_heading);
    g_test_add_func("/draw/heat-map-colours", test_heat_map_colours);
    g_test_add_func("/draw/hover-card-stays-inside", test_hover_card_stays_inside);
    g_test_add_func("/draw/degenerate-values", test_degenerate_values);
    g_test_add_func("/draw/no-room", test_no_room);
    g_test_add_func("/draw/little-room", test_little_room);
    g_test_add_func("/draw/large-tables", test_large_tables);
    g_test_add_func("/draw/long-rows-fold", test_long_rows_fold);
    g_test_add_func("/draw/logarithmic-axis", test_logarithmic_axis_names_what_fits);
    return g_test_run();
}
