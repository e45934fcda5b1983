/* The page for the warriors under test and their opponents. */
#include "app/wizard/pick-list.h"
#include "app/wizard/steps.h"
#include "result/value.h"
#include "studies/study.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(CgEntrantsStep, cg_entrants_step, CG, ENTRANTS_STEP, CgStep)

struct _CgEntrantsStep {
    CgStep parent;
    const CgStudy *study; /* NULL until the page is entered */
    CgPickList *warriors;
    CgPickList *opponents;
};

G_DEFINE_FINAL_TYPE(CgEntrantsStep, cg_entrants_step, CG_TYPE_STEP)

static CgValue *find_problem(CgEntrantsStep *self)
{
    const CgStudy *study = self->study;
    guint n_warriors = cg_pick_list_count(self->warriors);
    if (cg_pick_list_is_reading(self->warriors) || cg_pick_list_is_reading(self->opponents))
        return cg_phrase("The files are still being read.");
    if (n_warriors < study->min_warriors)
        return cg_plural("This question needs at least {n} warrior.",
                         "This question needs at least {n} warriors.", study->min_warriors);
    if (n_warriors > study->max_warriors)
        return cg_plural("This question takes only {n} warrior.",
                         "This question takes only {n} warriors.", study->max_warriors);
    if (study->field == CG_FIELD_REQUIRED && cg_pick_list_count(self->opponents) == 0)
        return cg_phrase("This question needs at least one opponent.");
    return NULL;
}

static void check(CgEntrantsStep *self)
{
    g_autoptr(CgValue) problem = self->study ? find_problem(self) : NULL;
    g_autofree char *text = problem ? cg_value_render(problem) : NULL;
    cg_step_set_problem(CG_STEP(self), text);
}

static void enter(CgStep *step, const CgExperiment *so_far)
{
    CgEntrantsStep *self = CG_ENTRANTS_STEP(step);
    self->study = cg_study_find(so_far->kind);
    gboolean single = self->study->max_warriors == 1;
    cg_pick_list_set_single(self->warriors, single);
    g_object_set(self->warriors, "title", single ? _("Warrior") : _("Warriors"), "description",
                 single ? _("The one to measure.") : _("The ones to measure, in order."), NULL);
    g_object_set(self->opponents, "visible", self->study->field != CG_FIELD_UNUSED, "description",
                 self->study->field == CG_FIELD_OPTIONAL
                     ? _("This question also works without any.")
                     : _("A varied field gives an answer that holds on a hill."),
                 NULL);
    check(self);
}

static const CgHill *hill_of(const CgPick *pick)
{
    if (pick->document)
        return cg_document_get_hill(pick->document);
    const CgEntrant *entrant = g_ptr_array_index(pick->roster.entrants, 0);
    return entrant->source ? cg_source_hill(entrant->source) : NULL;
}

static void apply(CgStep *step, CgExperiment *experiment)
{
    CgEntrantsStep *self = CG_ENTRANTS_STEP(step);
    cg_pick_list_add_to(self->warriors, &experiment->warriors);
    if (self->study->field != CG_FIELD_UNUSED)
        cg_pick_list_add_to(self->opponents, &experiment->opponents);

    /* The next page starts from these rules. */
    const CgPick *first = cg_pick_list_first(self->warriors);
    const CgHill *hill = first ? hill_of(first) : NULL;
    if (hill)
        experiment->rules = hill->rules;
}

static void cg_entrants_step_class_init(CgEntrantsStepClass *class)
{
    CG_STEP_CLASS(class)->enter = enter;
    CG_STEP_CLASS(class)->apply = apply;
}

static void cg_entrants_step_init(CgEntrantsStep *self)
{
}

static CgPickList *append_list(CgEntrantsStep *self, CgPickList *list, const char *name)
{
    gtk_widget_set_name(GTK_WIDGET(list), name);
    g_signal_connect_object(list, "changed", G_CALLBACK(check), self, G_CONNECT_SWAPPED);
    cg_step_append(CG_STEP(self), GTK_WIDGET(list));
    return list;
}

CgStep *cg_entrants_step_new(CgWorkspace *workspace, const CgExperiment *preset)
{
    CgEntrantsStep *self = g_object_new(cg_entrants_step_get_type(), NULL);
    self->warriors = append_list(
        self, cg_pick_list_new(workspace, CG_PICK_WARRIORS, preset ? &preset->warriors : NULL),
        "wizard-warriors");
    self->opponents = append_list(
        self, cg_pick_list_new(workspace, CG_PICK_OPPONENTS, preset ? &preset->opponents : NULL),
        "wizard-opponents");
    adw_preferences_group_set_title(ADW_PREFERENCES_GROUP(self->opponents), _("Opponents"));
    return CG_STEP(self);
}
