#include "stats/ranking.h"

#include "stats/correlation.h"
#include "stats/random.h"

#include <math.h>

#define RESAMPLINGS 1000
#define ROUNDING 1e-9

/* The standard deviation among the true scores is one of these, in points and in even steps of its
 * logarithm. Beforehand, each is as likely as this power of it. */
#define N_SPREADS 16
#define LEAST_SPREAD 0.05
#define MOST_SPREAD 100
#define SPREAD_POWER 0.5

/* Candidates that have scored alike in every round do so in all cases, in one draw of this many. */
#define ALIKE_FOR_GOOD 5

/* No resampling makes up this many standard errors. */
#define OUT_OF_REACH 6

double cg_split_half_correlation(const CgMeasuredScore *candidates, guint n)
{
    g_autofree double *even = g_new(double, n);
    g_autofree double *odd = g_new(double, n);
    for (guint i = 0; i < n; i++) {
        even[i] = candidates[i].halves[0];
        odd[i] = candidates[i].halves[1];
    }
    return cg_rank_correlation(even, odd, n);
}

static double shared_variance(const CgMeasuredScore *measured)
{
    double sum = 0;
    for (guint block = 0; block < CG_BLOCKS; block++)
        sum += measured->luck[block] * measured->luck[block];
    return sum;
}

static double standard_error(const CgMeasuredScore *measured)
{
    return sqrt(shared_variance(measured) + pow(measured->own_luck, 2));
}

/* What all have in common, in score or in luck, says nothing about their order. */
static CgMeasuredScore *about_their_mean(const CgMeasuredScore *scores, guint n)
{
    CgMeasuredScore mean = {0};
    for (const CgMeasuredScore *score = scores; score < scores + n; score++) {
        mean.score += score->score / n;
        for (guint block = 0; block < CG_BLOCKS; block++)
            mean.luck[block] += score->luck[block] / n;
    }
    CgMeasuredScore *centred = g_memdup2(scores, n * sizeof *scores);
    for (CgMeasuredScore *score = centred; score < centred + n; score++) {
        score->score -= mean.score;
        for (guint block = 0; block < CG_BLOCKS; block++)
            score->luck[block] -= mean.luck[block];
    }
    return centred;
}

/* How the measured scores scatter, and how luck alone would make them. */
typedef struct {
    double variance;
    double lucky_variance;
    double freedom; /* in degrees: candidates that share their luck count as fewer */
} Scatter;

/* The degrees of freedom are Satterthwaite's, from the covariances of the candidates' luck. */
static Scatter scatter_of(const CgMeasuredScore *centred, guint n)
{
    Scatter scatter = {0};
    double products[CG_BLOCKS][CG_BLOCKS] = {0};
    double squared_covariances = 0;
    for (const CgMeasuredScore *score = centred; score < centred + n; score++) {
        double shared = shared_variance(score);
        double own = pow(score->own_luck, 2) * (n - 1) / n;
        scatter.variance += pow(score->score, 2) / (n - 1);
        scatter.lucky_variance += (shared + own) / (n - 1);
        squared_covariances += own * (own + 2 * shared);
        for (guint a = 0; a < CG_BLOCKS; a++)
            for (guint b = 0; b < CG_BLOCKS; b++)
                products[a][b] += score->luck[a] * score->luck[b];
    }
    for (guint a = 0; a < CG_BLOCKS; a++)
        for (guint b = 0; b < CG_BLOCKS; b++)
            squared_covariances += products[a][b] * products[a][b];
    scatter.freedom = fmin(pow(scatter.lucky_variance * (n - 1), 2) / squared_covariances, n - 1);
    return scatter;
}

/* One spread that the true scores may have. */
typedef struct {
    double trust;  /* the share of a measured lead that is then real */
    double weight; /* how well it explains the scatter; first as a logarithm */
} Spread;

/* Their weights add up to 1. */
static void weigh_spreads(Scatter scatter, Spread *spreads)
{
    double highest = -INFINITY;
    for (guint i = 0; i < N_SPREADS; i++) {
        double points = LEAST_SPREAD * pow(MOST_SPREAD / LEAST_SPREAD, i / (N_SPREADS - 1.0));
        double variance = points * points + scatter.lucky_variance;
        spreads[i].trust = points * points / variance;
        spreads[i].weight = SPREAD_POWER * log(points) -
                            scatter.freedom * (log(variance) + scatter.variance / variance) / 2;
        highest = MAX(highest, spreads[i].weight);
    }
    double sum = 0;
    for (guint i = 0; i < N_SPREADS; i++)
        sum += exp(spreads[i].weight - highest);
    for (guint i = 0; i < N_SPREADS; i++)
        spreads[i].weight = exp(spreads[i].weight - highest) / sum;
}

double cg_draw_luck(GRand *rand, const CgMeasuredScore *measured, const double *deviates)
{
    double luck = measured->own_luck * cg_rand_normal(rand);
    for (guint block = 0; block < CG_BLOCKS; block++)
        luck += deviates[block] * measured->luck[block];
    return luck;
}

static gboolean have_scored_alike(const CgMeasuredScore *a, const CgMeasuredScore *b)
{
    gboolean alike = fabs(a->score - b->score) < ROUNDING && a->own_luck == b->own_luck;
    for (guint block = 0; alike && block < CG_BLOCKS; block++)
        alike = fabs(a->luck[block] - b->luck[block]) < ROUNDING;
    return alike;
}

/* Draws true scores. */
static gboolean first_holds(GRand *rand, const CgMeasuredScore *centred, guint n, double trust,
                            gboolean alike_for_good)
{
    double deviates[CG_BLOCKS];
    for (guint block = 0; block < CG_BLOCKS; block++)
        deviates[block] = cg_rand_normal(rand);
    double first = 0;
    for (guint i = 0; i < n; i++) {
        double score =
            trust * centred[i].score + sqrt(trust) * cg_draw_luck(rand, &centred[i], deviates);
        if (i == 0)
            first = score;
        else if (score > first + ROUNDING &&
                 !(alike_for_good && have_scored_alike(centred, &centred[i])))
            return FALSE;
    }
    return TRUE;
}

/* Moves the first and its rivals to the front, and returns their number. */
static guint keep_rivals(CgMeasuredScore *centred, guint n)
{
    guint kept = 1;
    for (guint i = 1; i < n; i++)
        if (centred->score - centred[i].score <
            OUT_OF_REACH * (standard_error(centred) + standard_error(&centred[i])))
            centred[kept++] = centred[i];
    return kept;
}

double cg_chance_first_is_best(GRand *rand, const CgMeasuredScore *scores, guint n)
{
    if (n < 2)
        return 1;
    g_autofree CgMeasuredScore *centred = about_their_mean(scores, n);
    Scatter scatter = scatter_of(centred, n);
    n = keep_rivals(centred, n);
    if (n < 2)
        return 1;
    Spread spreads[N_SPREADS];
    weigh_spreads(scatter, spreads);

    const Spread *spread = spreads;
    double weights = spread->weight;
    guint held = 0;
    for (guint run = 0; run < RESAMPLINGS; run++) {
        while (weights < (run + 0.5) / RESAMPLINGS)
            weights += (++spread)->weight;
        held += (guint)first_holds(rand, centred, n, spread->trust, run % ALIKE_FOR_GOOD == 0);
    }
    return (double)held / RESAMPLINGS;
}
