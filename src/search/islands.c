#include "search/islands.h"

#include "stats/random.h"

/* All play new cases after this many generations, so that nobody lives long on luck. */
#define EPOCH 8

#define MEMBERS 4
#define FIRST_OPPONENTS 6
#define FIRST_ROUNDS 24
#define THINNING 3
#define PATIENCE 1

/* An island's gains shrink as it ages, and it takes more rounds to see them. */
#define ROUNDS_PER_GENERATION_OF_AGE 25

#define USUAL_ROUNDS_PER_CHILD 100

typedef struct {
    guint n_islands;
    guint n_children;     /* on each, in a generation */
    guint32 first_rounds; /* that a child plays at most, on a new island */
    guint32 first_rung;   /* a multiple of EPOCH */
} Habit;

static const Habit *habit_of(const CgSearchSetup *setup)
{
    static const Habit from_nothing = {8, 64, 150, 2 * EPOCH};
    static const Habit from_strength = {3, 160, 2500, 4 * EPOCH};
    return setup->breeder->starts_strong ? &from_strength : &from_nothing;
}

CgIslands *cg_islands_new(const CgSearchSetup *setup, CgStagePlan judging)
{
    CgIslands *islands = g_new0(CgIslands, 1);
    islands->setup = setup;
    islands->plan =
        (CgStagePlan){FIRST_OPPONENTS, FIRST_ROUNDS, judging.first_cases, judging.last_cases};
    islands->count = setup->n_islands > 0 ? setup->n_islands : habit_of(setup)->n_islands;
    islands->at = g_new(CgIsland, islands->count);
    for (guint i = 0; i < islands->count; i++)
        islands->at[i] = (CgIsland){cg_variants_new(), 0, islands->n_founded++};
    return islands;
}

void cg_islands_free(CgIslands *islands)
{
    for (guint i = 0; i < islands->count; i++)
        g_ptr_array_unref(islands->at[i].members);
    g_free(islands->at);
    g_clear_pointer(&islands->stages, cg_stages_free);
    g_free(islands);
}

guint64 cg_islands_usual_rounds(const CgIslands *islands)
{
    return (guint64)islands->count * habit_of(islands->setup)->n_children * USUAL_ROUNDS_PER_CHILD;
}

static void enter_epoch(CgIslands *islands, guint32 epoch)
{
    const CgSearchSetup *setup = islands->setup;
    if (islands->stages && islands->epoch == epoch)
        return;
    g_clear_pointer(&islands->stages, cg_stages_free);
    islands->epoch = epoch;
    islands->stages =
        cg_stages_new(setup->rules, setup->field, islands->plan,
                      cg_seed_for_index(cg_seed_for_name(setup->seed, "epoch"), epoch));
}

/* An empty heat for each island, with the stages that it plays in this epoch. */
static GArray *make_heats(const CgIslands *islands)
{
    GArray *heats = g_array_new(FALSE, FALSE, sizeof(CgHeat));
    g_array_set_clear_func(heats, (GDestroyNotify)cg_heat_clear);
    for (guint i = 0; i < islands->count; i++) {
        guint64 age = (guint64)islands->epoch * EPOCH - islands->at[i].born;
        guint64 rounds =
            habit_of(islands->setup)->first_rounds + ROUNDS_PER_GENERATION_OF_AGE * age;
        CgHeat heat = cg_heat_new(cg_stages_for_rounds(islands->stages, rounds));
        g_array_append_val(heats, heat);
    }
    return heats;
}

/* They play as copies, so that a stop leaves the members as they were. */
static gboolean score_members_anew(CgIslands *islands, const CgTrack *track)
{
    g_autoptr(GArray) heats = make_heats(islands);
    g_autoptr(GPtrArray) copies = cg_variants_new();
    for (guint i = 0; i < islands->count; i++) {
        for (guint m = 0; m < islands->at[i].members->len; m++) {
            CgVariant *copy = cg_variant_afresh(islands->at[i].members->pdata[m]);
            g_ptr_array_add(copies, copy);
            cg_heat_enter(&g_array_index(heats, CgHeat, i), copy, NULL);
        }
    }
    if (!cg_race(track, islands->stages, (CgHeat *)heats->data, heats->len))
        return FALSE;
    for (guint i = 0, next = 0; i < islands->count; i++) {
        GPtrArray *members = islands->at[i].members;
        for (guint m = 0; m < members->len; m++)
            ((CgVariant *)members->pdata[m])->played = ((CgVariant *)copies->pdata[next++])->played;
        cg_variants_sort(members);
    }
    return TRUE;
}

/* The better a member, the likelier. */
static const CgVariant *pick_member(const CgIsland *island, GRand *rand)
{
    guint first = cg_rand_below(rand, island->members->len);
    guint second = cg_rand_below(rand, island->members->len);
    return island->members->pdata[MIN(first, second)];
}

/* Never an older one: its finished code would win at once, and every new start would end as a copy
 * of the first. */
static const CgIsland *pick_lender(const CgIslands *islands, const CgIsland *island, GRand *rand)
{
    const CgIsland *abroad = &islands->at[cg_rand_below(rand, islands->count)];
    return abroad->members->len > 0 && abroad->born >= island->born ? abroad : island;
}

