/* The page for tuning: which of the warrior's constants to vary, and over what values. */
#include "app/widgets/background.h"
#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "app/wizard/steps.h"
#include "base/text.h"
#include "search/values/space.h"

#include <glib/gi18n.h>

/* A constant up to this is taken for a count or an offset, and a larger one for a step. */
#define SMALL_CONSTANT 20
#define SMALL_REACH 10
#define MAX_LISTED 100

typedef struct {
    char *name;
    GtkWidget *row;
    GtkCheckButton *varied;
    GtkEditable *values;
} Constant;

struct _CgConstantsStep {
    CgStep parent;
    char *source; /* NULL until the page is entered */
    CgRules rules;
    GCancellable *examining;
    gboolean showing;     /* the widgets are being set, not edited */
    GPtrArray *constants; /* Constant */
    AdwPreferencesGroup *group;
    GtkEditable *condition;
    GtkEditable *derivations;
    GtkWidget *size;
};

G_DEFINE_FINAL_TYPE(CgConstantsStep, cg_constants_step, CG_TYPE_STEP)

/* What the assembler makes of the warrior and of the choices. */
typedef struct {
    char *source;
    CgExperiment *choices;
    GArray *tunable; /* CgNamedValue: each constant's present value */
    guint n_numbers;
    double size;
    GError *error;
} Examination;

static void free_examination(gpointer data)
{
    Examination *job = data;
    g_free(job->source);
    cg_experiment_free(job->choices);
    g_array_unref(job->tunable);
    g_clear_error(&job->error);
    g_free(job);
}

static void examine(gpointer data)
{
    Examination *job = data;
    const CgExperiment *choices = job->choices;
    g_autoptr(CgAssembly) assembly = cg_assemble(job->source, &choices->rules);
    for (guint i = 0; i < assembly->symbols->len && job->tunable->len < MAX_LISTED; i++) {
        const CgSymbol *symbol = g_ptr_array_index(assembly->symbols, i);
        CgConstantSite site;
        if (symbol->kind == CG_SYMBOL_EQU &&
            cg_constant_find(job->source, assembly, symbol->name, &site, NULL))
            cg_named_values_add(job->tunable, symbol->name, cg_integer(site.value));
    }
    /* The review says why it does not assemble. */
    if (!assembly->warrior)
        return;
    g_autoptr(CgSpace) space = cg_space_new(
        job->source, &choices->rules,
        (CgSpaceSpec){choices->variations, choices->derivations, choices->condition}, &job->error);
    job->size = space != NULL;
    job->n_numbers = space ? space->n_free : 0;
    for (guint i = 0; i < job->n_numbers; i++)
        job->size *= cg_space_variable(space, i)->count;
}

static void apply(CgStep *step, CgExperiment *experiment)
{
    CgConstantsStep *self = CG_CONSTANTS_STEP(step);
    for (guint i = 0; i < self->constants->len; i++) {
        const Constant *constant = self->constants->pdata[i];
        if (gtk_check_button_get_active(constant->varied))
            g_ptr_array_add(
                experiment->variations,
                g_strconcat(constant->name, "=", gtk_editable_get_text(constant->values), NULL));
    }
    g_autofree char *condition = g_strstrip(g_strdup(gtk_editable_get_text(self->condition)));
    if (*condition)
        experiment->condition = g_steal_pointer(&condition);
    cg_list_entry_get(self->derivations, experiment->derivations);
}

static void show_examination(gpointer owner, gpointer data);

static void check(CgConstantsStep *self)
{
    if (self->showing || !self->source)
        return;
    Examination *job = g_new(Examination, 1);
    *job = (Examination){g_strdup(self->source), cg_experiment_new(NULL), cg_named_values_new()};
    job->choices->rules = self->rules;
    apply(CG_STEP(self), job->choices);
    cg_in_background_cancellable(self, &self->examining, examine, show_examination, job,
                                 free_examination);
}

static void on_typed(GtkEditable *values, CgConstantsStep *self)
{
    for (guint i = 0; !self->showing && i < self->constants->len; i++) {
        const Constant *constant = self->constants->pdata[i];
        if (constant->values == values)
            gtk_check_button_set_active(constant->varied, TRUE);
    }
    check(self);
}

static Constant *find_or_add(CgConstantsStep *self, const char *name)
{
    for (guint i = 0; i < self->constants->len; i++)
        if (g_str_equal(((Constant *)self->constants->pdata[i])->name, name))
            return self->constants->pdata[i];
    g_autoptr(GtkBuilder) parts =
        cg_row_build(CG_RESOURCE_PATH "/wizard-constant-row.ui", name, NULL);
    Constant *constant = g_new(Constant, 1);
    *constant = (Constant){g_strdup(name), cg_part(parts, "row"), cg_part(parts, "choice"),
                           cg_part(parts, "values")};
    g_autofree char *spoken = g_strdup_printf(_("Values of %s"), name);
    cg_widget_set_spoken_name(GTK_WIDGET(constant->values), spoken);
    adw_preferences_group_add(self->group, constant->row);
    cg_connect(constant->varied, "toggled", check, self);
    g_signal_connect_object(constant->values, "changed", G_CALLBACK(on_typed), self, 0);
    g_ptr_array_add(self->constants, constant);
    return constant;
}

