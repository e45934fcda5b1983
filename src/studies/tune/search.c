#include "studies/tune/search.h"

#include "base/error.h"
#include "stats/random.h"

#include <glib/gi18n.h>

#define MAX_VARIANTS 1000
#define GENERATIONS 8
#define ELITE 8U

/* How many choices to look at before giving up on listing them all, or on filling a generation. */
#define MAX_LISTED_CHOICES 2000000
#define MAX_TRIES 200000
#define MAX_ASSEMBLED_PER_VARIANT 20

static void clear_variant(gpointer data)
{
    cg_named_warrior_free(((CgVariant *)data)->warrior);
}

/* Adds the variant to the race and to @members, unless it is broken or not new. */
static void enter(CgSearch *search, const CgChoice *choice, GPtrArray *members)
{
    const CgStudyContext *context = search->context;
    const CgSchedule *schedule = search->race.candidates->schedule;
    g_autofree char *source = cg_space_source(search->space, choice);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, &search->space->rules);
    CgWarrior *image = assembly->warrior;
    if (!image || image->length == 0 ||
        (cg_warrior_reads_pspace(image) && !schedule->matches.for_all)) {
        search->n_broken++;
        return;
    }
    g_autoptr(CgNamedWarrior) warrior =
        cg_named_warrior_new(cg_warrior_list_at(context->warriors, 0)->source, image);
    if (g_hash_table_contains(search->digests, warrior->digest)) {
        search->n_alike++;
        return;
    }
    g_hash_table_add(search->digests, (gpointer)warrior->digest);
    g_ptr_array_add(members, cg_candidates_add(search->race.candidates, warrior, FALSE));
    CgVariant variant = {*choice, g_steal_pointer(&warrior)};
    g_array_append_val(search->variants, variant);
}

/* All that the condition allows, or NULL if that is too many. */
static GArray *list_choices(const CgSearch *search)
{
    if (cg_space_size(search->space) > MAX_LISTED_CHOICES)
        return NULL;
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(CgChoice));
    CgChoice choice = {0};
    do {
        if (cg_space_allows(search->space, &choice))
            g_array_append_val(choices, choice);
    } while (choices->len <= search->capacity && cg_space_next(search->space, &choice) &&
             !cg_study_is_stopped(search->context));
    return choices->len <= search->capacity ? g_steal_pointer(&choices) : NULL;
}

/* A quarter of the newcomers are drawn at random. The first generation breeds from the source's own
 * values, since most random settings of several constants are poor. */
static CgChoice propose(const CgSearch *search, GRand *rand, const GPtrArray *elite, guint n_elite)
{
    CgChoice fresh = cg_space_random(search->space, rand);
    if (cg_rand_below(rand, 4) == 0)
        return fresh;
    if (n_elite == 0) {
        CgChoice origin = cg_space_origin(search->space);
        return cg_space_breed(search->space, rand, &origin, &fresh);
    }
    guint first = cg_rand_below(rand, n_elite);
    guint second = cg_rand_below(rand, n_elite);
    return cg_space_breed(search->space, rand,
                          cg_search_choice(search, g_ptr_array_index(elite, MIN(first, second))),
                          cg_search_choice(search, g_ptr_array_index(elite, MAX(first, second))));
}

/* Adds newcomers to the elite in @members. */
static void fill_generation(CgSearch *search, GPtrArray *members)
{
    g_autoptr(GRand) rand =
        cg_rand_new(cg_seed_for_index(search->context->experiment->seed, search->generations++));
    guint n_elite = members->len;
    guint wanted = MAX(search->capacity / GENERATIONS, 1);
    guint assembled = 0;
    for (guint tries = 0; tries < MAX_TRIES && assembled < MAX_ASSEMBLED_PER_VARIANT * wanted &&
                          members->len < n_elite + wanted && !cg_study_is_stopped(search->context);
         tries++) {
        CgChoice choice = propose(search, rand, members, n_elite);
        if (cg_space_allows(search->space, &choice)) {
            enter(search, &choice, members);
            assembled++;
        }
    }
}

static gboolean enter_first_variants(CgSearch *search, GError **error)
{
    const CgStudyContext *context = search->context;
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    g_autoptr(GArray) choices = list_choices(search);
    search->lists_all = choices != NULL;
    if (!choices && context->budget == CG_BUDGET_EXACT)
        return cg_fail(error, CG_ERROR_USAGE,
                       _("There are more than %u values, which is too many to play each exactly"),
                       search->capacity);
    for (guint i = 0; choices && i < choices->len && !cg_study_is_stopped(context); i++)
        enter(search, &g_array_index(choices, CgChoice, i), members);
    if (!choices)
        fill_generation(search, members);

    if (members->len > 0 || cg_study_is_stopped(context))
        return TRUE;
    if (search->n_broken > 0)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("The warrior does not assemble with any of these values"));
    return cg_fail(error, CG_ERROR_INPUT, _("None of these values meets the condition"));
}

