#include "sim/handlers/family.h"

#define FAMILIES(FAMILY)                                                                           \
    FAMILY(JMP, F, USED, UNUSED)                                                                   \
    FAMILY(SPL, F, USED, UNUSED)                                                                   \
    FAMILY(JMZ, A, USED, USED)                                                                     \
    FAMILY(JMZ, B, USED, USED)                                                                     \
    FAMILY(JMZ, F, USED, USED)                                                                     \
    FAMILY(JMN, A, USED, USED)                                                                     \
    FAMILY(JMN, B, USED, USED)                                                                     \
    FAMILY(JMN, F, USED, USED)                                                                     \
    FAMILY(DJN, A, USED, USED)                                                                     \
    FAMILY(DJN, B, USED, USED)                                                                     \
    FAMILY(DJN, F, USED, USED)

CG_DEFINE_FAMILIES(cg_jump_families, FAMILIES);
