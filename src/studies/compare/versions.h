/* Versions of a warrior, oldest first, as they are compared on common cases. */
#pragma once

#include "studies/step.h"

typedef struct {
    CgStudyContext *context;
    CgCandidates *candidates;

    /* CgRunningInterval: each version against the one before, then, if there are more than two, the
     * last against the first. */
    GPtrArray *steps;
    CgRunningInterval *preflight; /* the last against the first, over a few hundred rounds */
} CgVersions;

CgVersions *cg_versions_new(CgStudyContext *context);
void cg_versions_free(CgVersions *versions);

/* Plays and reads one batch. FALSE once it is over: decided, played out or stopped. */
gboolean cg_versions_advance(CgVersions *versions);

static inline const CgRunningInterval *cg_versions_step(const CgVersions *versions, guint index)
{
    return g_ptr_array_index(versions->steps, index);
}

/* The last version against the first. */
static inline const CgRunningInterval *cg_versions_overall(const CgVersions *versions)
{
    return cg_versions_step(versions, versions->steps->len - 1);
}

gboolean cg_versions_is_identical(const CgVersions *versions);

/* Tells the context when the last verdict is likely to come. */
void cg_versions_forecast(const CgVersions *versions);

/* Adds the sources, the outcomes and a map of them to @result. */
void cg_describe_evidence(CgResult *result, const CgVersions *versions);

/* Adds the instructions that differ, and the share of early cases that they change. */
void cg_describe_preflight(CgResult *result, const CgVersions *versions);

/* Adds how often ordinary tests get each step wrong. It takes a moment, on all threads. */
void cg_describe_ordinary_tests(CgResult *result, const CgVersions *versions);

/* What that costs, as in CgStudy. */
double cg_ordinary_tests_draws(const CgStudyContext *context);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgVersions, cg_versions_free)
