#include "app/battle/palette.h"

#include <adwaita.h>
#include <math.h>

#define N_CHOSEN 6
#define GOLDEN_TURN 0.381966

typedef struct {
    CgColour backdrop, empty, grey, ink, will_read, will_write;
    CgColour chosen[N_CHOSEN];
    float saturation, value;         /* of the remaining warriors */
    guint read_share, write_share;   /* of the way from empty to a warrior's colour */
    guint execute_share, glow_share; /* of the way from that colour to ink */
} Style;

static const Style light = {
    .backdrop = 0xffffff,
    .empty = 0xeef0f3,
    .grey = 0xc4c6cb,
    .ink = 0x10131a,
    .will_read = 0x00794c,
    .will_write = 0xb5179e,
    .chosen = {0x1569d6, 0xe87400, 0x009e73, 0xc2559a, 0x9c8a00, 0x6a45c9},
    .saturation = 0.85F,
    .value = 0.72F,
    .read_share = 46,
    .write_share = 128,
    .glow_share = 50,
};

static const Style dark = {
    .backdrop = 0x121419,
    .empty = 0x1f222a,
    .grey = 0x50535b,
    .ink = 0xffffff,
    .will_read = 0x57e389,
    .will_write = 0xff7de9,
    .chosen = {0x2b9bff, 0xff8c14, 0x2fd3a0, 0xf08cc8, 0xf0e442, 0xa98cff},
    .saturation = 0.62F,
    .value = 0.98F,
    .read_share = 48,
    .write_share = 144,
    .execute_share = 48,
    .glow_share = 130,
};

/* Steps of the golden angle keep the hues of any number of warriors far apart. */
static CgColour warrior_colour(const Style *style, guint warrior)
{
    if (warrior < N_CHOSEN)
        return style->chosen[warrior];
    float red, green, blue;
    gtk_hsv_to_rgb((float)fmod(warrior * GOLDEN_TURN, 1), style->saturation, style->value, &red,
                   &green, &blue);
    return (CgColour)(red * 255) << 16 | (CgColour)(green * 255) << 8 | (CgColour)(blue * 255);
}

void cg_palette_init(CgPalette *palette)
{
    const Style *style =
        adw_style_manager_get_dark(adw_style_manager_get_default()) ? &dark : &light;
    palette->backdrop = style->backdrop;
    palette->ink = style->ink;
    palette->will_read = style->will_read;
    palette->will_write = style->will_write;
    for (guint i = 0; i < CG_MAX_WARRIORS; i++) {
        CgColour colour = warrior_colour(style, i);
        palette->warriors[i] = colour;
        palette->glows[i] = cg_colour_mix(colour, style->ink, style->glow_share);
        palette->marks[i][CG_MARK_NONE] = style->empty;
        palette->marks[i][CG_MARK_READ] = cg_colour_mix(style->empty, colour, style->read_share);
        palette->marks[i][CG_MARK_WRITE] = cg_colour_mix(style->empty, colour, style->write_share);
        palette->marks[i][CG_MARK_EXECUTE] =
            cg_colour_mix(colour, style->ink, style->execute_share);
        palette->marks[i][CG_MARK_DEATH] = cg_colour_mix(style->grey, colour, 56);
    }
}

void cg_palette_begin_drawing(CgPalette *palette, cairo_t *cr)
{
    cg_palette_init(palette);
    cg_colour_set_source(cr, palette->backdrop, 1);
    cairo_paint(cr);
}

void cg_palette_watch(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

void cg_colour_set_source(cairo_t *cr, CgColour colour, double alpha)
{
    cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, alpha);
}

CgColour cg_colour_legible_on(CgColour ground)
{
    guint luma = (77 * (ground >> 16) + 150 * (ground >> 8 & 0xff) + 29 * (ground & 0xff)) >> 8;
    return luma > 122 ? 0x000000 : 0xffffff;
}
