#include "app/battle/legend.h"

#include "app/battle/cell-image.h"

#include <glib/gi18n.h>

#define SAMPLE_SIZE 10
#define N_SAMPLES 2

typedef struct {
    const char *label;
    CgMarkKind mark; /* none, for a process */
} Entry;

static const Entry entries[] = {
    {NC_("legend", "Read"), CG_MARK_READ},       {NC_("legend", "Write"), CG_MARK_WRITE},
    {NC_("legend", "Execute"), CG_MARK_EXECUTE}, {NC_("legend", "Death"), CG_MARK_DEATH},
    {NC_("legend", "Process"), CG_MARK_NONE},
};

struct _CgLegend {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(CgLegend, cg_legend, GTK_TYPE_BOX)

static void draw_samples(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Entry *entry = data;
    CgPalette palette;
    cg_palette_begin_drawing(&palette, cr);
    const CgCellGrid grid = {N_SAMPLES, N_SAMPLES, 1, SAMPLE_SIZE, SAMPLE_SIZE, 1, 1};
    g_autoptr(CgCellImage) image = cg_cell_image_new(&grid, &palette);
    for (guint i = 0; i < N_SAMPLES; i++) {
        if (entry->mark == CG_MARK_NONE)
            cg_cell_image_set_process(image, i, i);
        else
            cg_cell_image_set_mark(image, i, &(CgMark){entry->mark, i}, 0);
    }
    cg_cell_image_paint(image, cr);
}

static GtkWidget *new_entry(const Entry *entry)
{
    GtkWidget *samples =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", N_SAMPLES * SAMPLE_SIZE + 1,
                     "content-height", SAMPLE_SIZE + 1, "valign", GTK_ALIGN_CENTER,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(samples), draw_samples, (gpointer)entry, NULL);
    cg_palette_watch(samples);

    GtkWidget *label = gtk_label_new(g_dpgettext2(NULL, "legend", entry->label));
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_widget_add_css_class(label, "caption");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    gtk_box_append(GTK_BOX(box), samples);
    gtk_box_append(GTK_BOX(box), label);
    return box;
}

static void cg_legend_class_init(CgLegendClass *class)
{
}

static void cg_legend_init(CgLegend *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 8);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        gtk_box_append(GTK_BOX(self), new_entry(&entries[i]));
}
