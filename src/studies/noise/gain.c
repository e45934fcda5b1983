#include "studies/noise/gain.h"

#include "stats/test-run.h"
#include "studies/describe.h"

/* Past this, a count of rounds means only "never". */
#define ABSURD_ROUNDS 1e15

/* 0 if there is no answer. */
static double rounds_for(const CgResult *result, double gain)
{
    const CgValue *sigma = cg_named_values_find(result->figures, "sigma");
    if (!sigma || !(gain > 0))
        return 0;
    return MIN(cg_rounds_to_detect(sigma->number, gain), ABSURD_ROUNDS);
}

static CgValue *advice(double gain, double rounds, guint n_opponents)
{
    return cg_phrase("To trust a {gain}-point gain, test each version for about {rounds}.", "gain",
                     cg_describe_points(gain), "rounds",
                     cg_describe_rounds((guint64)rounds, n_opponents));
}

CgValue *cg_gain_advice(const CgResult *result, double gain)
{
    double rounds = rounds_for(result, gain);
    const CgValue *count = cg_named_values_find(result->figures, "opponent_count");
    return rounds > 0 ? advice(gain, rounds, count ? (guint)count->number : 1) : NULL;
}

static void mark(CgChart *chart, double gain, double rounds)
{
    g_array_set_size(chart->guides, 0);
    cg_chart_add_guide(
        chart,
        (CgGuide){FALSE, gain, cg_phrase("Your gain: {gain}", "gain", cg_describe_points(gain))});
    cg_chart_add_guide(
        chart, (CgGuide){TRUE, rounds, cg_plural("{n} round", "{n} rounds", (guint64)rounds)});
}

CgChart *cg_gain_chart(const CgResult *result, double gain)
{
    double rounds = rounds_for(result, gain);
    if (rounds == 0)
        return NULL;
    CgChart *chart = cg_chart_copy(g_ptr_array_index(result->charts, 0));
    mark(chart, gain, rounds);
    return chart;
}

void cg_gain_annotate(CgResult *result, double gain, guint n_opponents)
{
    double rounds = rounds_for(result, gain);
    if (rounds == 0)
        return;
    cg_result_note(result, "gain", advice(gain, rounds, n_opponents));
    cg_result_figure(result, "gain", cg_describe_points(gain));
    cg_result_figure(result, "rounds_for_gain", cg_integer((gint64)rounds));
    mark(g_ptr_array_index(result->charts, 0), gain, rounds);
}

const CgValue *cg_gain_note(const CgResult *result)
{
    return g_str_equal(result->kind, "noise") ? cg_named_values_find(result->notes, "gain") : NULL;
}

double cg_gain_parse(const char *text)
{
    g_autofree char *dotted = g_strdelimit(g_strdup(text), ",", '.');
    char *end = NULL;
    double gain = g_ascii_strtod(dotted, &end);
    return *end == '\0' && gain > 0 && gain <= CG_MAX_GAIN ? gain : 0;
}
