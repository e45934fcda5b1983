/* The noise of a test against its length, found in one of three ways. */
#pragma once

#include "studies/context.h"

#define CG_MAX_NOISE_POINTS 12

typedef enum {
    CG_NOISE_FORMULA,   /* from the variance of the rounds so far */
    CG_NOISE_SIMULATED, /* from test runs drawn out of exact tables */
    CG_NOISE_PLAYED,    /* from real matches of each length, for P-space */
} CgNoiseMethod;

typedef struct {
    guint32 rounds;
    double spread;
    double detectable;
} CgNoisePoint;

typedef struct {
    CgNoiseMethod method;
    double sigma; /* of one round */
    guint n_runs;
    guint n_points;
    CgNoisePoint points[CG_MAX_NOISE_POINTS];
} CgNoiseCurve;

CgNoiseCurve cg_noise_from_formula(const CgRunningInterval *running);

/* Falls back to the formula if the measurement is stopped. */
CgNoiseCurve cg_noise_from_tables(const CgStudyContext *context, const CgRunningInterval *exact);

/* For P-space: the schedule of matches to play, how many, and the curve from those so far. */
CgSchedule *cg_noise_match_schedule(const CgStudyContext *context);
guint32 cg_noise_match_count(const CgStudyContext *context, const CgSchedule *schedule);
CgNoiseCurve cg_noise_from_matches(const CgStudyContext *context, const CgSample *matches);

/* As in CgStudy. */
double cg_noise_draws(const CgStudyContext *context);
