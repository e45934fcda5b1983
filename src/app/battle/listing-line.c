#include "app/battle/listing-line.h"

#include "app/battle/cell-image.h"
#include "app/battle/cell-signs.h"
#include "asm/assembler.h"

#include <math.h>
#include <pango/pangocairo.h>

#define MARK_X 14
#define MARK_SIZE 10
#define TEXT_X (CG_LISTING_MARGIN + 2)
#define SIGN_PITCH 12
#define MAX_LABEL_WIDTH 10

const char *cg_cell_label(const CgInstant *instant, const GPtrArray *symbols, guint32 address)
{
    const CgTrace *trace = &instant->traces[address];
    const GPtrArray *names = trace->author == CG_NOBODY ? NULL : symbols->pdata[trace->author];
    for (guint i = 0; names && i < names->len; i++) {
        const CgSymbol *symbol = names->pdata[i];
        if (symbol->kind == CG_SYMBOL_LABEL && symbol->value == trace->offset)
            return symbol->name;
    }
    return NULL;
}

static int address_digits(const CgInstant *instant)
{
    return g_snprintf(NULL, 0, "%u", instant->core_size - 1);
}

char *cg_listing_line_text(const CgInstant *instant, const GPtrArray *symbols, guint32 address)
{
    const char *label = symbols ? cg_cell_label(instant, symbols, address) : NULL;
    g_autofree char *text = cg_instruction_to_string(&instant->core[address], instant->core_size);
    return g_strdup_printf("%0*u %s%s%s", address_digits(instant), address, label ? label : "",
                           label ? " " : "", text);
}

static int label_width(const GPtrArray *symbols)
{
    gsize widest = 0;
    for (guint warrior = 0; warrior < symbols->len; warrior++) {
        const GPtrArray *names = symbols->pdata[warrior];
        for (guint i = 0; i < names->len; i++) {
            const CgSymbol *symbol = names->pdata[i];
            widest = MAX(widest, symbol->kind == CG_SYMBOL_LABEL ? strlen(symbol->name) : 0);
        }
    }
    return (int)MIN(widest, MAX_LABEL_WIDTH);
}

void cg_listing_set_columns(const CgListingStyle *style)
{
    int digit;
    pango_layout_set_text(style->layout, "0", -1);
    pango_layout_get_size(style->layout, &digit, NULL);
    int label = address_digits(style->instant) + 1, code = label + label_width(style->symbols) + 1;
    PangoTabArray *tabs = pango_tab_array_new_with_positions(
        2, FALSE, PANGO_TAB_LEFT, label * digit, PANGO_TAB_LEFT, code * digit);
    pango_layout_set_tabs(style->layout, tabs);
    pango_tab_array_free(tabs);
}

/* The labels of the cells that the operands name, as the source would have them. */
static char *operand_labels(const CgListingStyle *style, guint32 address)
{
    const CgInstant *now = style->instant;
    const CgInstruction *cell = &now->core[address];
    const char *a = cell->a_mode == CG_MODE_IMMEDIATE || cell->a == 0
                        ? NULL
                        : cg_cell_label(now, style->symbols, (address + cell->a) % now->core_size);
    const char *b = cell->b_mode == CG_MODE_IMMEDIATE || cell->b == 0
                        ? NULL
                        : cg_cell_label(now, style->symbols, (address + cell->b) % now->core_size);
    if (a && b && a != b)
        return g_strdup_printf("  ; %s, %s", a, b);
    return a || b ? g_strconcat("  ; ", a ? a : b, NULL) : g_strdup("");
}

/* An alpha attribute would do for what is faint, but Pango's shared renderer keeps it and then dims
 * the window's other text. */
