#include "search/stages.h"

#include "stats/random.h"

#define GROWTH 3

/* A last step that would add little is taken together with the one before. */
static guint32 grow(guint32 count, guint32 most)
{
    return (guint64)count * GROWTH * 3 / 2 > most ? most : count * GROWTH;
}

static void add_stage(CgStages *stages, guint n_opponents, guint32 n_cases)
{
    CgStage stage = {n_opponents, n_cases};
    for (guint k = 0; k < n_opponents; k++)
        stage.weight += stages->opponents[k].weight;
    g_assert(stages->count < CG_MAX_STAGES);
    stages->at[stages->count++] = stage;
}

static void lay_out(CgStages *stages, CgStagePlan plan)
{
    guint all = stages->n_opponents;
    guint n_opponents = MIN(plan.first_opponents, all);
    guint32 n_cases = MAX(plan.first_cases, (plan.first_rounds + n_opponents - 1) / n_opponents);
    n_cases = MIN(n_cases, plan.last_cases);
    add_stage(stages, n_opponents, n_cases);
    while (n_opponents < all || n_cases < plan.last_cases) {
        if (stages->count + 1 == CG_MAX_STAGES) {
            n_opponents = all;
            n_cases = plan.last_cases;
        } else if (n_opponents < all) {
            n_opponents = grow(n_opponents, all);
        } else {
            n_cases = grow(n_cases, plan.last_cases);
        }
        add_stage(stages, n_opponents, n_cases);
    }
}

CgStages *cg_stages_new(const CgRules *rules, const GArray *field, CgStagePlan plan, guint64 seed)
{
    CgStages *stages = g_new0(CgStages, 1);
    guint32 n_cases = cg_case_count(rules);
    stages->rules = rules;
    stages->n_opponents = field->len;
    stages->opponents = g_new(CgWeightedOpponent, field->len);
    stages->cases = g_new(CgCase, (gsize)field->len * plan.last_cases);
    for (guint k = 0; k < field->len; k++) {
        stages->opponents[k] =
            g_array_index(field, CgWeightedOpponent, cg_shuffle_at(seed, field->len, k));
        guint64 own_seed = cg_seed_for_name(seed, cg_warrior_digest(stages->opponents[k].image));
        for (guint32 i = 0; i < plan.last_cases; i++)
            stages->cases[(gsize)k * plan.last_cases + i] = cg_shuffle_at(own_seed, n_cases, i);
    }
    lay_out(stages, plan);
    return stages;
}

void cg_stages_free(CgStages *stages)
{
    g_free(stages->opponents);
    g_free(stages->cases);
    g_free(stages);
}

guint cg_stages_for_rounds(const CgStages *stages, guint64 rounds)
{
    guint count = 1;
    while (count < stages->count && cg_stage_rounds(stages, count - 1) * 3 / 2 < rounds)
        count++;
    return count;
}
