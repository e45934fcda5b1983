#include "sim/handlers/family.h"

#define FAMILIES(FAMILY)                                                                           \
    FAMILY(ADD, A, USED, USED)                                                                     \
    FAMILY(ADD, B, USED, USED)                                                                     \
    FAMILY(ADD, AB, USED, USED)                                                                    \
    FAMILY(ADD, BA, USED, USED)                                                                    \
    FAMILY(ADD, F, USED, USED)                                                                     \
    FAMILY(ADD, X, USED, USED)                                                                     \
    FAMILY(SUB, A, USED, USED)                                                                     \
    FAMILY(SUB, B, USED, USED)                                                                     \
    FAMILY(SUB, AB, USED, USED)                                                                    \
    FAMILY(SUB, BA, USED, USED)                                                                    \
    FAMILY(SUB, F, USED, USED)                                                                     \
    FAMILY(SUB, X, USED, USED)

CG_DEFINE_FAMILIES(cg_sum_families, FAMILIES);
