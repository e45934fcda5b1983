#include "chart/scale.h"

#include <math.h>

/* Absorbs rounding where a number should land exactly on a tick. */
#define SLACK 1e-9

static const int mantissas[] = {1, 2, 5};

void cg_extent_add(CgExtent *extent, double number)
{
    if (!isfinite(number))
        return;
    extent->low = fmin(extent->low, number);
    extent->high = fmax(extent->high, number);
    if (number > 0)
        extent->lowest_positive = fmin(extent->lowest_positive, number);
}

static gboolean is_flat(const CgScale *scale)
{
    return scale->high - scale->low <= SLACK * fmax(fabs(scale->low), fabs(scale->high));
}

CgScale cg_scale_new(CgExtent extent, gboolean logarithmic, gboolean from_zero)
{
    CgScale scale = {extent.low, extent.high, logarithmic && extent.high > 0, extent.kind, 0, 1};
    if (scale.logarithmic) {
        scale.low = extent.lowest_positive;
        if (is_flat(&scale)) {
            scale.low /= 2;
            scale.high *= 2;
        }
        return scale;
    }
    if (from_zero || extent.low > extent.high) {
        scale.low = fmin(scale.low, 0);
        scale.high = fmax(scale.high, 0);
    }
    if (scale.low == 0 && scale.high == 0) {
        scale.high = 1;
    } else if (is_flat(&scale)) {
        double margin = fmax(fabs(scale.high) / 20, scale.kind == CG_VALUE_INTEGER ? 1 : 0);
        gboolean whole_share = scale.kind == CG_VALUE_SHARE && scale.high == 1;
        scale.low -= margin;
        scale.high += whole_share ? 0 : margin;
    }
    return scale;
}

CgScale cg_scale_new_steps(guint n)
{
    return (CgScale){-0.5, MAX(n, 1) - 0.5, FALSE, CG_VALUE_INTEGER, 0, 1};
}

void cg_scale_pad(CgScale *scale, double share)
{
    if (scale->logarithmic) {
        double factor = exp(share * (log(scale->high) - log(scale->low)));
        scale->low /= factor;
        scale->high *= factor;
        return;
    }
    double margin = share * (scale->high - scale->low);
    scale->low = scale->low >= 0 ? fmax(0, scale->low - margin) : scale->low - margin;
    scale->high = scale->high <= 0 ? fmin(0, scale->high + margin) : scale->high + margin;
}

double cg_round_step(double least)
{
    double decade = pow(10, floor(log10(least)));
    for (guint i = 0; i < G_N_ELEMENTS(mantissas); i++)
        if (mantissas[i] * decade >= least * (1 - SLACK))
            return mantissas[i] * decade;
    return 10 * decade;
}

static double linear_step(const CgScale *scale, guint intervals)
{
    double least = (scale->high - scale->low) / MAX(intervals, 1);
    return cg_round_step(scale->kind == CG_VALUE_INTEGER ? fmax(least, 1) : least);
}

void cg_scale_round(CgScale *scale, guint intervals)
{
    if (scale->logarithmic) {
        cg_scale_pad(scale, 0.05);
        return;
    }
    /* Widening can call for a coarser step, which then needs ends of its own. */
    for (guint pass = 0; pass < 2; pass++) {
        double step = linear_step(scale, MAX(intervals, 3));
        scale->low = step * floor(scale->low / step + SLACK);
        scale->high = step * ceil(scale->high / step - SLACK);
    }
}

gboolean cg_scale_holds(const CgScale *scale, double number)
{
    return isfinite(number) && (!scale->logarithmic || number > 0);
}

double cg_scale_fraction(const CgScale *scale, double number)
{
    number = fmin(fmax(number, scale->low), scale->high);
    if (scale->logarithmic)
        return (log(number) - log(scale->low)) / (log(scale->high) - log(scale->low));
    return (number - scale->low) / (scale->high - scale->low);
}

double cg_scale_position(const CgScale *scale, double number)
{
    return scale->from + cg_scale_fraction(scale, number) * (scale->to - scale->from);
}

/* Written with just the digits that tell it from a tick @step away. */
static void add_tick(GPtrArray *ticks, const CgScale *scale, double number, double step)
{
    double shown_step = scale->kind == CG_VALUE_SHARE ? 100 * step : step;
    guint digits = (guint)fmax(0, -floor(log10(shown_step) + SLACK));
    CgValue *tick;
    if (number != 0 && (fabs(number) >= 1e12 || (digits > 6 && fabs(number) < 1e-4))) {
        g_autofree char *scientific = g_strdup_printf("%.10g", number);
        tick = cg_text(scientific);
        tick->number = number;
    } else if (scale->kind == CG_VALUE_SHARE) {
        tick = cg_share(number, number == 0 ? 0 : digits);
    } else if (scale->kind == CG_VALUE_SIGNED) {
        tick = cg_signed(number, number == 0 ? 0 : digits);
    } else {
        tick = cg_real(number, number == 0 ? 0 : digits);
    }
    g_ptr_array_add(ticks, tick);
}

static void add_linear_ticks(GPtrArray *ticks, const CgScale *scale, guint intervals)
{
    double step = linear_step(scale, intervals);
    gint64 last = (gint64)floor(scale->high / step + SLACK);
    for (gint64 i = (gint64)ceil(scale->low / step - SLACK); i <= last; i++)
        if (!scale->logarithmic || i > 0)
            add_tick(ticks, scale, (double)i * step, step);
}

static void add_logarithmic_ticks(GPtrArray *ticks, const CgScale *scale, guint intervals)
{
    double decades = log10(scale->high) - log10(scale->low);
    guint per_decade = 3 * decades <= intervals + 1 ? G_N_ELEMENTS(mantissas) : 1;
    int stride = (int)fmax(1, ceil(decades / MAX(intervals, 1)));
    int last = (int)ceil(log10(scale->high));
    for (int exponent = (int)floor(log10(scale->low)); exponent <= last; exponent++) {
        if (exponent % stride != 0 || (exponent < 0 && scale->kind == CG_VALUE_INTEGER))
            continue;
        for (guint i = 0; i < per_decade; i++) {
            double number = mantissas[i] * pow(10, exponent);
            if (number >= scale->low * (1 - SLACK) && number <= scale->high * (1 + SLACK))
                add_tick(ticks, scale, number, number);
        }
    }
}

GPtrArray *cg_scale_ticks(const CgScale *scale, guint intervals)
{
    GPtrArray *ticks = g_ptr_array_new_with_free_func((GDestroyNotify)cg_value_unref);
    /* Less than a decade holds too few of 1, 2 and 5. */
    if (scale->logarithmic && scale->high >= 10 * scale->low)
        add_logarithmic_ticks(ticks, scale, intervals);
    else
        add_linear_ticks(ticks, scale, intervals);
    return ticks;
}
