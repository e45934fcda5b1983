/* Where handlers keep the state that does not fit in their arguments. gcc on x86-64 can reserve
 * registers for it in a whole file; elsewhere it stays in the machine. */
#pragma once

#include "sim/machine.h"

#if CG_SPECIALISE && defined(__x86_64__) && !defined(__clang__)
#define CG_PINNED 1
#define CG_HOT(machine, name) cg_pinned_##name
__extension__ register guint16 *cg_pinned_head __asm__("rbx");
__extension__ register gsize cg_pinned_processes0 __asm__("r12");
__extension__ register gsize cg_pinned_processes1 __asm__("r13");
__extension__ register CgHandler cg_pinned_next0 __asm__("r14");
__extension__ register CgHandler cg_pinned_next1 __asm__("r15");
#else
#define CG_PINNED 0
#define CG_HOT(machine, name) ((machine)->name)
#endif

#define CG_INLINE static inline __attribute__((always_inline))

CG_INLINE guint16 *queue_of(CgMachine *machine, guint side)
{
    return CG_HOT(machine, head) + side * CG_MACHINE_QUEUE_SIZE;
}

CG_INLINE gsize processes_of(CgMachine *machine, guint side)
{
    return side ? CG_HOT(machine, processes1) : CG_HOT(machine, processes0);
}

CG_INLINE void set_processes(CgMachine *machine, guint side, gsize count)
{
    if (side)
        CG_HOT(machine, processes1) = count;
    else
        CG_HOT(machine, processes0) = count;
}

CG_INLINE void look_up_next(CgMachine *machine, guint side, gsize pc)
{
    CgHandler handler = machine->handlers[side][machine->core[pc].kind];
    if (side)
        CG_HOT(machine, next1) = handler;
    else
        CG_HOT(machine, next0) = handler;
}
