#include "replay/edit.h"

/* With the same opcode, the cell still counts as its line of source. */
static void set_cell(CgInstant *instant, guint32 address, const CgInstruction *instruction)
{
    CgTrace *trace = &instant->traces[address];
    if (cg_stepper_core(instant->stepper)[address].opcode != instruction->opcode)
        trace->author = CG_NOBODY;
    trace->written = trace->placed = (CgWrite){instant->step, instant->cycle, 0, CG_BY_HAND};
    cg_stepper_set_cell(instant->stepper, address, instruction);
}

/* Every process leaves the front of the queue, and those that stay join its back. */
static void edit_queue(const CgEdit *edit, CgInstant *instant)
{
    CgLife *life = &instant->lives[edit->warrior];
    guint32 count = cg_stepper_process_count(instant->stepper, edit->warrior), kept = 0;
    g_autofree guint32 *addresses = g_new(guint32, count + 1);
    for (guint32 i = 0; i < count; i++) {
        CgProcess process = cg_life_pop_process(life);
        gboolean moves = edit->kind == CG_EDIT_MOVE_PROCESS && i == edit->at;
        if (edit->kind == (i == edit->at ? CG_EDIT_REMOVE_PROCESS : CG_EDIT_KEEP_PROCESS))
            continue;
        process.from = moves ? CG_FROM_HAND : process.from;
        cg_life_push_process(life, process);
        addresses[kept++] =
            moves ? edit->value : cg_stepper_process_at(instant->stepper, edit->warrior, i);
    }
    if (edit->kind == CG_EDIT_ADD_PROCESS) {
        cg_life_push_process(life, (CgProcess){++life->births, CG_FROM_HAND});
        addresses[kept++] = edit->value;
    }
    cg_stepper_set_queue(instant->stepper, edit->warrior, addresses, kept);
    life->head = addresses[0];
}

void cg_edit_apply(const CgEdit *edit, CgInstant *instant)
{
    if (edit->kind == CG_EDIT_CELLS)
        for (guint32 i = 0; i < edit->value; i++)
            set_cell(instant, (edit->at + i) % instant->core_size, &edit->instruction);
    else if (edit->kind == CG_EDIT_PSPACE)
        cg_stepper_set_pspace(instant->stepper, edit->warrior, edit->at, edit->value);
    else
        edit_queue(edit, instant);
    instant->n_edits++;
}
