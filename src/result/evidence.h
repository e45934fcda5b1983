/* What lies behind a comparison: the sources, and the outcome of each case that it counted. */
#pragma once

#include "redcode/outcomes.h"

/* The id of the chart that sums up the tables, for where they cannot be shown case by case. */
#define CG_EVIDENCE_MAP_ID "map"

typedef struct {
    char *name;
    char *file;
    char *source;
} CgNamedSource;

typedef struct {
    CgRules rules;
    GArray *versions;  /* CgNamedSource, oldest first */
    GArray *opponents; /* CgNamedSource; of a large field, those with the most changes */
    GPtrArray *tables; /* CgOutcomes, by version and then by opponent; none for whole matches */
} CgEvidence;

CgEvidence *cg_evidence_new(const CgRules *rules);
void cg_evidence_free(CgEvidence *evidence);

/* Copies the strings into @named_sources, which is one of the two arrays. */
void cg_evidence_add(GArray *named_sources, const char *name, const char *file, const char *source);

/* From the version's side, or NULL if there are no tables. */
const CgOutcomes *cg_evidence_table(const CgEvidence *evidence, guint version, guint opponent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgEvidence, cg_evidence_free)
