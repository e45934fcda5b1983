#include "support/measuring.h"

#include "asm/assembler.h"
#include "sim/stepper.h"
#include "support/support.h"

static void add_sources(CgSourceList *sources, char letter, const char *const *texts)
{
    for (guint i = 0; texts && texts[i]; i++) {
        g_autofree char *file = g_strdup_printf("%c%u.red", letter, i);
        cg_source_list_add_text(sources, file, texts[i]);
    }
}

CgExperiment *cg_test_experiment(const char *kind, const char *const *warriors,
                                 const char *const *opponents)
{
    CgExperiment *experiment = cg_experiment_new(kind);
    experiment->rules = *cg_test_rules("tiny");
    experiment->rules.max_cycles = 1000;
    experiment->seed = 1;
    add_sources(&experiment->warriors, 'w', warriors);
    add_sources(&experiment->opponents, 'o', opponents);
    return experiment;
}

static CgMeasurement *run_to_end(const CgExperiment *experiment, const CgResources *resources)
{
    CgMeasurement *measurement =
        cg_measurement_start(experiment, resources ? resources : &(CgResources){0});
    while (!cg_measurement_wait(measurement, G_TIME_SPAN_SECOND))
        continue;
    return measurement;
}

CgResult *cg_test_measure(const CgExperiment *experiment, const CgResources *resources)
{
    g_autoptr(CgMeasurement) measurement = run_to_end(experiment, resources);
    g_assert_no_error(cg_measurement_error(measurement));
    CgResult *result = cg_measurement_dup_result(measurement);
    g_assert_cmpint(result->state, ==, CG_RESULT_FINISHED);
    return result;
}

static void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” does not contain “%s”", text, part);
}

void cg_test_refused(const CgExperiment *experiment, const char *reason)
{
    g_autoptr(CgMeasurement) measurement = run_to_end(experiment, NULL);
    const GError *error = cg_measurement_error(measurement);
    assert_contains(error ? error->message : "no error", reason);
}

double cg_test_figure(const CgResult *result, const char *key)
{
    const CgValue *value = cg_named_values_find(result->figures, key);
    if (!value)
        g_error("no figure %s", key);
    return value->number;
}

static const CgValue *cell(const CgResult *result, const char *id, guint row, const char *column)
{
    const CgTable *table = cg_result_find_table(result, id);
    const CgValue *value =
        table && row < cg_table_row_count(table) ? cg_table_lookup(table, row, column) : NULL;
    if (!value)
        g_error("no cell %s[%u].%s", id, row, column);
    return value;
}

double cg_test_number(const CgResult *result, const char *table, guint row, const char *column)
{
    return cell(result, table, row, column)->number;
}

const char *cg_test_text(const CgResult *result, const char *table, guint row, const char *column)
{
    return cell(result, table, row, column)->text;
}

void cg_test_says(const CgValue *value, const char *part)
{
    g_autofree char *text = cg_value_render_neutral(value);
    assert_contains(text, part);
}

double cg_test_true_score(const CgRules *rules, const char *warrior, const char *opponent)
{
    g_autoptr(CgAssembly) first = cg_assemble(warrior, rules);
    g_autoptr(CgAssembly) second = cg_assemble(opponent, rules);
    g_autoptr(CgStepper) stepper =
        cg_stepper_new(rules, (CgWarrior *[]){first->warrior, second->warrior}, 2);
    double points = 0;
    double rounds = 0;
    for (guint32 at = rules->min_distance; at <= rules->core_size - rules->min_distance; at++) {
        for (guint starter = 0; starter < 2; starter++) {
            cg_stepper_start_round(stepper, (guint32[]){0, at}, starter);
            cg_stepper_run(stepper, G_MAXUINT64);
            if (cg_stepper_process_count(stepper, 0) > 0)
                points += cg_stepper_survivors(stepper) == 1 ? 3 : 1;
            rounds++;
        }
    }
    return 100 * points / rounds;
}
