#include "replay/divergence.h"

#include "sim/stepper.h"

#define STEPS_BETWEEN_STOP_CHECKS 65536

static void note_write(const CgEvent *event, gpointer written)
{
    if (event->kind == CG_EVENT_WRITE || event->kind == CG_EVENT_COPY)
        g_array_append_val(written, event->address);
}

static CgStepper *load(const CgRules *rules, CgWarrior *version, CgWarrior *opponent, CgCase round,
                       GArray *written)
{
    CgStepper *stepper = cg_stepper_new(rules, (CgWarrior *[]){version, opponent}, 2);
    cg_stepper_start_round(stepper, (const guint32[]){0, cg_case_position(rules, round)},
                           cg_case_starter(round));
    cg_stepper_set_observer(stepper, note_write, written);
    return stepper;
}

static gboolean differ_at(const CgStepper *a, const CgStepper *b, guint32 address)
{
    return !cg_instruction_equal(&cg_stepper_core(a)[address], &cg_stepper_core(b)[address]);
}

CgDivergence cg_divergence_find(const CgRules *rules, CgWarrior *const versions[2],
                                CgWarrior *opponent, CgCase round, GCancellable *cancellable)
{
    g_autoptr(GArray) written = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(CgStepper) a = load(rules, versions[0], opponent, round, written);
    g_autoptr(CgStepper) b = load(rules, versions[1], opponent, round, written);
    g_autofree guint8 *edited = g_new(guint8, rules->core_size);
    for (guint32 i = 0; i < rules->core_size; i++)
        edited[i] = differ_at(a, b, i);

    while (!cg_stepper_is_over(a)) {
        if (cg_stepper_steps(a) % STEPS_BETWEEN_STOP_CHECKS == 0 &&
            g_cancellable_is_cancelled(cancellable))
            break;
        guint32 cycle = cg_stepper_cycle(a) + 1;
        g_array_set_size(written, 0);
        cg_stepper_run(a, 1);
        cg_stepper_run(b, 1);
        for (guint i = 0; i < written->len; i++) {
            guint32 address = g_array_index(written, guint32, i);
            if (!edited[address] && differ_at(a, b, address))
                return (CgDivergence){cycle, (int)address};
        }
        if (cg_stepper_survivors(a) != cg_stepper_survivors(b))
            return (CgDivergence){cycle, -1};
    }
    return (CgDivergence){0, -1};
}
