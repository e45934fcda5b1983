/* The studies of a hill, and what their results say as typed values.
 *
 * The hill's warriors are the experiment's opponents, under the one path "hill:NAME". "hill" gives
 * their standings. "challenge" gives them with the experiment's one warrior among them. "placing"
 * plays only that warrior's pairings, on the same cases, for cg_place_among(). */
#pragma once

#include "behaviour/class.h"
#include "sampling/round-robin.h"
#include "studies/study.h"

/* A challenger takes the last seat. */
#define CG_MAX_HILL_WARRIORS (CG_MAX_ROUND_ROBIN - 1)

/* The rounds of each pairing: a hill match, or fewer where that would take long. */
guint32 cg_hill_default_rounds(const CgRules *rules, guint n_warriors);

typedef struct {
    guint place;      /* from 1 */
    guint best_place; /* these two allow for the intervals of both sides */
    guint worst_place;
    guint n_places;
    CgInterval score;      /* the estimate is NaN without an opponent */
    double points_to_next; /* to the place above; 0 in the first */
} CgPlace;

/* The place of the score at @index among the @n @scores. Of equal ones, the earlier is above. */
CgPlace cg_place_of(const CgInterval *scores, guint n, guint index);

/* The sentence on where the challenger called @name would place. */
CgValue *cg_describe_place(const char *name, CgPlace place);

/* Such as "3 to 7", or NULL if the place is certain. */
CgValue *cg_describe_possible_places(CgPlace place);

/* A row of the standings. It borrows from the result. */
typedef struct {
    const char *name;
    const char *file;
    const char *digest;
    guint entry; /* its index among the hill's warriors, unless it is the challenger */
    gboolean is_challenger;
    CgClass behaviour;
    CgInterval score;
    guint best_place;
    guint worst_place;
} CgStanding;

/* For a result of "hill" or of "challenge". The best is row 0. */
guint cg_standings_count(const CgResult *result);
CgStanding cg_standings_at(const CgResult *result, guint row);

/* Of each pairing, once it is finished; at most the number of cases. */
guint32 cg_standings_rounds(const CgResult *result);

CgPlace cg_challenge_place(const CgResult *challenge);

/* The file of the hill's warrior that is the same program as the challenger, or NULL. */
const char *cg_challenge_twin(const CgResult *challenge);

/* The place that a challenge would give, from the finished results of "hill" and of "placing". */
CgPlace cg_place_among(const CgResult *standings, const CgResult *placing);
