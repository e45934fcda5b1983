#include "app/wizard/wizard.h"

#include "app/widgets/parts.h"
#include "app/wizard/steps.h"
#include "studies/study.h"

#include <glib/gi18n.h>

enum {
    QUESTION,
    SOURCES,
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
}

static GtkWidget *marker_new(guint step, const char *title)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), gtk_label_new(NULL));
    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize",
                                                  PANGO_ELLIPSIZE_END, NULL));
    GtkWidget *marker = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(marker), "u", step);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(marker), "wizard.jump");
    cg_widget_set_spoken_name(marker, title);
    return marker;
}

static GtkWidget *indicator_new(CgWizard *self)
{
    const char *titles[N_STEPS] = {_("Question"),  _("Warriors"), _("Rules"),
                                   _("Constants"), _("Budget"),   _("Review")};
    GtkWidget *indicator = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_set_halign(indicator, GTK_ALIGN_CENTER);
    cg_widget_set_margins(indicator, 6, 6);
    for (guint i = 0; i < N_STEPS; i++) {
        self->markers[i] = marker_new(i, titles[i]);
        gtk_box_append(GTK_BOX(indicator), self->markers[i]);
    }
    return indicator;
}

static GtkWidget *append_button(GtkWidget *bar, const char *label, const char *action)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "action-name", action,
                     "valign", GTK_ALIGN_CENTER, "width-request", 84, NULL);
    gtk_box_append(GTK_BOX(bar), button);
    return button;
}

static GtkWidget *footer_new(CgWizard *self)
{
    GtkWidget *footer = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    cg_widget_set_margins(footer, 8, 12);
    append_button(footer, _("_Cancel"), "wizard.cancel");
    self->problem = cg_paragraph_new(NULL, "error");
    gtk_label_set_xalign(GTK_LABEL(self->problem), 1);
    gtk_box_append(GTK_BOX(footer),
                   g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, "child", self->problem, NULL));
    append_button(footer, _("_Back"), "wizard.back");
    self->next = append_button(footer, _("_Next"), "wizard.next");
    gtk_widget_add_css_class(self->next, "suggested-action");
    return footer;
}

static void cg_wizard_init(CgWizard *self)
{
    GtkBox *box = GTK_BOX(self);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->stack = g_object_new(GTK_TYPE_STACK, "transition-type",
                               GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT_RIGHT, NULL);
    gtk_box_append(box, indicator_new(self));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, self->stack);
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(box, footer_new(self));
}

GtkWidget *cg_wizard_new(CgWorkspace *workspace, const CgExperiment *preset)
{
    CgWizard *self = g_object_new(CG_TYPE_WIZARD, NULL);
    self->steps[QUESTION] = cg_question_step_new(preset);
    self->steps[SOURCES] = cg_warriors_step_new(workspace, preset);
    self->steps[RULES] = cg_rules_step_new(preset);
    self->steps[CONSTANTS] = cg_constants_step_new(preset);
    self->steps[BUDGET] = cg_budget_step_new(preset);
    self->steps[REVIEW] = cg_review_step_new(workspace);
    for (guint i = 0; i < N_STEPS; i++) {
        gtk_stack_add_child(GTK_STACK(self->stack), GTK_WIDGET(self->steps[i]));
        g_signal_connect_object(self->steps[i], "changed", G_CALLBACK(show_state), self,
                                G_CONNECT_SWAPPED);
    }
    if (preset)
        self->current = tunes(preset) ? CONSTANTS : REVIEW;
    return GTK_WIDGET(self);
}