static void breed(const CgIslands *islands, const CgIsland *island, GRand *rand, CgBrood *brood,
                  CgHeat *heat)
{
    const CgBreeder *breeder = islands->setup->breeder;
    for (guint i = 0; i < habit_of(islands->setup)->n_children; i++) {
        const CgVariant *parent = island->members->len > 0 ? pick_member(island, rand) : NULL;
        CgGenome *genome = NULL;
        if (parent) {
            const CgIsland *lender = pick_lender(islands, island, rand);
            CgParents parents = {parent->genome};
            parents.mate = pick_member(island, rand)->genome;
            parents.stranger = pick_member(lender, rand)->genome;
            genome = breeder->breed(breeder, rand, parents);
        } else {
            genome = breeder->found(breeder, rand, island->nth, i);
        }
        if (genome)
            cg_heat_enter(heat, cg_brood_add(brood, genome), parent);
    }
}

/* The first founder of finished warriors is the player's own, which must not be lost to luck. So it
 * has a heat of its own. */
static void set_up_heat(const CgIslands *islands, const CgIsland *island, CgBrood *brood,
                        CgHeat *heat, CgHeat *own)
{
    g_autoptr(GArray) bred = heat->runners;
    *heat = cg_heat_new(heat->n_stages);
    heat->patience = PATIENCE;
    heat->thinning = THINNING;
    heat->least_kept = 1;
    heat->drops_lookalikes = TRUE;
    gboolean is_own = islands->setup->breeder->starts_strong && island->members->len == 0;
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    g_ptr_array_extend(seen, island->members, NULL, NULL);
    for (guint i = 0; i < bred->len; i++) {
        const CgRunner *runner = &g_array_index(bred, CgRunner, i);
        if (!runner->variant->image)
            continue;
        if (cg_variants_have(seen, runner->variant)) {
            brood->n_alike++;
            continue;
        }
        cg_heat_enter(is_own && seen->len == 0 ? own : heat, runner->variant, runner->rival);
        g_ptr_array_add(seen, runner->variant);
    }
}

gboolean cg_islands_play(CgIslands *islands, guint32 generation, const CgTrack *track,
                         CgBrood *brood)
{
    const CgSearchSetup *setup = islands->setup;
    guint n = islands->count;
    enter_epoch(islands, generation / EPOCH);
    if (generation % EPOCH == 0 && !score_members_anew(islands, track))
        return FALSE;

    g_autoptr(GRand) rand =
        cg_rand_new(cg_seed_for_index(cg_seed_for_name(setup->seed, "breeding"), generation));
    g_autoptr(GArray) heats = make_heats(islands);
    for (guint i = 0; i < n; i++) {
        breed(islands, &islands->at[i], rand, brood, &g_array_index(heats, CgHeat, i));
        CgHeat own = cg_heat_new(g_array_index(heats, CgHeat, i).n_stages);
        g_array_append_val(heats, own);
    }
    if (!cg_brood_express(brood, setup->breeder, track->dispatcher))
        return FALSE;
    CgHeat *heat = (CgHeat *)heats->data;
    for (guint i = 0; i < n; i++)
        set_up_heat(islands, &islands->at[i], brood, &heat[i], &heat[n + i]);
    if (!cg_race(track, islands->stages, heat, heats->len))
        return FALSE;

    /* The player's own come first, and so win a tie. */
    for (guint i = 0; i < heats->len; i++) {
        const GArray *runners = heat[(n + i) % heats->len].runners;
        for (guint r = 0; r < runners->len; r++) {
            const CgRunner *runner = &g_array_index(runners, CgRunner, r);
            if (!runner->rival || cg_runner_lead(runner) > 0)
                g_array_append_val(brood->winners, ((CgWinner){runner->variant, i % n}));
        }
    }
    return TRUE;
}

/* The rung whose age @island has just reached, or NULL. */
static CgRung *rung_of(CgIslands *islands, const CgIsland *island, guint32 now)
{
    guint64 age = habit_of(islands->setup)->first_rung;
    for (guint i = 0; i < CG_N_RUNGS && island->members->len > 0; i++, age *= 2)
        if (now - island->born == age)
            return &islands->rungs[i];
    return NULL;
}

static gboolean is_in_lower_half(const CgRung *rung, double score)
{
    guint n = MIN(rung->count, CG_RUNG_MEMORY);
    guint n_better = 0;
    for (guint i = 0; i < n; i++)
        n_better += rung->scores[i] > score;
    return 2 * n_better >= n;
}

static void restart_the_weak(CgIslands *islands, guint32 now)
{
    for (guint i = 0; i < islands->count; i++) {
        CgRung *rung = rung_of(islands, &islands->at[i], now);
        if (rung)
            rung->scores[rung->count++ % CG_RUNG_MEMORY] =
                cg_variant_score(islands->at[i].members->pdata[0]);
    }
    for (guint i = 0; i < islands->count; i++) {
        CgIsland *island = &islands->at[i];
        const CgRung *rung = rung_of(islands, island, now);
        if (!rung || island->nth == islands->leading ||
            !is_in_lower_half(rung, cg_variant_score(island->members->pdata[0])))
            continue;
        g_ptr_array_set_size(island->members, 0);
        island->born = now;
        island->nth = islands->n_founded++;
    }
}

void cg_islands_commit(CgIslands *islands, guint32 generation, const CgBrood *brood,
                       const CgVariant *new_leader)
{
    for (guint i = 0; i < brood->winners->len; i++) {
        const CgWinner *winner = &g_array_index(brood->winners, CgWinner, i);
        CgIsland *island = &islands->at[winner->island];
        CgVariant *member = cg_variant_afresh(winner->variant);
        member->played = winner->variant->played;
        if (new_leader && cg_same_image(new_leader->image, member->image))
            islands->leading = island->nth;
        g_ptr_array_add(island->members, member);
        cg_variants_sort(island->members);
        g_ptr_array_set_size(island->members, (int)MIN(island->members->len, MEMBERS));
    }
    restart_the_weak(islands, generation + 1);
}
