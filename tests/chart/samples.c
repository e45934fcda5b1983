#include "samples.h"

#include <math.h>

static const char *const classes[] = {"Stones", "Papers", "Scanners"};

static CgValue *name_of(guint i)
{
    const char *const names[] = {
        "Flint", "Vellum", "Broom", "A <b>long</b> name &amp; then some more", "Quartz", "Lantern"};
    g_autofree char *name = g_strdup_printf("%s %u", names[i % G_N_ELEMENTS(names)], i + 1);
    return cg_text(name);
}

/* From -1 to 1, with no pattern that the eye finds. */
static double wobble(guint i)
{
    return fmod(1e4 * sin(12.9 * (i + 1) * (i + 3)), 1);
}

/* The table has the columns key, group, value, low and high. */
static CgChart *add_chart(CgResult *result, CgChartKind kind, const char *title, const char *key,
                          CgTable **table)
{
    *table = cg_result_add_table(result, "sample", NULL);
    cg_table_add_column(*table, "key", cg_text(key));
    cg_table_add_column(*table, "group", cg_phrase("Class"));
    cg_table_add_column(*table, "value", cg_phrase("Score"));
    cg_table_add_column(*table, "low", NULL);
    cg_table_add_column(*table, "high", NULL);
    CgChart *chart = cg_result_add_chart(result, "sample", kind, cg_text(title), *table, "key");
    chart->value_axis.label = cg_phrase("Points per 100 rounds");
    return chart;
}

static void add_row(CgTable *table, CgValue *key, CgValue *group, double value, double margin)
{
    cg_table_add(table, key, group, cg_real(value, 1), cg_real(value - margin, 1),
                 cg_real(value + margin, 1));
}

CgChart *sample_noise_curve(CgResult *result)
{
    CgTable *table = cg_result_add_table(result, "points", NULL);
    cg_table_add_column(table, "rounds", cg_phrase("Rounds"));
    cg_table_add_column(table, "spread", cg_phrase("Spread"));
    cg_table_add_column(table, "detectable", cg_phrase("Detectable difference"));
    const int rounds[] = {20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000, 100000};
    for (guint i = 0; i < G_N_ELEMENTS(rounds); i++)
        cg_table_add(table, cg_integer(rounds[i]), cg_real(130 / sqrt(rounds[i]), 2),
                     cg_real(515 / sqrt(rounds[i]), 2));
    CgChart *chart = cg_result_add_chart(result, "noise", CG_CHART_PLOT,
                                         cg_phrase("Noise by length of test"), table, "rounds");
    chart->subtitle = cg_phrase("A smaller gain than the upper line cannot be told from luck.");
    chart->key_axis = (CgAxis){cg_phrase("Rounds"), .logarithmic = TRUE};
    chart->value_axis = (CgAxis){cg_phrase("Points per 100 rounds"), .logarithmic = TRUE};
    cg_chart_add_series(chart,
                        (CgSeries){cg_phrase("Spread of the score"), CG_STYLE_LINE, "spread"});
    cg_chart_add_series(chart, (CgSeries){cg_phrase("Smallest detectable difference"),
                                          CG_STYLE_DASHED, "detectable", .colour = 1});
    cg_chart_add_guide(chart, (CgGuide){FALSE, 5, cg_phrase("Your gain: 5.0")});
    cg_chart_add_guide(chart, (CgGuide){TRUE, 10609, cg_phrase("10,609 rounds")});
    return chart;
}

CgChart *sample_opponents(CgResult *result, guint n, CgStyle style)
{
    CgTable *table;
    CgChart *chart = add_chart(result, CG_CHART_ROWS, "Score by opponent", "Opponent", &table);
    for (guint i = 0; i < n; i++)
        add_row(table, name_of(i), cg_text(classes[i % 3]), 140 + 70 * wobble(i), 11);
    chart->group = "group";
    cg_chart_add_series(chart, (CgSeries){NULL, style, "value", "low", "high"});
    cg_chart_add_guide(chart, (CgGuide){FALSE, 143, cg_phrase("Overall")});
    return chart;
}

CgChart *sample_versions(CgResult *result, guint n, CgStyle style)
{
    CgTable *table;
    CgChart *chart = add_chart(result, CG_CHART_PLOT, "Score by version", "Version", &table);
    for (guint i = 0; i < 2 * n; i++)
        add_row(table, name_of(i % n), cg_text(classes[i / n]), 120 + 2 * i + 4 * wobble(i), 3);
    chart->group = "group";
    cg_chart_add_series(chart, (CgSeries){NULL, style, "value", "low", "high"});
    return chart;
}

CgChart *sample_scatter(CgResult *result, guint n)
{
    CgTable *table;
    CgChart *chart = add_chart(result, CG_CHART_PLOT, "Score by step", "Step", &table);
    for (guint i = 0; i < n; i++)
        add_row(table, cg_integer(2000 + 4 * i), NULL, 130 + 9 * sin(9.0 * i / n) + 8 * wobble(i),
                2);
    chart->key_axis.label = cg_text("STEP");
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "value", "low", "high"});
    return chart;
}

CgChart *sample_curves(CgResult *result, guint n_groups)
{
    CgTable *table;
    CgChart *chart = add_chart(result, CG_CHART_PLOT, "Survival", "Cycle", &table);
    for (guint group = 0; group < n_groups; group++) {
        for (guint i = 0; i <= 20; i++) {
            double share = exp(-0.03 * (group + 1) * i);
            cg_table_add(table, cg_integer(4000 * (gint64)i), name_of(group), cg_share(share, 1),
                         cg_share(pow(share, 1.1), 1), cg_share(pow(share, 0.9), 1));
        }
    }
    chart->group = "group";
    chart->key_axis.label = cg_phrase("Cycle");
    chart->value_axis.from_zero = TRUE;
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_LINE, "value", "low", "high"});
    return chart;
}

CgChart *sample_matrix(CgResult *result, guint n, gboolean diverging)
{
    CgTable *table;
    CgChart *chart = add_chart(result, CG_CHART_GRID, "Every pairing", "Opponent", &table);
    for (guint i = 0; i < n * n; i++)
        add_row(table, name_of(i % n), name_of(i / n), 150 + 90 * wobble(i), 4);
    chart->group = "group";
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "value"});
    if (diverging)
        cg_chart_add_guide(chart, (CgGuide){FALSE, 150, cg_phrase("Even")});
    return chart;
}

CgChart *sample_values(CgResult *result, CgChartKind kind, const double *values, guint n)
{
    CgTable *table;
    CgChart *chart = add_chart(result, kind, "Values", "Key", &table);
    for (guint i = 0; i < n; i++)
        add_row(table, cg_integer(i + 1), NULL, values[i], 0);
    cg_chart_add_series(chart, (CgSeries){NULL, CG_STYLE_POINTS, "value", "low", "high"});
    return chart;
}

void sample_gallery(CgResult *result)
{
    sample_noise_curve(result);
    sample_opponents(result, 9, CG_STYLE_POINTS);
    sample_versions(result, 5, CG_STYLE_POINTS);
    sample_scatter(result, 300);
    sample_curves(result, 7);
    sample_matrix(result, 7, TRUE);
    sample_versions(result, 14, CG_STYLE_BARS);
    sample_opponents(result, 7, CG_STYLE_BARS);
    sample_matrix(result, 30, FALSE);
    sample_curves(result, 40);
}
