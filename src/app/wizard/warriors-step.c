/* The page for the warriors under test and their opponents. */
#include "app/widgets/widgets.h"
#include "app/wizard/pick-list.h"
#include "app/wizard/steps.h"
#include "result/value.h"
#include "studies/study.h"

#include <glib/gi18n.h>

struct _CgWarriorsStep {
    CgStep parent;
    const CgStudy *study; /* NULL until the page is entered */
    CgPickList *warriors;
    CgPickList *opponents;
    CgPickList *held_out;
    GtkWidget *pairings;
    GtkCheckButton *against_each_other;
    GtkCheckButton *against_both;
};

G_DEFINE_FINAL_TYPE(CgWarriorsStep, cg_warriors_step, CG_TYPE_STEP)

static gboolean takes(CgWarriorsStep *self, CgSettings setting)
{
    return (self->study->settings & setting) != 0;
}

static gboolean has_opponents(CgWarriorsStep *self)
{
    return self->study->field != CG_FIELD_UNUSED &&
           !(takes(self, CG_TAKES_ROUND_ROBIN) &&
             gtk_check_button_get_active(self->against_each_other));
}

static CgValue *find_problem(CgWarriorsStep *self)
{
    const CgStudy *study = self->study;
    guint n_warriors = cg_pick_list_count(self->warriors);
    if (cg_pick_list_is_reading(self->warriors) || cg_pick_list_is_reading(self->opponents) ||
        cg_pick_list_is_reading(self->held_out))
        return cg_phrase("The files are still being read.");
    if (n_warriors < study->min_warriors)
        return cg_plural("This question needs at least {n} warrior.",
                         "This question needs at least {n} warriors.", study->min_warriors);
    if (n_warriors > study->max_warriors)
        return cg_plural("This question takes only {n} warrior.",
                         "This question takes only {n} warriors.", study->max_warriors);
    if (has_opponents(self) && cg_pick_list_count(self->opponents) == 0)
        return cg_phrase("This question needs at least one opponent.");
    return NULL;
}

static void check(CgWarriorsStep *self)
{
    if (!self->study)
        return;
    gtk_widget_set_visible(GTK_WIDGET(self->opponents), has_opponents(self));
    g_autoptr(CgValue) problem = find_problem(self);
    g_autofree char *text = problem ? cg_value_render(problem) : NULL;
    cg_step_set_problem(CG_STEP(self), text);
}

static void title_warriors(CgWarriorsStep *self, const char *title, const char *description)
{
    g_object_set(self->warriors, "title", title, "description", description, NULL);
}

static void describe_warriors(CgWarriorsStep *self)
{
    if (g_str_equal(self->study->id, "compare"))
        title_warriors(self, _("Versions"),
                       _("Two or more, oldest first: files, open warriors or past versions."));
    else if (takes(self, CG_TAKES_ROUND_ROBIN))
        title_warriors(self, _("Candidates"),
                       _("A warrior that you add beside a folder is that hill’s challenger."));
    else if (self->study->about_testing)
        title_warriors(self, _("Candidates"),
                       _("Warriors such as you test: versions of one, or a whole folder."));
    else if (self->study->min_warriors == 0)
        title_warriors(self, _("Seeds"),
                       _("Warriors to breed from. With none, it starts from nothing."));
    else if (self->study->max_warriors == 1)
        title_warriors(self, _("Warrior"),
                       takes(self, CG_TAKES_VARIATIONS) ? _("The one whose constants to vary.")
                                                        : _("The one to measure."));
    else
        title_warriors(self, _("Warriors"),
                       self->study->field == CG_FIELD_UNUSED
                           ? _("The two that meet. The figures are the first one’s.")
                           : _("The ones to measure, in order."));
}

static void enter(CgStep *step, const CgExperiment *so_far)
{
    CgWarriorsStep *self = CG_WARRIORS_STEP(step);
    self->study = cg_study_find(so_far->kind);
    cg_pick_list_set_single(self->warriors, self->study->max_warriors == 1);
    describe_warriors(self);
    gtk_widget_set_visible(self->pairings, takes(self, CG_TAKES_ROUND_ROBIN));
    gtk_widget_set_visible(GTK_WIDGET(self->held_out), takes(self, CG_TAKES_SEARCH));
    check(self);
}

static void apply(CgStep *step, CgExperiment *experiment)
{
    CgWarriorsStep *self = CG_WARRIORS_STEP(step);
    cg_pick_list_add_to(self->warriors, &experiment->warriors);
    if (has_opponents(self))
        cg_pick_list_add_to(self->opponents, &experiment->opponents);
    if (takes(self, CG_TAKES_SEARCH))
        cg_pick_list_add_to(self->held_out, &experiment->holdout);
    experiment->round_robin =
        takes(self, CG_TAKES_ROUND_ROBIN) && gtk_check_button_get_active(self->against_both);

    /* The next page starts from a stored hill's rules, or else from the warriors' choice. */
    experiment->warriors_chose =
        !cg_pick_list_get_hill_rules(self->warriors, &experiment->rules) &&
        !(has_opponents(self) && cg_pick_list_get_hill_rules(self->opponents, &experiment->rules));
}

static void start(CgStep *step, CgWorkspace *workspace, const CgExperiment *preset)
{
    CgWarriorsStep *self = CG_WARRIORS_STEP(step);
    gboolean has_field = preset && preset->opponents.items->len > 0;
    cg_pick_list_start(self->warriors, workspace, CG_PICK_WARRIORS,
                       preset ? &preset->warriors : NULL);
    cg_pick_list_start(self->opponents, workspace, CG_PICK_OPPONENTS,
                       has_field ? &preset->opponents : NULL);
    cg_pick_list_start(self->held_out, workspace, CG_PICK_HELD_OUT,
                       preset ? &preset->holdout : NULL);
    if (preset && !has_field)
        gtk_check_button_set_active(self->against_each_other, TRUE);
    else if (preset && preset->round_robin)
        gtk_check_button_set_active(self->against_both, TRUE);
}

static void cg_warriors_step_class_init(CgWarriorsStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    CG_STEP_CLASS(class)->start = start;
    CG_STEP_CLASS(class)->enter = enter;
    CG_STEP_CLASS(class)->apply = apply;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/wizard-warriors.ui");
    gtk_widget_class_bind_template_child(widget_class, CgWarriorsStep, warriors);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorsStep, opponents);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorsStep, held_out);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorsStep, pairings);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorsStep, against_each_other);
    gtk_widget_class_bind_template_child(widget_class, CgWarriorsStep, against_both);
    gtk_widget_class_bind_template_callback(widget_class, check);
}

static void cg_warriors_step_init(CgWarriorsStep *self)
{
    g_type_ensure(CG_TYPE_PICK_LIST);
    gtk_widget_init_template(GTK_WIDGET(self));
}
