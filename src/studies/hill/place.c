/* Places, and the reading of a hill's results. */
#include "studies/hill/hill.h"

#include "studies/describe.h"

#include <glib/gi18n.h>
#include <math.h>

/* Means of the same points can differ in their last bits. */
#define ROUNDING 1e-9

static gboolean is_above(double score, guint index, double other, guint other_index)
{
    if (isnan(score) || isnan(other))
        return isnan(score) == isnan(other) ? index < other_index : isnan(other);
    return fabs(score - other) < ROUNDING ? index < other_index : score > other;
}

CgPlace cg_place_of(const CgInterval *scores, guint n, guint index)
{
    CgInterval own = scores[index];
    CgPlace place = {1, 1, 1, n, own};
    double next = NAN;
    for (guint i = 0; i < n; i++) {
        if (i == index)
            continue;
        if (is_above(scores[i].estimate, i, own.estimate, index)) {
            place.place++;
            next = fmin(next, scores[i].estimate);
        }
        place.best_place += (guint)is_above(scores[i].low, i, own.high, index);
        place.worst_place += (guint)is_above(scores[i].high, i, own.low, index);
    }
    place.best_place = MIN(place.best_place, place.place);
    place.worst_place = MAX(place.worst_place, place.place);
    place.points_to_next = fmax(next - own.estimate, 0);
    return place;
}

CgValue *cg_describe_place(const char *name, CgPlace place)
{
    return cg_phrase(
        place.best_place == place.worst_place
            ? N_("{name} would take place {place} of {count} on this hill, with {score}.")
            : N_("{name} would take place {place} of {count} on this hill, with {score}; "
                 "places {best} to {worst} are possible."),
        "name", cg_text(name), "place", cg_integer(place.place), "count",
        cg_integer(place.n_places), "score", cg_describe_score(place.score), "best",
        cg_integer(place.best_place), "worst", cg_integer(place.worst_place));
}

CgValue *cg_describe_possible_places(CgPlace place)
{
    if (place.best_place == place.worst_place)
        return NULL;
    /* Translators: a range of places on a hill. */
    return cg_phrase("{best} to {worst}", "best", cg_integer(place.best_place), "worst",
                     cg_integer(place.worst_place));
}

static double number_of(const CgValue *value)
{
    return value ? value->number : NAN;
}

static guint count_of(const CgValue *value)
{
    return value ? (guint)value->number : 0;
}

static const char *text_of(const CgValue *value)
{
    return value && value->text ? value->text : "";
}

static const CgValue *figure(const CgResult *result, const char *key)
{
    return cg_named_values_find(result->figures, key);
}

guint cg_standings_count(const CgResult *result)
{
    const CgTable *table = cg_result_find_table(result, "standings");
    return table ? cg_table_row_count(table) : 0;
}

CgStanding cg_standings_at(const CgResult *result, guint row)
{
    const CgTable *table = cg_result_find_table(result, "standings");
    CgStanding standing = {
        .name = text_of(cg_table_lookup(table, row, "name")),
        .file = text_of(cg_table_lookup(table, row, "file")),
        .digest = text_of(cg_table_lookup(table, row, "digest")),
        .entry = count_of(cg_table_lookup(table, row, "entry")),
        .is_challenger = count_of(cg_table_lookup(table, row, "challenger")) != 0,
        .behaviour = CG_CLASS_UNKNOWN,
        .score = {number_of(cg_table_lookup(table, row, "score")),
                  number_of(cg_table_lookup(table, row, "low")),
                  number_of(cg_table_lookup(table, row, "high"))},
        .best_place = count_of(cg_table_lookup(table, row, "best_place")),
        .worst_place = count_of(cg_table_lookup(table, row, "worst_place")),
    };
    cg_class_parse(text_of(cg_table_lookup(table, row, "behaviour")), &standing.behaviour, NULL);
    return standing;
}

guint32 cg_standings_rounds(const CgResult *result)
{
    return count_of(figure(result, "pairing_rounds"));
}

static CgInterval score_of(const CgResult *result)
{
    return (CgInterval){number_of(figure(result, "score")), number_of(figure(result, "low")),
                        number_of(figure(result, "high"))};
}

CgPlace cg_challenge_place(const CgResult *challenge)
{
    return (CgPlace){count_of(figure(challenge, "place")),
                     count_of(figure(challenge, "best_place")),
                     count_of(figure(challenge, "worst_place")),
                     cg_standings_count(challenge),
                     score_of(challenge),
                     number_of(figure(challenge, "points_to_next"))};
}

const char *cg_challenge_twin(const CgResult *challenge)
{
    const CgValue *twin = figure(challenge, "same_as");
    return twin ? twin->text : NULL;
}

/* A warrior's score over @n_old opponents, and one more against which it scores @score. */
static CgInterval with_one_more(CgInterval old, guint n_old, double score)
{
    if (n_old == 0)
        return (CgInterval){score, score, score};
    return (CgInterval){(old.estimate * n_old + score) / (n_old + 1),
                        (old.low * n_old + score) / (n_old + 1),
                        (old.high * n_old + score) / (n_old + 1)};
}

CgPlace cg_place_among(const CgResult *standings, const CgResult *placing)
{
    const CgTable *opponents = cg_result_find_table(placing, "opponents");
    g_autoptr(GHashTable) answers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 0; row < cg_table_row_count(opponents); row++)
        g_hash_table_insert(answers, (char *)text_of(cg_table_lookup(opponents, row, "digest")),
                            (gpointer)cg_table_lookup(opponents, row, "opponent_score"));

    guint n = cg_standings_count(standings);
    guint twin = n;
    g_autofree CgInterval *scores = g_new(CgInterval, n + 1);
    for (guint row = 0; row < n; row++) {
        CgStanding standing = cg_standings_at(standings, row);
        scores[row] = standing.score;
        twin = g_hash_table_contains(answers, standing.digest) ? twin : row;
    }
    if (twin < n)
        return cg_place_of(scores, n, twin);
    for (guint row = 0; row < n; row++) {
        const char *digest = cg_standings_at(standings, row).digest;
        scores[row] =
            with_one_more(scores[row], n - 1, number_of(g_hash_table_lookup(answers, digest)));
    }
    scores[n] = score_of(placing);
    return cg_place_of(scores, n + 1, n);
}
