#include "search/search.h"

#include "search/islands.h"
#include "stats/random.h"

#define LISTED_PER_GENERATION 250

/* The rounds of the last stage: enough to know a score to about a point and a half. A table that is
 * not much larger is played whole. */
#define JUDGING_ROUNDS 8000
#define FIRST_JUDGING_ROUNDS 72
#define HELD_OUT_ROUNDS 2000

/* Fewer would spend more on loading the warriors than on playing them, and leave one that reads
 * P-space no time to learn. */
#define LEAST_CASES 4
#define LEAST_CASES_WITH_PSPACE 24

/* In standard errors. A listed variant has no second chance, and a bred one has many. */
#define PATIENCE_WITH_LISTED 3
#define PATIENCE_WITH_BRED 1.5

#define MAX_MILESTONES 200
#define USUAL_ROUNDS_PER_LISTED 500

static guint32 cases_for(const CgRules *rules, guint n_opponents, guint32 rounds)
{
    guint32 cases = MAX(rounds / n_opponents, LEAST_CASES);
    return cases * 3 / 2 >= cg_case_count(rules) ? cg_case_count(rules) : cases;
}

static CgStagePlan plan_judging(const CgSearchSetup *setup)
{
    CgStagePlan plan = {setup->field->len, FIRST_JUDGING_ROUNDS, LEAST_CASES,
                        MIN(setup->most_cases, cg_case_count(setup->rules))};
    if (plan.last_cases == 0)
        plan.last_cases = cases_for(setup->rules, setup->field->len, JUDGING_ROUNDS);
    for (guint i = 0; i < setup->incumbents->len; i++)
        if (cg_warrior_reads_pspace(setup->incumbents->pdata[i]))
            plan.first_cases = LEAST_CASES_WITH_PSPACE;
    return plan;
}

CgSearch *cg_search_new(const CgSearchSetup *setup)
{
    CgSearch *search = g_new0(CgSearch, 1);
    CgStagePlan plan = plan_judging(setup);
    search->setup = *setup;
    search->judging =
        cg_stages_new(setup->rules, setup->field, plan, cg_seed_for_name(setup->seed, "judging"));
    if (setup->held_out->len > 0) {
        guint32 cases = cases_for(setup->rules, setup->held_out->len, HELD_OUT_ROUNDS);
        search->held_out = cg_stages_new(setup->rules, setup->held_out,
                                         (CgStagePlan){setup->held_out->len, 0, cases, cases},
                                         cg_seed_for_name(setup->seed, "held out"));
    }
    if (setup->breeder->n_listed == 0)
        search->islands = cg_islands_new(&search->setup, plan);
    search->ranking = cg_variants_new();
    search->milestones = g_array_new(FALSE, FALSE, sizeof(CgMilestone));
    return search;
}

void cg_search_free(CgSearch *search)
{
    cg_stages_free(search->judging);
    g_clear_pointer(&search->held_out, cg_stages_free);
    g_clear_pointer(&search->islands, cg_islands_free);
    g_ptr_array_unref(search->ranking);
    g_array_unref(search->milestones);
    g_free(search);
}

guint32 cg_search_length(const CgSearch *search)
{
    guint n = search->setup.breeder->n_listed;
    return n > 0 ? (n + LISTED_PER_GENERATION - 1) / LISTED_PER_GENERATION : G_MAXUINT32;
}

guint64 cg_search_generation_rounds(const CgSearch *search)
{
    if (search->generations > 0)
        return search->rounds / search->generations;
    guint64 whole = cg_stage_rounds(search->judging, search->judging->count - 1);
    if (search->islands)
        return cg_islands_usual_rounds(search->islands) + whole;
    guint64 n = MIN(search->setup.breeder->n_listed, LISTED_PER_GENERATION);
    return search->setup.exhaustive
               ? n * whole
               : MIN(n * whole, n * USUAL_ROUNDS_PER_LISTED + CG_FINALISTS * whole);
}

