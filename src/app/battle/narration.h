/* The debugger's sentences. @names has one for each warrior, and the caller owns each result. */
#pragma once

#include "app/battle/matchup.h"
#include "replay/replay.h"
#include "result/value.h"

typedef const char *const *CgNames;

/* An address or a field as the listing writes it: without grouping. */
CgValue *cg_address_value(gint64 address);

/* The same for a cell and so many after it, such as "7990–12". */
CgValue *cg_range_value(guint32 first, guint32 beyond, guint32 core_size);

/* A title, such as "Cell 12 is written". */
CgValue *cg_narrate_breakpoint(const CgBreakpoint *breakpoint, const CgMatchup *matchup);

/* Why the replay has stopped. It must be at a breakpoint. */
CgValue *cg_narrate_hit(const CgReplay *replay, const CgMatchup *matchup);

/* Where a cell's instruction comes from, and who last wrote it and when. */
CgValue *cg_narrate_cell(const CgInstant *instant, guint32 address, CgNames names);

/* These two need a warrior whose death is recorded. */
CgValue *cg_narrate_death(const CgReplay *replay, guint warrior, CgNames names);
CgValue *cg_narrate_cause(const CgReplay *replay, guint warrior, CgNames names);

/* When a warrior alone first hits itself and when it dies, as far as the round is recorded. */
CgValue *cg_narrate_solitude(const CgReplay *replay, CgNames names);

/* What is wrong with @formula; NULL if nothing is. */
CgValue *cg_narrate_fault(const CgFormula *formula, const CgMatchup *matchup);
