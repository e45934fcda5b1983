#include "sim/handlers/family.h"

#define FAMILIES(FAMILY)                                                                           \
    FAMILY(SEQ, B, USED, USED)                                                                     \
    FAMILY(SEQ, F, USED, USED)                                                                     \
    FAMILY(SEQ, I, USED, USED)                                                                     \
    FAMILY(SNE, B, USED, USED)                                                                     \
    FAMILY(SNE, F, USED, USED)                                                                     \
    FAMILY(SNE, I, USED, USED)                                                                     \
    FAMILY(SLT, A, USED, USED)                                                                     \
    FAMILY(SLT, B, USED, USED)                                                                     \
    FAMILY(SLT, AB, USED, USED)                                                                    \
    FAMILY(SLT, BA, USED, USED)

CG_DEFINE_FAMILIES(cg_skip_families, FAMILIES);
