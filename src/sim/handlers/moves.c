#include "sim/handlers/family.h"

#define FAMILIES(FAMILY)                                                                           \
    FAMILY(MOV, A, USED, USED)                                                                     \
    FAMILY(MOV, B, USED, USED)                                                                     \
    FAMILY(MOV, AB, USED, USED)                                                                    \
    FAMILY(MOV, BA, USED, USED)                                                                    \
    FAMILY(MOV, F, USED, USED)                                                                     \
    FAMILY(MOV, X, USED, USED)                                                                     \
    FAMILY(MOV, I, USED, USED)                                                                     \
    FAMILY(DAT, F, UNUSED, UNUSED)                                                                 \
    FAMILY(NOP, F, UNUSED, UNUSED)

CG_DEFINE_FAMILIES(cg_move_families, FAMILIES);
