/* The parts of a result that go by the opponents' classes, as found from their behaviour. */
#pragma once

#include "studies/context.h"

CgValue *cg_family_keyword(CgFamily family);
CgValue *cg_class_keyword(CgClass behaviour);

/* Columns "family" and @id, and their cells. */
void cg_add_class_columns(CgTable *table, const char *id);
void cg_add_class_cells(CgTable *table, CgClass behaviour);

/* The same two as "family" and "behaviour", for a table whose "class" is the folder's name. People
 * see only the behaviour. */
void cg_add_behaviour_columns(CgTable *table);

/* How many opponents of @running's field belong to @classes. */
guint cg_count_classes(const CgRunningInterval *running, CgClassSet classes);

/* The tables "classes" and "families" for each warrior, and a sentence for a lone one. The tables
 * are nested in the JSON's last list, which must be that of the warriors. */
void cg_describe_scores_by_class(CgResult *result, const CgCandidates *candidates);

/* The same for the difference between two versions, at the top of the JSON. */
void cg_describe_step_by_class(CgResult *result, const CgRunningInterval *step);

/* Only the table "families", at the top of the JSON, and the sentence. */
void cg_describe_families(CgResult *result, const CgRunningInterval *running);

/* Charts a table with the columns @key, "score" or "difference", "low" and "high". */
void cg_chart_classes(CgResult *result, const CgTable *table, const char *key,
                      const CgRunningInterval *running);