static char *suggest_values(gint64 value, const CgRules *rules)
{
    if (ABS(value) > SMALL_CONSTANT)
        return g_strdup_printf("1..%u", rules->core_size - 1);
    gint64 low = value > 0 ? MAX(1, value - SMALL_REACH) : value - SMALL_REACH;
    return g_strdup_printf("%d..%d", (int)low, (int)value + SMALL_REACH);
}

/* Returns whether that has changed the choices. */
static gboolean list_constants(CgConstantsStep *self, const GArray *tunable)
{
    gboolean changed = FALSE;
    for (guint i = self->constants->len; i-- > 0;) {
        const Constant *constant = self->constants->pdata[i];
        if (cg_named_values_find(tunable, constant->name))
            continue;
        changed |= gtk_check_button_get_active(constant->varied);
        adw_preferences_group_remove(self->group, constant->row);
        g_ptr_array_remove_index(self->constants, i);
    }
    for (guint i = 0; i < tunable->len; i++) {
        const CgNamedValue *found = &g_array_index(tunable, CgNamedValue, i);
        const Constant *constant = find_or_add(self, found->name);
        gint64 value = (gint64)found->value->number;
        g_autofree char *now = g_strdup_printf(_("Now %lld"), (long long)value);
        adw_action_row_set_subtitle(ADW_ACTION_ROW(constant->row), now);
        if (*gtk_editable_get_text(constant->values) ||
            gtk_widget_get_focus_child(GTK_WIDGET(constant->values)))
            continue;
        g_autofree char *values = suggest_values(value, &self->rules);
        gtk_editable_set_text(constant->values, values);
        changed |= gtk_check_button_get_active(constant->varied);
    }
    return changed;
}

static CgValue *describe_size(const Examination *job)
{
    if (job->size == 0)
        return NULL;
    if (job->choices->variations->len == 0)
        return cg_plural("With none chosen, the {n} number that can matter is varied.",
                         "With none chosen, all {n} numbers that can matter are varied.",
                         job->n_numbers);
    if (job->size > G_MAXUINT32)
        return cg_phrase("That makes billions of variants, so only some are tried.");
    return job->choices->condition
               ? cg_plural("That makes {n} variant, before the condition.",
                           "That makes {n} variants, before the condition.", (guint64)job->size)
               : cg_plural("That makes {n} variant.", "That makes {n} variants.",
                           (guint64)job->size);
}

static void show_examination(gpointer owner, gpointer data)
{
    CgConstantsStep *self = owner;
    const Examination *job = data;
    self->showing = TRUE;
    gboolean changed = list_constants(self, job->tunable);
    self->showing = FALSE;
    if (changed) {
        check(self);
        return;
    }
    g_autoptr(CgValue) size = describe_size(job);
    cg_paragraph_set_value(self->size, size);
    g_autofree char *fault = job->error ? cg_text_printable(job->error->message) : NULL;
    cg_step_set_problem(CG_STEP(self), fault);
}

static void enter(CgStep *step, const CgExperiment *so_far)
{
    CgConstantsStep *self = CG_CONSTANTS_STEP(step);
    const CgSource *warrior = g_ptr_array_index(so_far->warriors.items, 0);
    g_free(self->source);
    self->source = g_strdup(warrior->text ? warrior->text : "");
    self->rules = so_far->rules;
    check(self);
}

static void free_constant(gpointer constant)
{
    g_free(((Constant *)constant)->name);
    g_free(constant);
}

static void finalize(GObject *object)
{
    g_free(CG_CONSTANTS_STEP(object)->source);
    g_ptr_array_unref(CG_CONSTANTS_STEP(object)->constants);
    G_OBJECT_CLASS(cg_constants_step_parent_class)->finalize(object);
}

static void start(CgStep *step, CgWorkspace *workspace, const CgExperiment *preset)
{
    CgConstantsStep *self = CG_CONSTANTS_STEP(step);
    for (guint i = 0; preset && i < preset->variations->len; i++) {
        g_auto(GStrv) parts = g_strsplit(preset->variations->pdata[i], "=", 2);
        if (!parts[0])
            continue;
        const Constant *constant = find_or_add(self, g_strstrip(parts[0]));
        gtk_editable_set_text(constant->values, parts[1] ? parts[1] : "");
        gtk_check_button_set_active(constant->varied, TRUE);
    }
    if (preset && preset->condition)
        gtk_editable_set_text(self->condition, preset->condition);
    if (preset)
        cg_list_entry_set(self->derivations, preset->derivations);
}

static void cg_constants_step_class_init(CgConstantsStepClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    CG_STEP_CLASS(class)->start = start;
    CG_STEP_CLASS(class)->enter = enter;
    CG_STEP_CLASS(class)->apply = apply;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CG_RESOURCE_PATH "/wizard-constants.ui");
    gtk_widget_class_bind_template_child(widget_class, CgConstantsStep, group);
    gtk_widget_class_bind_template_child(widget_class, CgConstantsStep, condition);
    gtk_widget_class_bind_template_child(widget_class, CgConstantsStep, derivations);
    gtk_widget_class_bind_template_child(widget_class, CgConstantsStep, size);
    gtk_widget_class_bind_template_callback(widget_class, check);
}

static void cg_constants_step_init(CgConstantsStep *self)
{
    self->constants = g_ptr_array_new_with_free_func(free_constant);
    gtk_widget_init_template(GTK_WIDGET(self));
}
