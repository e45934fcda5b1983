#include "app/results/evidence-view.h"

#include "app/results/diff-view.h"
#include "app/results/map-view.h"
#include "app/results/outline.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "studies/compare/comparison.h"

#include <glib/gi18n.h>

struct _CgEvidenceView {
    GtkBox parent;
    CgResult *result;
    GtkDropDown *steps; /* from the first to the last version, then each single step */
    GtkWidget *sources;
    GtkWidget *preflight;
    CgDiffView *diff;
    CgMapView *map;
};

G_DEFINE_FINAL_TYPE(CgEvidenceView, cg_evidence_view, GTK_TYPE_BOX)

static const CgNamedSource *version_at(CgEvidenceView *self, guint index)
{
    return &g_array_index(self->result->evidence->versions, CgNamedSource, index);
}

static guint old_of_step(guint step)
{
    return step > 0 ? step - 1 : 0;
}

static guint new_of_step(CgEvidenceView *self, guint step)
{
    return step > 0 ? step : self->result->evidence->versions->len - 1;
}

static void show_step(CgEvidenceView *self)
{
    guint step = gtk_drop_down_get_selected(self->steps);
    if (step >= self->result->evidence->versions->len)
        return;
    guint old = old_of_step(step);
    guint new = new_of_step(self, step);
    const CgValue *preflight = cg_comparison_of(self->result).preflight;
    cg_paragraph_set_value(self->preflight, step == 0 ? preflight : NULL);
    cg_diff_view_set(self->diff, version_at(self, old), version_at(self, new));
    cg_map_view_set(self->map, self->result, old, new);
}

static void list_steps(CgEvidenceView *self)
{
    guint n_versions = self->result->evidence->versions->len;
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint step = 0; step < n_versions; step++) {
        g_autoptr(CgValue) name =
            cg_phrase(step > 0 ? N_("{old} → {new}") : N_("Whole series: {old} → {new}"), "old",
                      cg_text(version_at(self, old_of_step(step))->name), "new",
                      cg_text(version_at(self, new_of_step(self, step))->name));
        gtk_string_list_take(names, cg_value_render(name));
    }
    gtk_drop_down_set_model(self->steps, G_LIST_MODEL(names));
    gtk_widget_set_visible(GTK_WIDGET(self->steps), n_versions > 2);
}

static void on_whole_toggled(CgEvidenceView *self, GtkToggleButton *button)
{
    cg_diff_view_set_whole(self->diff, gtk_toggle_button_get_active(button));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&CG_EVIDENCE_VIEW(object)->result, cg_result_unref);
    G_OBJECT_CLASS(cg_evidence_view_parent_class)->finalize(object);
}

static void cg_evidence_view_class_init(CgEvidenceViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(CG_TYPE_DIFF_VIEW);
    g_type_ensure(CG_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/results-evidence.ui");
    gtk_widget_class_bind_template_child(widget_class, CgEvidenceView, steps);
    gtk_widget_class_bind_template_child(widget_class, CgEvidenceView, sources);
    gtk_widget_class_bind_template_child(widget_class, CgEvidenceView, preflight);
    gtk_widget_class_bind_template_child(widget_class, CgEvidenceView, diff);
    gtk_widget_class_bind_template_child(widget_class, CgEvidenceView, map);
    gtk_widget_class_bind_template_callback(widget_class, show_step);
    gtk_widget_class_bind_template_callback(widget_class, on_whole_toggled);
}

static void cg_evidence_view_init(CgEvidenceView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cg_outline_mark(self->sources, cg_phrase("What changed"));
    cg_outline_mark(GTK_WIDGET(self->map), cg_phrase("Outcomes by load position"));
}

void cg_evidence_view_set(CgEvidenceView *self, const CgResult *result)
{
    gtk_widget_set_visible(GTK_WIDGET(self), result->evidence != NULL);
    if (!result->evidence)
        return;
    g_autoptr(CgResult) earlier = self->result;
    self->result = cg_result_ref(result);
    if (!earlier || earlier->evidence->versions->len != result->evidence->versions->len)
        list_steps(self);
    show_step(self);
}
