/* A claim is the hill that one source says it is written for: by the tag on its ";redcode" line,
 * and by its assertions, which win. */
#pragma once

#include "asm/assembler.h"

#define CG_MAX_TAG 32

typedef enum {
    CG_CLAIM_NONE, /* so the hill is the default */
    CG_CLAIM_TAG,
    CG_CLAIM_ASSERTION,
} CgClaimKind;

typedef struct {
    const CgHill *hill;
    CgClaimKind kind;
    const CgHill *tagged;     /* NULL unless the tag names a hill */
    char tag[CG_MAX_TAG + 1]; /* what follows ";redcode-", as far as it fits */
    guint tag_line;
} CgClaim;

/* Safe on any thread. */
CgClaim cg_source_claim(const char *source, CgPmars pmars);

/* @source with the tag of @hill. An assertion that only lists the rules of another hill gives way
 * to one for this. The caller frees it. */
char *cg_source_with_hill(const char *source, const CgHill *hill, CgPmars pmars);

/* Whether a tag that names no hill is all that it has to say. */
gboolean cg_claim_has_unknown_tag(const CgClaim *claim);

/* The hill whose tag differs from this one by a slip of the hand, or NULL. */
const CgHill *cg_claim_likely_hill(const CgClaim *claim);

/* Adds a warning to @assembly if the claim does not follow its tag. */
void cg_claim_warn(const CgClaim *claim, CgAssembly *assembly);

/* Adds a warning if @assembly gave a warrior that has no assertion, and offers one for @rules. */
void cg_warn_of_no_assertion(CgAssembly *assembly, const CgRules *rules);
