/* Few hills have limits, so only the commonest instructions get handlers of their own there. */
#define CG_LIMITED TRUE
#include "sim/handlers/family.h"

#define FAMILIES(FAMILY)                                                                           \
    FAMILY(MOV, I, USED, USED)                                                                     \
    FAMILY(DAT, F, UNUSED, UNUSED)                                                                 \
    FAMILY(JMP, F, USED, UNUSED)                                                                   \
    FAMILY(SPL, F, USED, UNUSED)                                                                   \
    FAMILY(JMZ, F, USED, USED)                                                                     \
    FAMILY(DJN, B, USED, USED)                                                                     \
    FAMILY(DJN, F, USED, USED)                                                                     \
    FAMILY(ADD, F, USED, USED)                                                                     \
    FAMILY(ADD, AB, USED, USED)

CG_DEFINE_FAMILIES(cg_limited_families, FAMILIES);
