/* Says which breakpoints an instruction could meet at all, so that running asks only those. A
 * breakpoint is left out where it is not set, and while its condition sleeps: that is, until
 * something changes from which the condition's value came. */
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

void cg_sieve_put_to_sleep(CgSieve *sieve, guint index, const CgFormulaInputs *inputs);
void cg_sieve_wake_all(CgSieve *sieve);
