/* Chooses each kind's handlers, and enters them. */
#include "sim/handlers/family.h"

/* For the kinds that have no family: they read their meaning as they run. */
#define GENERAL_HANDLER(name, side, limited)                                                       \
    static void name##_##side(CgMachine *machine, gsize size, gsize pc0, gsize pc1)                \
    {                                                                                              \
        CgKind kind = machine->kinds[machine->core[pc##side].kind];                                \
        take_turn(machine, size, pc0, pc1, side, kind, limited);                                   \
    }
GENERAL_HANDLER(general, 0, FALSE)
GENERAL_HANDLER(general, 1, FALSE)
GENERAL_HANDLER(limited, 0, TRUE)
GENERAL_HANDLER(limited, 1, TRUE)

static void wrap_0(CgMachine *machine, gsize size, gsize pc0, gsize pc1)
{
    machine->handlers[0][machine->core[pc0 - size].kind](machine, size, pc0 - size, pc1);
}

static void wrap_1(CgMachine *machine, gsize size, gsize pc0, gsize pc1)
{
    machine->handlers[1][machine->core[pc1 - size].kind](machine, size, pc0, pc1 - size);
}

static guint8 side_effect_of(guint8 mode)
{
    gboolean none =
        mode == CG_MODE_DIRECT || mode == CG_MODE_A_INDIRECT || mode == CG_MODE_B_INDIRECT;
    return none ? CG_MODE_IMMEDIATE : mode;
}

/* One kind for all that behave alike. Sharing its handlers also helps the branch predictor. */
static CgKind simplify(CgKind kind)
{
    static const guint8 tested_fields[CG_N_MODIFIERS] = {
        [CG_MOD_A] = CG_MOD_A,  [CG_MOD_BA] = CG_MOD_A, [CG_MOD_B] = CG_MOD_B,
        [CG_MOD_AB] = CG_MOD_B, [CG_MOD_F] = CG_MOD_F,  [CG_MOD_X] = CG_MOD_F,
        [CG_MOD_I] = CG_MOD_F,
    };
    switch (kind.opcode) {
    case CG_OP_DAT:
    case CG_OP_NOP:
        return (CgKind){kind.opcode, CG_MOD_F, side_effect_of(kind.a_mode),
                        side_effect_of(kind.b_mode)};
    case CG_OP_JMP:
    case CG_OP_SPL:
        return (CgKind){kind.opcode, CG_MOD_F, kind.a_mode, side_effect_of(kind.b_mode)};
    case CG_OP_JMZ:
    case CG_OP_JMN:
    case CG_OP_DJN:
        kind.modifier = tested_fields[kind.modifier];
        return kind;
    case CG_OP_CMP:
        kind.opcode = CG_OP_SEQ;
        return kind;
    case CG_OP_MOV:
    case CG_OP_SEQ:
    case CG_OP_SNE:
        return kind;
    default:
        kind.modifier = kind.modifier == CG_MOD_I ? CG_MOD_F : kind.modifier;
        return kind;
    }
}

static const CgHandler *find_handlers(const CgRules *rules, CgKind kind)
{
    static const struct {
        CgHandler general[2];
        const CgFamily *lists[5];
    } sets[] = {
        {{general_0, general_1},
         {cg_move_families, cg_jump_families, cg_sum_families, cg_skip_families}},
        {{limited_0, limited_1}, {cg_limited_families}},
    };
    guint set = cg_rules_have_limits(rules);
    for (const CgFamily *const *list = sets[set].lists; *list && kind.b_mode < CG_N_MODES; list++)
        for (const CgFamily *family = *list; family->opcode != CG_N_OPCODES; family++)
            if (family->opcode == kind.opcode && family->modifier == kind.modifier)
                return family->handlers[kind.a_mode][kind.b_mode];
    return sets[set].general;
}

void cg_machine_define_kind(CgMachine *machine, guint number, CgKind kind)
{
    const CgInstruction sample = {kind.opcode, kind.modifier, kind.a_mode, kind.b_mode};
    machine->kinds[number] = simplify(kind);
    if (machine->rules.pmars != CG_PMARS_0_9_2 && cg_instruction_depends_on_pmars(&sample))
        machine->kinds[number].b_mode = CG_MODE_ITSELF;
    const CgHandler *handlers = find_handlers(&machine->rules, machine->kinds[number]);
    machine->handlers[0][number] = handlers[0];
    machine->handlers[1][number] = handlers[1];
}

static void tabulate_folds(CgMachine *machine, const CgRules *rules)
{
    for (guint32 offset = 0; offset < 2 * rules->core_size; offset++) {
        guint32 within = offset % rules->core_size;
        machine->read_folds[offset] = cg_limit_fold(rules, rules->read_limit, within);
        machine->write_folds[offset] = cg_limit_fold(rules, rules->write_limit, within);
    }
}

void cg_machine_prepare_core(CgMachine *machine, const CgRules *rules)
{
    gsize core_size = machine->core_size = rules->core_size;
    if (cg_rules_have_limits(rules) && !cg_rules_equal(rules, &machine->rules))
        tabulate_folds(machine, rules);
    machine->rules = *rules;
    cg_machine_define_kind(machine, CG_KIND_EMPTY, cg_kind_of(&CG_EMPTY_CELL));
    machine->handlers[0][CG_KIND_WRAP] = wrap_0;
    machine->handlers[1][CG_KIND_WRAP] = wrap_1;
    for (gsize i = 0; i < CG_MACHINE_GUARD_CELLS; i++)
        machine->core[core_size + i].kind = CG_KIND_WRAP;
}

/* Swaps the pinned registers with the machine's copies. On entry that also saves what the caller
 * keeps in those registers, and on exit restores it. */
CG_INLINE void exchange_registers(CgMachine *machine)
{
#if CG_PINNED
#define EXCHANGE(name)                                                                             \
    G_STMT_START                                                                                   \
    {                                                                                              \
        __auto_type saved = CG_HOT(machine, name);                                                 \
        CG_HOT(machine, name) = machine->name;                                                     \
        machine->name = saved;                                                                     \
    }                                                                                              \
    G_STMT_END
    EXCHANGE(head);
    EXCHANGE(processes0);
    EXCHANGE(processes1);
    EXCHANGE(next0);
    EXCHANGE(next1);
#endif
}

void cg_machine_run(CgMachine *machine, gsize cycles)
{
    machine->last_head = machine->head + cycles;
    exchange_registers(machine);
    gsize pc0 = *queue_of(machine, 0);
    gsize pc1 = *queue_of(machine, 1);
    look_up_next(machine, 0, pc0);
    look_up_next(machine, 1, pc1);
    CG_HOT(machine, next0)(machine, machine->core_size, pc0, pc1);
    exchange_registers(machine);
}
