/* Maps numbers onto an axis, and chooses its ticks. */
#pragma once

#include "result/value.h"

/* The numbers that an axis has to hold. Start from CG_EXTENT_EMPTY. */
typedef struct {
    double low, high;
    double lowest_positive;
    CgValueKind kind; /* how its ticks are written */
} CgExtent;

#define CG_EXTENT_EMPTY ((CgExtent){G_MAXDOUBLE, -G_MAXDOUBLE, G_MAXDOUBLE, CG_VALUE_INTEGER})

typedef struct {
    double low, high; /* low < high */
    gboolean logarithmic;
    CgValueKind kind;
    double from, to; /* where low and high are drawn */
} CgScale;

/* Ignores what is not finite. */
void cg_extent_add(CgExtent *extent, double number);

/* A logarithmic scale leaves out numbers that are not positive; if none is left, it is linear. */
CgScale cg_scale_new(CgExtent extent, gboolean logarithmic, gboolean from_zero);

/* Steps 0 to @n - 1, each in the middle of an equal band. */
CgScale cg_scale_new_steps(guint n);

/* Widens both ends by a share of the length, but never past zero. */
void cg_scale_pad(CgScale *scale, double share);

/* The first of 1, 2 and 5 times a power of ten that reaches @least, which is positive. */
double cg_round_step(double least);

/* Widens a linear scale to end on ticks, and pads a logarithmic one. */
void cg_scale_round(CgScale *scale, guint intervals);

gboolean cg_scale_holds(const CgScale *scale, double number);

/* From 0 to 1; a number beyond the scale stops at its end. */
double cg_scale_fraction(const CgScale *scale, double number);
double cg_scale_position(const CgScale *scale, double number);

/* Round numbers, as CgValue, that part the scale into about @intervals at most. The caller frees
 * the array. */
GPtrArray *cg_scale_ticks(const CgScale *scale, guint intervals);
