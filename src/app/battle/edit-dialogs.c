#include "app/battle/debug-dialogs.h"

#include "app/battle/form.h"
#include "asm/assembler.h"

#include <glib/gi18n.h>

/* Takes @effect. */
static gboolean offer_edit(CgForm *form, CgDebugger *debugger, const CgEdit *edit, CgValue *effect,
                           gboolean accepted)
{
    cg_form_remark(form,
                   cg_phrase("{effect} Restarting the round takes this back.", "effect", effect));
    if (accepted) {
        cg_replay_edit(debugger->replay, edit);
        cg_playback_pause(debugger->playback);
    }
    return TRUE;
}

static gboolean read_cell(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    CgEdit edit = {CG_EDIT_CELLS, 0, GPOINTER_TO_UINT(cg_form_get_subject(form))};
    const char *text = cg_form_get_text(form, 0);
    CgRules rules = *cg_replay_rules(debugger->replay);
    rules.dialect = CG_DIALECT_94; /* in which the core is shown, whatever the hill */
    g_autoptr(CgAssembly) assembly = cg_assemble(text, &rules);
    const CgDiagnostic *fault = cg_assembly_first_error(assembly);
    if (fault || assembly->warrior->length != 1)
        return cg_form_refuse(form, 0,
                              fault && *text
                                  ? cg_text(fault->message)
                                  : cg_phrase("Enter one instruction, such as MOV.I $0, $1."));
    if (!cg_form_read_number(form, 1, 1, rules.core_size, &edit.value))
        return FALSE;
    edit.instruction = assembly->warrior->code[0];
    g_autofree char *read = cg_instruction_to_string(&edit.instruction, rules.core_size);
    if (accepted)
        cg_core_view_select(debugger->core, (int)edit.at);
    return offer_edit(form, debugger, &edit,
                      cg_plural("Cell {cells} becomes {instruction}.",
                                "Cells {cells} become {instruction}.", edit.value, "cells",
                                cg_range_value(edit.at, edit.value - 1, rules.core_size),
                                "instruction", cg_text(read)),
                      accepted);
}

void cg_debugger_edit_cell(CgDebugger *debugger)
{
    const CgInstant *now = cg_replay_instant(debugger->replay);
    guint32 cell = cg_debugger_cell(debugger);
    g_autofree char *text = cg_instruction_to_string(&now->core[cell], now->core_size);
    CgForm *form = cg_form_new(debugger, _("Edit Cell"), _("_Set"), read_cell);
    cg_form_add_entry(form, _("Instruction"), text);
    cg_form_add_number(form, _("Cells to fill"), 1);
    cg_form_present(form, 0, GUINT_TO_POINTER(cell), NULL);
}

static gboolean read_pspace(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    const CgRules *rules = cg_replay_rules(debugger->replay);
    CgEdit edit = {CG_EDIT_PSPACE, debugger->inspected};
    if (!cg_form_read_number(form, 0, 0, rules->pspace_size - 1, &edit.at) ||
        !cg_form_read_address(form, 1, &edit.value))
        return FALSE;
    guint32 old = cg_stepper_pspace_at(cg_replay_stepper(debugger->replay), edit.warrior, edit.at);
    return offer_edit(form, debugger, &edit,
                      cg_phrase("P-space cell {cell} of {name} goes from {old} to {new}.", "cell",
                                cg_address_value(edit.at), "name",
                                cg_text(debugger->names[edit.warrior]), "old",
                                cg_address_value(cg_field_signed(old, rules->core_size)), "new",
                                cg_address_value(cg_field_signed(edit.value, rules->core_size))),
                      accepted);
}

void cg_debugger_edit_pspace(CgDebugger *debugger)
{
    CgForm *form = cg_form_new(debugger, _("Edit P-Space"), _("_Set"), read_pspace);
    cg_form_add_number(form, _("Cell"), 0);
    cg_form_add_number(form, _("Value"), 0);
    cg_form_present(form, 0, NULL, NULL);
}

enum {
    QUEUE_CHANGE,
    QUEUE_PROCESS,
    QUEUE_ADDRESS
};

static CgValue *describe_queue_edit(const CgEdit *edit, guint32 id)
{
    switch (edit->kind) {
    case CG_EDIT_MOVE_PROCESS:
        return cg_phrase("Process {id} goes on at cell {cell}.", "id", cg_integer(id), "cell",
                         cg_address_value(edit->value));
    case CG_EDIT_ADD_PROCESS:
        return cg_phrase("A new process at cell {cell} joins the end of the queue.", "cell",
                         cg_address_value(edit->value));
    case CG_EDIT_REMOVE_PROCESS:
        return cg_phrase("Process {id} is removed.", "id", cg_integer(id));
    default:
        return cg_phrase("All processes but process {id} are removed.", "id", cg_integer(id));
    }
}

static gboolean read_queue(CgForm *form, CgDebugger *debugger, gboolean accepted)
{
    const CgInstant *now = cg_replay_instant(debugger->replay);
    CgEdit edit = {CG_EDIT_MOVE_PROCESS + cg_form_get_choice(form, QUEUE_CHANGE),
                   debugger->inspected};
    guint32 count = cg_stepper_process_count(now->stepper, edit.warrior), id = 0;
    gboolean has_process =
        cg_form_enable_field(form, QUEUE_PROCESS, edit.kind != CG_EDIT_ADD_PROCESS);
    gboolean has_address =
        cg_form_enable_field(form, QUEUE_ADDRESS, edit.kind <= CG_EDIT_ADD_PROCESS);
    if (edit.kind == CG_EDIT_ADD_PROCESS &&
        count == cg_replay_rules(debugger->replay)->max_processes)
        return cg_form_refuse(form, QUEUE_CHANGE, cg_phrase("The queue is full."));
    if (edit.kind == CG_EDIT_REMOVE_PROCESS && count == 1)
        return cg_form_refuse(
            form, QUEUE_CHANGE,
            cg_phrase("The last process cannot be removed. Move it to a DAT instead."));
    if ((has_process &&
         !cg_form_read_number(form, QUEUE_PROCESS, 1, now->lives[edit.warrior].births, &id)) ||
        (has_address && !cg_form_read_address(form, QUEUE_ADDRESS, &edit.value)))
        return FALSE;
    int place = has_process ? cg_instant_find_process(now, edit.warrior, id) : 0;
    if (place < 0)
        return cg_form_refuse(form, QUEUE_PROCESS,
                              cg_phrase("Process {id} is not alive now.", "id", cg_integer(id)));
    edit.at = place;
    return offer_edit(form, debugger, &edit, describe_queue_edit(&edit, id), accepted);
}

void cg_debugger_edit_queue(CgDebugger *debugger)
{
    const char *const changes[] = {_("Move a process"), _("Add a process"), _("Remove a process"),
                                   _("Keep only one process"), NULL};
    const CgInstant *now = cg_replay_instant(debugger->replay);
    int place = MAX(cg_debugger_find_followed(debugger), 0);
    CgForm *form = cg_form_new(debugger, _("Edit the Queue"), _("_Set"), read_queue);
    cg_form_add_choice(form, C_("queue", "Change"), changes, 0);
    cg_form_add_number(form, _("Process"), cg_instant_process(now, debugger->inspected, place).id);
    cg_form_add_number(form, _("Address"), cg_debugger_cell(debugger));
    cg_form_present(form, QUEUE_ADDRESS, NULL, NULL);
}
