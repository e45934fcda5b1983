/* Constructed tables: a store that already holds every case of an experiment, so that a study
 * can be given outcomes with a known answer and plays nothing. */
#pragma once

#include "studies/measurement.h"

/* The outcome for warrior @warrior against opponent @opponent, both counted from 0. */
typedef CgOutcome (*CgTestOutcome)(guint warrior, guint opponent, CgCase c, gconstpointer data);

/* As cg_test_experiment(), with distinct stand-ins called W0, W1, … and O0, O1, … Each warrior has
 * its number in an EQU called "number". */
CgExperiment *cg_test_stand_ins(const char *kind, guint n_warriors, guint n_opponents);

/* Runs @experiment on tables for the stand-ins up to @n_warriors against its opponents, whose
 * numbers go on into the held-out ones. */
CgResult *cg_test_measure_tables(const CgExperiment *experiment, guint n_warriors,
                                 CgTestOutcome outcome, gconstpointer data);

/* Spreads the cases evenly over 0 ≤ x < 1, in an order of its own for each @salt. A share p of the
 * cases lies below p, to the nearest case, whatever the salt. */
double cg_test_scatter(CgCase c, guint salt);

/* The share of a standard normal distribution that lies below @z. */
double cg_test_normal_below(double z);
