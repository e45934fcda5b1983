#include "stats/selection.h"

#include "stats/correlation.h"
#include "stats/moments.h"
#include "stats/random.h"

#include <math.h>

#define FEWEST_APPEARANCES 8U
#define ROUNDING 1e-9

static double highest(const double *values, guint n)
{
    double best = values[0];
    for (guint i = 1; i < n; i++)
        best = MAX(best, values[i]);
    return best;
}

static void judge(CgSelectionPoint *point, const double *sums, const double *truth, guint n)
{
    double top = highest(sums, n);
    double best = highest(truth, n);
    double picks = 0;
    double hits = 0;
    for (guint i = 0; i < n; i++) {
        picks += sums[i] == top;
        hits += sums[i] == top && truth[i] > best - ROUNDING;
    }
    point->hit_rate += hits / picks;

    /* A test in which all are level says nothing about their order. */
    double correlation = cg_rank_correlation(sums, truth, n);
    point->correlation += isnan(correlation) ? 0 : correlation;
}

/* One test that grows through all the lengths, meeting the opponents in turn in a random order. */
static void add_subset(GRand *rand, const CgRoundValues *rounds, guint *order,
                       CgSelectionCurve *curve)
{
    guint n = rounds->n_candidates;
    g_autofree double *sums = g_new0(double, n);
    cg_rand_choose(rand, order, rounds->n_opponents, rounds->n_opponents);
    guint32 drawn = 0;
    for (CgSelectionPoint *point = curve->points; point < curve->points + curve->n_points;
         point++) {
        for (; drawn < point->appearances; drawn++) {
            gsize first = (gsize)order[drawn % rounds->n_opponents] * rounds->n_sweeps;
            gsize round = first + cg_rand_below(rand, rounds->n_sweeps);
            if (rounds->resample)
                round = first + cg_seed_for_index(rounds->resample, round) % rounds->n_sweeps;
            for (guint i = 0; i < n; i++)
                sums[i] += rounds->values[round * n + i];
        }
        judge(point, sums, rounds->truth, n);
    }
}

CgSelectionCurve cg_selection_curve(GRand *rand, const CgRoundValues *rounds, guint32 most,
                                    guint n_subsets)
{
    CgSelectionCurve sums = {0};
    do {
        sums.points[sums.n_points].appearances = FEWEST_APPEARANCES << sums.n_points;
        sums.n_points++;
    } while (sums.n_points < CG_MAX_SELECTION_POINTS &&
             FEWEST_APPEARANCES << sums.n_points <= most);

    g_autofree guint *order = cg_indices_new(rounds->n_opponents);
    for (guint subset = 0; subset < n_subsets; subset++)
        add_subset(rand, rounds, order, &sums);
    CgSelectionCurve curve = {0};
    cg_selection_curve_add(&curve, &sums, 1.0 / n_subsets);
    return curve;
}

double cg_selection_subset_draws(guint n_candidates, guint32 most)
{
    return most * (2 + n_candidates / 10.0) + 20.0 * n_candidates * g_bit_storage(most);
}

void cg_selection_curve_add(CgSelectionCurve *curve, const CgSelectionCurve *part, double weight)
{
    curve->n_points = part->n_points;
    for (guint i = 0; i < part->n_points; i++) {
        curve->points[i].appearances = part->points[i].appearances;
        curve->points[i].correlation += weight * part->points[i].correlation;
        curve->points[i].hit_rate += weight * part->points[i].hit_rate;
    }
}

guint32 cg_selection_budget(const CgSelectionCurve *curve, double target)
{
    for (guint i = 0; i < curve->n_points; i++) {
        const CgSelectionPoint *point = &curve->points[i];
        if (point->hit_rate < target)
            continue;
        if (i == 0)
            return point->appearances;
        double doublings = (target - point[-1].hit_rate) / (point->hit_rate - point[-1].hit_rate);
        return (guint32)round(point[-1].appearances * exp2(doublings));
    }
    return 0;
}

double cg_selection_merit(const CgSelectionCurve *curve)
{
    double merit = 0;
    for (guint i = 0; i < curve->n_points; i++)
        merit += curve->points[i].correlation / curve->n_points;
    return merit;
}

static double merit_of(guint64 seed, const CgRoundValues *rounds, guint32 most)
{
    g_autoptr(GRand) rand = cg_rand_new(seed);
    CgSelectionCurve curve = cg_selection_curve(rand, rounds, most, CG_SUBSETS_OF_A_LEAD);
    return cg_selection_merit(&curve);
}

double cg_selection_lead(GRand *rand, CgRoundValues rival, CgRoundValues plain,
                         const CgMeasuredScore *truth, gboolean sampled, guint32 most)
{
    double deviates[CG_BLOCKS];
    for (guint block = 0; block < CG_BLOCKS; block++)
        deviates[block] = cg_rand_normal(rand);
    g_autofree double *scores = g_new(double, plain.n_candidates);
    for (guint i = 0; i < plain.n_candidates; i++)
        scores[i] = truth[i].score + cg_draw_luck(rand, &truth[i], deviates);
    rival.truth = plain.truth = scores;
    rival.resample = plain.resample = sampled ? g_rand_int(rand) + 1ULL : 0;
    guint64 seed = g_rand_int(rand);
    return merit_of(seed, &rival, most) - merit_of(seed, &plain, most);
}

double cg_selection_lucky_lead(const double *leads, guint n_tried)
{
    CgMoments moments = {0};
    for (guint i = 0; i < CG_LEAD_DRAWS; i++)
        cg_moments_add(&moments, leads[i]);
    return sqrt(cg_moments_variance(&moments)) *
           cg_student_t(CG_LEAD_DRAWS - 1, 2 * CG_RISK / n_tried);
}