CgSearch *cg_search_new(CgStudyContext *context, void (*between_batches)(gpointer data),
                        gpointer data, GError **error)
{
    const CgExperiment *experiment = context->experiment;
    CgSpace *space =
        cg_space_new(cg_warrior_list_at(context->warriors, 0)->source->text, &experiment->rules,
                     experiment->variations, experiment->condition, error);
    if (!space)
        return NULL;
    g_autoptr(CgSearch) search = g_new0(CgSearch, 1);
    CgSchedule *schedule = cg_study_schedule(context, context->opponents->items, experiment->seed);
    /* Selection needs no interval, so a variant's matches only keep up with its other rounds. */
    schedule->matches.least = schedule->matches.least_in_all = 0;
    schedule->matches.most = G_MAXUINT32;
    search->context = context;
    search->race =
        (CgRace){cg_candidates_new(schedule), context->dispatcher, between_batches, data};
    search->space = space;
    search->variants = g_array_new(FALSE, FALSE, sizeof(CgVariant));
    g_array_set_clear_func(search->variants, clear_variant);
    search->digests = g_hash_table_new(g_str_hash, g_str_equal);
    search->capacity =
        (guint)MIN(cg_study_most_pairings(context) / context->opponents->items->len, MAX_VARIANTS);
    return enter_first_variants(search, error) ? g_steal_pointer(&search) : NULL;
}

void cg_search_free(CgSearch *search)
{
    cg_candidates_free(search->race.candidates);
    g_hash_table_unref(search->digests);
    g_array_unref(search->variants);
    cg_space_free(search->space);
    g_free(search);
}

guint64 cg_search_budget(const CgSearch *search)
{
    const CgStudyContext *context = search->context;
    guint n = search->lists_all ? search->variants->len : search->capacity;
    guint64 pairings = (guint64)n * context->opponents->items->len;
    guint64 wanted =
        context->budget == CG_BUDGET_ROUNDS ? pairings * context->rounds : cg_halving_budget(n);
    guint64 exhaustive = pairings * cg_case_count(&context->experiment->rules);
    if (search->race.candidates->schedule->matches.for_all)
        return MAX(wanted, 2 * pairings * CG_MATCH_ROUNDS);
    return context->budget == CG_BUDGET_EXACT ? exhaustive : MIN(wanted, exhaustive);
}

/* The last two shares of the budget go to a final among the elite. */
static gboolean evolve(CgSearch *search, GPtrArray *members)
{
    guint64 share = cg_search_budget(search) / (GENERATIONS + 2);
    for (;;) {
        if (!cg_race_halve(&search->race, members, share))
            return FALSE;
        g_ptr_array_set_size(members, (int)MIN(members->len, ELITE));
        if (search->generations == GENERATIONS)
            return cg_race_halve(&search->race, members, 2 * share);
        fill_generation(search, members);
    }
}

gboolean cg_search_run(CgSearch *search)
{
    const CgStudyContext *context = search->context;
    g_autoptr(GPtrArray) members = cg_race_ranking(&search->race);
    if (cg_study_is_stopped(context))
        return FALSE;
    if (context->budget == CG_BUDGET_EXACT) {
        if (cg_race_extend(&search->race, members, cg_study_sweeps(context)))
            search->winner = cg_search_leader(search);
    } else if (search->lists_all ? cg_race_halve(&search->race, members, cg_search_budget(search))
                                 : evolve(search, members)) {
        search->winner = g_ptr_array_index(members, 0);
    }
    return search->winner != NULL;
}

const CgCandidate *cg_search_leader(const CgSearch *search)
{
    if (search->winner)
        return search->winner;
    g_autoptr(GPtrArray) ranking = cg_race_ranking(&search->race);
    const CgCandidate *leader = NULL;
    for (guint i = 0; i < ranking->len; i++) {
        const CgCandidate *candidate = g_ptr_array_index(ranking, i);
        if (candidate->running->sweeps > (leader ? leader->running->sweeps : 0))
            leader = candidate;
    }
    return leader;
}

const CgChoice *cg_search_choice(const CgSearch *search, const CgCandidate *candidate)
{
    return &g_array_index(search->variants, CgVariant, candidate->index).choice;
}
