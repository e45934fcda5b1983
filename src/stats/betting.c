#include "stats/betting.h"

#include <math.h>

#define LARGEST_BET 0.72
#define BET_LIMIT 0.96

/* A factor is at least 1 − BET_LIMIT, so a double holds the product of this many. */
#define MAX_FACTORS 200

/* A forecast takes this share of the cases that are left in one step. */
#define FORECAST_STEP 0.1

/* λ in the formula, where @urgency is N over the cases that are left. */
static double bet_of(guint j, double urgency, int range)
{
    return MIN(LARGEST_BET / (1U << j) * urgency, BET_LIMIT) / range;
}

static void fold_factors(CgBetting *state)
{
    for (guint side = 0; side < 2; side++) {
        for (guint j = 0; j < CG_N_BETS; j++) {
            if (state->n_factors > 0)
                state->wealth[side][j] += log(state->factors[side][j]);
            state->factors[side][j] = 1;
        }
    }
    state->n_factors = 0;
}

void cg_betting_add(CgBetting *state, const CgSweep *sweep, const gint8 *values, const gint32 *sums)
{
    double per_left = 1.0 / (sweep->n_cases - sweep->earlier);
    double per_sweep = 1.0 / (sweep->earlier + 1);
    double urgency = sweep->n_cases * per_left;
    double bets[CG_N_BETS];
    for (guint j = 0; j < CG_N_BETS; j++) {
        bets[j] = bet_of(j, urgency, sweep->range);
        double expected = bets[j] * (double)sweep->sum * (per_sweep + per_left);
        state->wealth[0][j] += expected;
        state->wealth[1][j] -= expected;
        state->weights[j] += bets[j] * sweep->n_opponents * urgency;
    }
    for (guint k = 0; k < sweep->n_opponents; k++) {
        if (state->n_factors == 0 || state->n_factors == MAX_FACTORS)
            fold_factors(state);
        double surprise = values[k] - sweep->origin - sums[k] * per_sweep;
        for (guint j = 0; j < CG_N_BETS; j++) {
            state->factors[0][j] *= 1 + bets[j] * surprise;
            state->factors[1][j] *= 1 - bets[j] * surprise;
        }
        state->n_factors++;
        state->squares += surprise * surprise;
    }
}

CgEnds cg_betting_ends(const CgBetting *state, double risk)
{
    CgBetting whole = *state;
    fold_factors(&whole);
    return (CgEnds){-cg_mixture_solve(whole.wealth[0], whole.weights, CG_N_BETS, risk),
                    cg_mixture_solve(whole.wealth[1], whole.weights, CG_N_BETS, risk)};
}

/* Against the true mean, a bet λ loses about λ² / 2 times the variance in each round. */
double cg_betting_margin_at(const CgBetting *state, const CgSweep *next, guint32 sweeps,
                            double risk)
{
    double variance = state->squares / MAX(next->earlier, 1); /* of a sweep's sum */
    double losses[CG_N_BETS] = {0};
    double weights[CG_N_BETS] = {0};
    for (guint32 done = 0; done < MAX(sweeps, 1);) {
        guint32 left = next->n_cases - done;
        guint32 step = MAX(MIN((guint32)(FORECAST_STEP * left), sweeps - done), 1);
        double urgency = next->n_cases / (left - (step - 1) / 2.0);
        for (guint j = 0; j < CG_N_BETS; j++) {
            double bet = bet_of(j, urgency, next->range);
            losses[j] -= step * bet * bet / 2 * variance;
            weights[j] += step * bet * next->n_opponents * urgency;
        }
        done += step;
    }
    return cg_mixture_solve(losses, weights, CG_N_BETS, risk);
}
