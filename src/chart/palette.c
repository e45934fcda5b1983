#include "chart/palette.h"

#include <math.h>

#define N_SERIES 8
#define N_STOPS 5

typedef struct {
    guint32 plain[CG_INK_SERIES]; /* RGBA, by role */
    guint32 series[N_SERIES];
    guint32 sequential[N_STOPS];
    guint32 diverging[N_STOPS];
} Palette;

static const Palette palettes[] = {
    [CG_THEME_LIGHT] =
        {
            {0x1c1f24ff, 0x596069ff, 0x00000066, 0x00000017, 0xffffffff},
            {0x0072b2ff, 0xd55e00ff, 0x009e73ff, 0xcc79a7ff, 0xe69f00ff, 0x56b4e9ff, 0x4d4d4dff,
             0x8c8420ff},
            {0xeef5fbff, 0xb0d3ebff, 0x62a8d4ff, 0x1b72b0ff, 0x093a66ff},
            {0xb04300ff, 0xeea673ff, 0xf3f2f0ff, 0x82badeff, 0x0a5c99ff},
        },
    [CG_THEME_DARK] =
        {
            {0xf2f3f5ff, 0xb0b5bcff, 0xffffff66, 0xffffff1a, 0x2d2e31ff},
            {0x56b4e9ff, 0xf58a42ff, 0x2cc79bff, 0xe296c0ff, 0xf0e442ff, 0x7585f5ff, 0xccccccff,
             0xb0a050ff},
            {0x1f3040ff, 0x1c547fff, 0x2c84bdff, 0x74b9e3ff, 0xd3ebfaff},
            {0xf99d5cff, 0x9c5428ff, 0x3b3c3fff, 0x2a6c99ff, 0x74c3f2ff},
        },
};

static CgRgba unpack(guint32 rgba)
{
    return (CgRgba){(rgba >> 24) / 255.0, (rgba >> 16 & 0xff) / 255.0, (rgba >> 8 & 0xff) / 255.0,
                    (rgba & 0xff) / 255.0};
}

static CgRgba ramp(const guint32 *stops, double fraction)
{
    double position = CLAMP(fraction, 0, 1) * (N_STOPS - 1);
    guint stop = MIN((guint)position, N_STOPS - 2);
    double t = position - stop;
    CgRgba from = unpack(stops[stop]);
    CgRgba to = unpack(stops[stop + 1]);
    return (CgRgba){from.red + t * (to.red - from.red), from.green + t * (to.green - from.green),
                    from.blue + t * (to.blue - from.blue), 1};
}

static CgRgba contrast_with(CgRgba colour)
{
    double luminance = 0.2126 * pow(colour.red, 2.2) + 0.7152 * pow(colour.green, 2.2) +
                       0.0722 * pow(colour.blue, 2.2);
    return unpack(luminance > 0.2 ? 0x101214ff : 0xffffffff);
}

static CgRgba series_colour(CgTheme theme, guint index)
{
    return unpack(palettes[theme].series[index % N_SERIES]);
}

CgRgba cg_palette_colour(CgTheme theme, CgInk ink)
{
    CgRgba colour;
    if (ink.role == CG_INK_SERIES)
        colour = series_colour(theme, ink.series);
    else if (ink.role == CG_INK_SEQUENTIAL)
        colour = ramp(palettes[theme].sequential, ink.level);
    else if (ink.role == CG_INK_DIVERGING)
        colour = ramp(palettes[theme].diverging, (ink.level + 1) / 2);
    else
        colour = unpack(palettes[theme].plain[ink.role]);
    if (ink.contrasting)
        colour = contrast_with(colour);
    colour.alpha *= 1 - ink.transparency;
    return colour;
}
