/* The parts of a result that studies share. */
#pragma once

#include "studies/context.h"

/* A result with the experiment's seed, command and rules. */
CgResult *cg_describe_study(const CgStudyContext *context, CgValue *title);

/* Says why the rules are these, what was left out or merged, and who reads P-space. Publishing a
 * result does this. */
void cg_describe_warriors(CgResult *result, const CgStudyContext *context);

/* Sets the rounds and exactness from @running, and says how they were played. */
void cg_describe_sampling(CgResult *result, const CgRunningInterval *running);

/* The opponent's name if there is only one, or else their number. */
CgValue *cg_describe_field(const CgWarriorList *opponents);

/* Such as "142.1", or "142.1 (139.0 to 145.3)" if it is not exact. */
CgValue *cg_describe_score(CgInterval score);
CgValue *cg_describe_difference(CgInterval difference);

/* A number of points that the user gave, with no needless decimals. */
CgValue *cg_describe_points(double points);

/* One warrior's rounds, for advice: "1,200 rounds in all (200 against each opponent)". */
CgValue *cg_describe_rounds(guint64 in_all, guint n_opponents);

/* A chart's subtitle. */
CgValue *cg_describe_precision(gboolean exact);

/* The preset's name, or "custom". */
CgValue *cg_describe_hill(const CgRules *rules);

/* The finding of a result that holds no whole sweep yet. */
CgValue *cg_describe_nothing_yet(void);

/* Columns "name" and "file", and the cells to go with them. */
void cg_add_warrior_columns(CgTable *table, CgValue *heading);
void cg_add_warrior_cells(CgTable *table, const CgNamedWarrior *warrior);

/* Columns @id, "low" and "high". People see no bounds where they equal an exact value. */
void cg_add_interval_columns(CgTable *table, const char *id, CgValue *heading, gboolean exact);
void cg_add_score_cells(CgTable *table, CgInterval score);

/* Columns "wins", "ties" and "losses", and their cells from a tally of points. */
void cg_add_outcome_columns(CgTable *table);
void cg_add_outcome_cells(CgTable *table, const CgTally *tally);

/* A table of each warrior's score. */
CgTable *cg_describe_scores(CgResult *result, const char *id, const CgCandidates *candidates);

/* The table "opponents": each warrior's score against each opponent. */
CgTable *cg_describe_opponents(CgResult *result, const CgCandidates *candidates);

/* That table as a chart, for a single warrior. */
void cg_chart_opponents(CgResult *result, const CgTable *opponents, double score);

/* Charts a table with the columns "name", "score", "low" and "high". */
void cg_chart_scores(CgResult *result, const CgTable *scores);

CgAxis cg_score_axis(void);
CgAxis cg_rounds_axis(void);
