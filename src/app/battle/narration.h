/* The debugger's sentences. @names has one for each warrior, and the caller owns each result. */
#pragma once

#include "replay/replay.h"
#include "result/value.h"

typedef const char *const *CgNames;

/* An address as the disassembly writes it: without grouping. */
CgValue *cg_address_value(guint32 address);

/* A title, such as "Cell 12 is written". */
CgValue *cg_narrate_breakpoint(const CgBreakpoint *breakpoint, CgNames names);

/* Why the replay has stopped. It must be at a breakpoint. */
CgValue *cg_narrate_hit(const CgReplay *replay, CgNames names);

/* Where a cell's instruction comes from, and who last wrote it and when. */
CgValue *cg_narrate_cell(const CgInstant *instant, guint32 address, CgNames names);

/* These two need a warrior whose death is recorded. */
CgValue *cg_narrate_death(const CgReplay *replay, guint warrior, CgNames names);
CgValue *cg_narrate_cause(const CgReplay *replay, guint warrior, CgNames names);

/* When a warrior alone first hits itself and when it dies, as far as the round is recorded. */
CgValue *cg_narrate_solitude(const CgReplay *replay, CgNames names);