const CgVariant *cg_search_leader(const CgSearch *search)
{
    return search->ranking->len > 0 ? search->ranking->pdata[0] : NULL;
}

/* A generation as it is played. Nothing of it enters the search until all is played. */
typedef struct {
    CgSearch *search;
    const CgTrack *outer;
    CgTrack track;
    guint64 rounds;
    CgBrood brood;
    GPtrArray *newcomers; /* CgVariant */
    guint incumbent;
    double incumbent_score;
    double held_out_score;
} Generation;

static gboolean count_rounds(gpointer data, guint64 rounds)
{
    Generation *generation = data;
    generation->rounds += rounds;
    return generation->outer->goes_on(generation->outer->data, rounds);
}

/* Neighbours in a list tend to be alike, so it is taken in a shuffle: that gives a good leader
 * early, against which the others drop out soon. */
static gboolean take_from_list(Generation *generation)
{
    const CgSearch *search = generation->search;
    const CgBreeder *breeder = search->setup.breeder;
    gboolean shuffled = cg_search_length(search) > 1;
    guint first = search->generations * LISTED_PER_GENERATION;
    for (guint i = first; i < MIN(first + LISTED_PER_GENERATION, breeder->n_listed); i++) {
        guint index = shuffled ? cg_shuffle_at(search->setup.seed, breeder->n_listed, i) : i;
        cg_brood_add(&generation->brood, breeder->listed(breeder, index));
    }
    if (!cg_brood_express(&generation->brood, breeder, generation->track.dispatcher))
        return FALSE;
    for (guint i = 0; i < generation->brood.variants->len; i++) {
        const CgVariant *variant = generation->brood.variants->pdata[i];
        if (!variant->image)
            continue;
        if (cg_variants_have(generation->newcomers, variant) ||
            cg_variants_have(search->ranking, variant))
            generation->brood.n_alike++;
        else
            g_ptr_array_add(generation->newcomers, cg_variant_afresh(variant));
    }
    return TRUE;
}

static gboolean take_from_islands(Generation *generation)
{
    const CgSearch *search = generation->search;
    if (!cg_islands_play(search->islands, search->generations, &generation->track,
                         &generation->brood))
        return FALSE;
    for (guint i = 0; i < generation->brood.winners->len; i++) {
        const CgVariant *variant = g_array_index(generation->brood.winners, CgWinner, i).variant;
        if (!cg_variants_have(generation->newcomers, variant) &&
            !cg_variants_have(search->ranking, variant))
            g_ptr_array_add(generation->newcomers, cg_variant_afresh(variant));
    }
    return TRUE;
}

static CgHeat heat_of_newcomers(const Generation *generation)
{
    const CgSearch *search = generation->search;
    CgHeat heat = cg_heat_new(search->judging->count);
    gboolean has_the_original =
        search->islands && search->setup.breeder->starts_strong && search->generations == 0;
    if (!search->setup.exhaustive && !has_the_original) {
        heat.patience = search->islands ? PATIENCE_WITH_BRED : PATIENCE_WITH_LISTED;
        heat.thinning = 2;
        heat.least_kept = search->islands ? search->islands->count : CG_FINALISTS;
    }
    for (guint i = 0; i < generation->newcomers->len; i++)
        cg_heat_enter(&heat, generation->newcomers->pdata[i], cg_search_leader(search));
    return heat;
}

static gboolean judge(Generation *generation)
{
    const CgSearch *search = generation->search;
    g_autoptr(GPtrArray) incumbents = cg_variants_new();
    CgHeat heats[] = {heat_of_newcomers(generation), cg_heat_new(search->judging->count)};
    for (guint i = 0; search->generations == 0 && i < search->setup.incumbents->len; i++) {
        CgWarrior *image = cg_warrior_ref(search->setup.incumbents->pdata[i]);
        g_ptr_array_add(incumbents, cg_variant_new(NULL, image));
        cg_heat_enter(&heats[1], incumbents->pdata[i], NULL);
    }
    gboolean whole = cg_race(&generation->track, search->judging, heats, G_N_ELEMENTS(heats));
    for (guint i = 0; whole && i < incumbents->len; i++) {
        if (cg_variant_score(incumbents->pdata[i]) > generation->incumbent_score) {
            generation->incumbent = i;
            generation->incumbent_score = cg_variant_score(incumbents->pdata[i]);
        }
    }
    cg_heat_clear(&heats[0]);
    cg_heat_clear(&heats[1]);
    return whole;
}