static void set_text(const CgListingStyle *style, guint32 address, const char *operands)
{
    const CgInstant *now = style->instant;
    const CgPalette *palette = &style->palette;
    const char *label = cg_cell_label(now, style->symbols, address);
    gboolean is_long = label && strlen(label) > MAX_LABEL_WIDTH;
    CgColour faint = cg_colour_mix(palette->backdrop, palette->ink, 144);
    g_autofree char *code = cg_instruction_to_string(&now->core[address], now->core_size);
    g_autofree char *escaped = g_markup_escape_text(code, -1); /* a label needs none of that */
    g_autofree char *markup = g_strdup_printf(
        "<span color='#%06x'>%0*u\t<span color='#%06x'>%.*s%s</span>\t"
        "<span color='#%06x'>%s</span>%s</span>",
        faint, address_digits(now), address,
        label ? palette->glows[now->traces[address].author] : faint, MAX_LABEL_WIDTH - is_long,
        label ? label : "", is_long ? "…" : "",
        cg_instruction_equal(&now->core[address], &CG_EMPTY_CELL) ? faint : palette->ink, escaped,
        operands);
    pango_layout_set_markup(style->layout, markup, -1);
}

static gboolean has_breakpoint(const CgListingStyle *style, guint32 address)
{
    const CgInstant *now = style->instant;
    for (guint i = 0; style->breakpoints && i < style->breakpoints->len; i++) {
        const CgBreakpoint *breakpoint = &g_array_index(style->breakpoints, CgBreakpoint, i);
        if (cg_breakpoint_is_on_cell(breakpoint)
                ? cg_breakpoint_covers(breakpoint, address, now->core_size)
                : breakpoint->kind == CG_BREAK_LINE &&
                      breakpoint->warrior == now->traces[address].author &&
                      breakpoint->at == cg_instant_line(now, address))
            return TRUE;
    }
    return FALSE;
}

static void draw_margin(const CgListingStyle *style, cairo_t *cr, guint32 address, int process,
                        int y)
{
    const CgCellGrid grid = {
        1, 1, 1, MARK_SIZE, MARK_SIZE, MARK_X, y + ceil((style->pitch - MARK_SIZE) / 2.0)};
    g_autoptr(CgCellImage) image = cg_cell_image_new(&grid, &style->palette);
    cg_cell_image_set_mark(image, 0, &style->instant->marks[address], 0);
    if (process >= 0)
        cg_cell_image_set_process(image, 0, process);
    cg_cell_image_paint(image, cr);
    if (!has_breakpoint(style, address))
        return;
    cg_colour_set_source(cr, CG_BREAKPOINT_COLOUR, 1);
    cairo_new_path(cr);
    cairo_arc(cr, MARK_X / 2.0, y + style->pitch / 2.0, 3.5, 0, 2 * G_PI);
    cairo_fill(cr);
}

void cg_listing_line_draw(const CgListingStyle *style, cairo_t *cr, guint32 address, int process,
                          int y)
{
    const CgPalette *palette = &style->palette;
    gboolean read = cg_cell_set_contains(&style->preview->reads, address);
    gboolean written = cg_cell_set_contains(&style->preview->writes, address);
    if (read || written) {
        cg_colour_set_source(cr, written ? palette->will_write : palette->will_read, 0.16);
        cairo_rectangle(cr, 0, y, style->width, style->pitch);
        cairo_fill(cr);
    }
    draw_margin(style, cr, address, process, y);

    int text_width, text_height, right = style->width - SIGN_PITCH * (1 + read + written);
    g_autofree char *operands = operand_labels(style, address);
    set_text(style, address, operands);
    pango_layout_get_pixel_size(style->layout, &text_width, &text_height);
    if (TEXT_X + text_width > right + SIGN_PITCH / 2)
        set_text(style, address, "");
    cairo_save(cr);
    cairo_rectangle(cr, 0, y, right + SIGN_PITCH / 2.0, style->pitch);
    cairo_clip(cr);
    cairo_move_to(cr, TEXT_X, y + ceil((style->pitch - text_height) / 2.0));
    pango_cairo_show_layout(cr, style->layout);
    cairo_restore(cr);
    if (read)
        cg_draw_preview_sign(cr, palette, FALSE, right + SIGN_PITCH, y + style->pitch / 2.0, 4);
    if (written)
        cg_draw_preview_sign(cr, palette, TRUE, style->width - SIGN_PITCH, y + style->pitch / 2.0,
                             4);
}
