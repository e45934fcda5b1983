/* Says which breakpoints an instruction could meet at all, so that running asks only those. A
 * breakpoint is left out where it is not set, and while its condition sleeps: that is, until
 * something changes from which the condition's value came. A condition that reads nothing but the
 * cell at `here` or at `pc` sleeps at each cell where it was false, until that cell is written. */
#pragma once

#include "replay/breakpoint.h"

/* A bit for each breakpoint. The last stands for all that have none of their own. */
typedef guint32 CgBreakMask;
#define CG_SHARED_BREAK_BIT 31

typedef struct CgSieve CgSieve;

/* For rounds with the warriors and the core size of @instant. It keeps neither argument. */
CgSieve *cg_sieve_new(const GArray *breakpoints, const CgInstant *instant);
void cg_sieve_free(CgSieve *sieve);

/* While any condition sleeps, it must see every instant in turn. */
CgBreakMask cg_sieve_pass(CgSieve *sieve, const CgInstant *instant);

/* Tells it what a breakpoint answered, and from which inputs. */
void cg_sieve_note(CgSieve *sieve, guint index, gboolean met, const CgFormulaInputs *inputs);
void cg_sieve_wake_all(CgSieve *sieve);
