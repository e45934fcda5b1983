#include "app/wizard/wizard.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/steps.h"
#include "studies/study.h"

#include <glib/gi18n.h>

/* In the order of the pages in wizard-view.ui. */
enum {
    QUESTION,
    WARRIORS,
    RULES,
    CONSTANTS,
    BUDGET,
    REVIEW,
    N_STEPS
};

struct _CgWizard {
    GtkBox parent;
    guint current;
    CgStep *steps[N_STEPS];
    GtkWidget *markers[N_STEPS];
    GtkBox *indicator;
    GtkWidget *stack;
    GtkWidget *problem;
    GtkWidget *next;
};

G_DEFINE_FINAL_TYPE(CgWizard, cg_wizard, GTK_TYPE_BOX)

static gboolean tunes(const CgExperiment *experiment)
{
    return (cg_study_find(experiment->kind)->settings & CG_TAKES_VARIATIONS) != 0;
}

static gboolean is_needed(CgWizard *self, guint step)
{
    if (step != CONSTANTS)
        return TRUE;
    g_autoptr(CgExperiment) asked = cg_experiment_new(NULL);
    cg_step_apply(self->steps[QUESTION], asked);
    return tunes(asked);
}

static void show_state(CgWizard *self)
{
    guint n_needed = 0;
    for (guint i = 0; i < N_STEPS; i++) {
        GtkWidget *content = gtk_button_get_child(GTK_BUTTON(self->markers[i]));
        gboolean needed = is_needed(self, i);
        g_autofree char *number = g_strdup_printf("%u", needed ? ++n_needed : 0);
        gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(content)), number);
        gtk_widget_set_visible(self->markers[i], needed);
        const char *state = i == self->current ? "accent" : i < self->current ? NULL : "dim-label";
        gtk_widget_set_css_classes(content, (const char *[]){state, NULL});
        gtk_button_set_has_frame(GTK_BUTTON(self->markers[i]), i == self->current);
        gtk_accessible_update_state(GTK_ACCESSIBLE(self->markers[i]), GTK_ACCESSIBLE_STATE_SELECTED,
                                    i == self->current, -1);
    }
    const char *problem = cg_step_get_problem(self->steps[self->current]);
    cg_paragraph_set(self->problem, problem);
    gtk_button_set_label(GTK_BUTTON(self->next),
                         self->current == REVIEW ? _("_Start") : _("_Next"));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "wizard.back", self->current > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "wizard.next", problem == NULL);
}

/* Fills in @experiment from the steps before @target. Returns @target, or an earlier step that has
 * a problem. */
static guint gather(CgWizard *self, guint target, CgExperiment *experiment)
{
    for (guint i = 0; i < target; i++) {
        if (!is_needed(self, i))
            continue;
        cg_step_enter(self->steps[i], experiment);
        if (cg_step_get_problem(self->steps[i]))
            return i;
        cg_step_apply(self->steps[i], experiment);
    }
    return target;
}

static void go_to(CgWizard *self, guint target)
{
    g_autoptr(CgExperiment) experiment = cg_experiment_new(NULL);
    while (!is_needed(self, target))
        target = target < self->current ? target - 1 : target + 1;
    self->current = gather(self, target, experiment);
    gtk_stack_set_visible_child(GTK_STACK(self->stack), GTK_WIDGET(self->steps[self->current]));
    cg_step_enter(self->steps[self->current], experiment);
    show_state(self);
}

/* Taking the focus also commits a number that is still being typed. */
static void turn_to(CgWizard *self, guint target)
{
    gtk_widget_grab_focus(self->markers[self->current]);
    go_to(self, target);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void go_next(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CgWizard *self = CG_WIZARD(widget);
    g_autoptr(CgExperiment) experiment = cg_experiment_new(NULL);
    if (self->current == REVIEW && gather(self, REVIEW, experiment) == REVIEW)
        g_signal_emit_by_name(self, "finished", experiment);
    else
        turn_to(self, MIN(self->current + 1, REVIEW));
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    turn_to(CG_WIZARD(widget), CG_WIZARD(widget)->current - 1);
}

static void jump(GtkWidget *widget, const char *action, GVariant *step)
{
    turn_to(CG_WIZARD(widget), MIN(g_variant_get_uint32(step), REVIEW));
}

static void cancel(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_signal_emit_by_name(widget, "finished", NULL);
}

/* The player may have been to the editor, to mend a warrior. */
static void map(GtkWidget *widget)
{
    go_to(CG_WIZARD(widget), CG_WIZARD(widget)->current);
    GTK_WIDGET_CLASS(cg_wizard_parent_class)->map(widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    CgWizard *self = CG_WIZARD(widget);
    return gtk_widget_grab_focus(self->next) ||
           gtk_widget_child_focus(GTK_WIDGET(self->steps[self->current]), GTK_DIR_TAB_FORWARD) ||
           gtk_widget_grab_focus(self->markers[self->current]);
}

static void cg_wizard_class_init(CgWizardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->map = map;
    widget_class->grab_focus = grab_focus;
    g_signal_new("finished", CG_TYPE_WIZARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    gtk_widget_class_install_action(widget_class, "wizard.next", NULL, go_next);
    gtk_widget_class_install_action(widget_class, "wizard.back", NULL, go_back);
    gtk_widget_class_install_action(widget_class, "wizard.jump", "u", jump);
    gtk_widget_class_install_action(widget_class, "wizard.cancel", NULL, cancel);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "wizard.cancel", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Right, GDK_ALT_MASK, "wizard.next",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "wizard.back",
                                        NULL);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/wizard-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CgWizard, indicator);
    gtk_widget_class_bind_template_child(widget_class, CgWizard, stack);
    gtk_widget_class_bind_template_child(widget_class, CgWizard, problem);
    gtk_widget_class_bind_template_child(widget_class, CgWizard, next);
}

static void cg_wizard_init(CgWizard *self)
{
    g_type_ensure(cg_question_step_get_type());
    g_type_ensure(cg_warriors_step_get_type());
    g_type_ensure(cg_rules_step_get_type());
    g_type_ensure(cg_constants_step_get_type());
    g_type_ensure(cg_budget_step_get_type());
    g_type_ensure(cg_review_step_get_type());
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *add_marker(CgWizard *self, guint step, const char *title)
{
    g_autoptr(GtkBuilder) parts =
        gtk_builder_new_from_resource(CG_RESOURCE_PATH "/wizard-marker.ui");
    GtkWidget *marker = cg_part(parts, "marker");
    gtk_label_set_text(cg_part(parts, "title"), title);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(marker), "u", step);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(marker), "wizard.jump");
    cg_widget_set_spoken_name(marker, title);
    gtk_box_append(self->indicator, marker);
    return marker;
}

GtkWidget *cg_wizard_new(CgWorkspace *workspace, const CgExperiment *preset)
{
    CgWizard *self = g_object_new(CG_TYPE_WIZARD, NULL);
    GtkWidget *step = gtk_widget_get_first_child(self->stack);
    for (guint i = 0; i < N_STEPS; i++, step = gtk_widget_get_next_sibling(step)) {
        GtkStackPage *page = gtk_stack_get_page(GTK_STACK(self->stack), step);
        self->markers[i] = add_marker(self, i, gtk_stack_page_get_title(page));
        self->steps[i] = CG_STEP(step);
        CG_STEP_GET_CLASS(step)->start(CG_STEP(step), workspace, preset);
        cg_connect(step, "changed", show_state, self);
    }
    if (preset)
        self->current = tunes(preset) ? CONSTANTS : REVIEW;
    return GTK_WIDGET(self);
}
