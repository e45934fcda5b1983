/* The standings of a round robin, as they are played and as the parts of a result. */
#pragma once

#include "sampling/round-robin.h"
#include "studies/context.h"
#include "studies/hill/hill.h"

/* A warrior in the standings. Those with the same load image have the same player. */
typedef struct {
    const CgNamedWarrior *warrior;
    guint entry;  /* its index among the sources that it came from */
    guint player; /* its index in the round robin */
    gboolean is_challenger;
    CgRoundRobinScore score;
    CgPlace place;
} CgStandingsRow;

typedef struct {
    CgStudyContext *context;
    GPtrArray *players;  /* CgNamedWarrior */
    GHashTable *digests; /* from a player's to its index */
    GArray *rows;        /* CgStandingsRow; best first, and the earlier of two equal ones */
    guint n_scored;
    guint32 rounds;
    CgRoundRobin *round_robin;
} CgStandings;

typedef CgResult *(*CgDescribeStandings)(const CgStandings *standings);

void cg_standings_init(CgStandings *standings, CgStudyContext *context);
void cg_standings_clear(CgStandings *standings);

/* Gives @warrior a row. Those with rows come before the opponents without. */
void cg_standings_enter(CgStandings *standings, const CgNamedWarrior *warrior, guint entry,
                        gboolean is_challenger);
void cg_standings_add_opponent(CgStandings *standings, const CgNamedWarrior *warrior);

/* Plays them out, publishing what @describe makes of them, and returns the last such result. */
CgResult *cg_standings_play(CgStandings *standings, CgDescribeStandings describe, GError **error);

static inline const CgStandingsRow *cg_standings_row(const CgStandings *standings, guint row)
{
    return &g_array_index(standings->rows, CgStandingsRow, row);
}

/* A result that says how they were played. */
CgResult *cg_describe_standings(const CgStandings *standings, CgValue *title);

/* A table of the rows from @first up to @end, which hill.h can read. */
CgTable *cg_add_standings_table(CgResult *result, const char *id, CgValue *title,
                                const CgStandings *standings, guint first, guint end);

/* The heat map of the best warriors' pairings, and a note on the places that are still open. */
void cg_add_standings_matrix(CgResult *result, const CgStandings *standings);
void cg_note_close_places(CgResult *result, const CgStandings *standings);

/* The finding while some pairings are unplayed, or else NULL. */
CgValue *cg_describe_first_sweep(const CgStandings *standings);

/* The same for any ranking. The table has the columns "warrior", "opponent" and "score". */
void cg_chart_pairings(CgResult *result, const CgTable *pairings);
CgValue *cg_describe_close_places(guint n_close, guint first_place);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgStandings, cg_standings_clear)
