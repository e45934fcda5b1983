#include "app/results/measurements-view.h"

struct _CgMeasurementsView {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(CgMeasurementsView, cg_measurements_view, ADW_TYPE_BIN)

static void cg_measurements_view_class_init(CgMeasurementsViewClass *class)
{
    g_signal_new("watch-round", CG_TYPE_MEASUREMENTS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 4, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_UINT);
}
static void cg_measurements_view_init(CgMeasurementsView *self)
{
}
GtkWidget *cg_measurements_view_new(CgWorkspace *workspace)
{
    return g_object_new(CG_TYPE_MEASUREMENTS_VIEW, NULL);
}
void cg_measurements_view_open_wizard(CgMeasurementsView *self)
{
}