/* NULL if the leader stays. */
static const CgVariant *find_new_leader(const Generation *generation)
{
    const CgVariant *leader = cg_search_leader(generation->search);
    cg_variants_sort(generation->newcomers);
    const CgVariant *best = generation->newcomers->len > 0 ? generation->newcomers->pdata[0] : NULL;
    return best && best->played.n_stages == generation->search->judging->count &&
                   (!leader || cg_variant_score(best) > cg_variant_score(leader))
               ? best
               : NULL;
}

static gboolean meet_held_out(Generation *generation, const CgVariant *leader)
{
    const CgStages *stages = generation->search->held_out;
    if (!leader || !stages)
        return TRUE;
    g_autoptr(CgVariant) copy = cg_variant_afresh(leader);
    g_auto(CgHeat) heat = cg_heat_new(stages->count);
    cg_heat_enter(&heat, copy, NULL);
    if (!cg_race(&generation->track, stages, &heat, 1))
        return FALSE;
    generation->held_out_score = cg_variant_score(copy);
    return TRUE;
}

/* Room is made by dropping the milestone that gained least. */
static void add_milestone(GArray *milestones, CgMilestone milestone)
{
    g_array_append_val(milestones, milestone);
    if (milestones->len <= MAX_MILESTONES)
        return;
    const CgMilestone *at = &g_array_index(milestones, CgMilestone, 0);
    guint least = 1;
    for (guint i = 2; i < MAX_MILESTONES; i++)
        if (at[i].score - at[i - 1].score < at[least].score - at[least - 1].score)
            least = i;
    g_array_remove_index(milestones, least);
}

static void commit(Generation *generation, const CgVariant *new_leader)
{
    CgSearch *search = generation->search;
    const CgBrood *brood = &generation->brood;
    search->rounds += generation->rounds;
    search->n_tried += brood->variants->len - brood->n_broken - brood->n_alike;
    search->n_broken += brood->n_broken;
    search->n_alike += brood->n_alike;
    search->incumbent = generation->incumbent;
    search->incumbent_score = generation->incumbent_score;
    if (search->islands)
        cg_islands_commit(search->islands, search->generations, brood, new_leader);
    search->generations++;
    if (new_leader)
        add_milestone(search->milestones,
                      (CgMilestone){search->generations, cg_variant_score(new_leader),
                                    generation->held_out_score});
    g_ptr_array_extend_and_steal(search->ranking, g_steal_pointer(&generation->newcomers));
    cg_variants_sort(search->ranking);
    g_ptr_array_set_size(search->ranking, (int)MIN(search->ranking->len, CG_MAX_RANKED));
}

gboolean cg_search_advance(CgSearch *search, const CgTrack *track)
{
    Generation generation = {
        .search = search,
        .outer = track,
        .track = {track->dispatcher, track->cache, count_rounds, &generation},
        .brood = cg_brood_new(),
        .newcomers = cg_variants_new(),
        .incumbent = search->incumbent,
        .incumbent_score = search->incumbent_score,
    };
    gboolean whole =
        (search->islands ? take_from_islands(&generation) : take_from_list(&generation)) &&
        judge(&generation);
    const CgVariant *new_leader = whole ? find_new_leader(&generation) : NULL;
    whole = whole && meet_held_out(&generation, new_leader);
    if (whole)
        commit(&generation, new_leader);
    g_clear_pointer(&generation.newcomers, g_ptr_array_unref);
    cg_brood_clear(&generation.brood);
    return whole;
}
