#include "studies/searching/searching.h"

#include "asm/assembler.h"
#include "base/error.h"
#include "search/checkpoint.h"
#include "studies/searching/field.h"
#include "studies/stored.h"

#include <glib/gi18n.h>

/* A kill costs no more than this, and the generation in play. */
#define SAVE_INTERVAL (2 * G_TIME_SPAN_SECOND)

/* Their cases are held in memory. */
#define MOST_ROUNDS_OF_A_VARIANT 50000000

typedef struct {
    CgSearching *searching;
    CgRoundStore *store; /* NULL unless it keeps checkpoints */
    char *key;
    guint32 saved; /* the generations of the checkpoint in the store */
    gint64 next_save;
    guint32 generations; /* at which to end */
    gint64 start;
    double earlier_seconds; /* before it was resumed */
    guint64 rounds;         /* since the start */
    guint64 rounds_in_generation;
    guint64 confirming; /* about the rounds that will follow the search */
} Run;

static double seconds_spent(const Run *run)
{
    return run->earlier_seconds +
           (double)(g_get_monotonic_time() - run->start) / G_TIME_SPAN_SECOND;
}

/* However short the time, there is to be a winner. */
static gboolean is_out_of_time(const Run *run)
{
    guint32 seconds = run->searching->context->experiment->seconds;
    return seconds > 0 && seconds_spent(run) >= seconds && cg_search_leader(run->searching->search);
}

static void announce_the_rest(const Run *run)
{
    const CgSearch *search = run->searching->search;
    double left = (double)(run->generations - search->generations) *
                      (double)cg_search_generation_rounds(search) -
                  (double)run->rounds_in_generation;
    guint32 seconds = run->searching->context->experiment->seconds;
    if (seconds > 0) {
        double spent = seconds_spent(run);
        double pace = (double)run->rounds / MAX(spent - run->earlier_seconds, 1e-6);
        left = MIN(left, (seconds - spent) * pace);
    }
    cg_study_expect_more(run->searching->context, (guint64)MAX(left, 0) + run->confirming);
}

static void publish_so_far(gpointer data)
{
    CgSearching *self = data;
    if (cg_study_wants_update(self->context))
        cg_study_publish(self->context, self->describe(self));
}

static gboolean goes_on(gpointer data, guint64 rounds)
{
    Run *run = data;
    run->rounds += rounds;
    run->rounds_in_generation += rounds;
    announce_the_rest(run);
    publish_so_far(run->searching);
    return !is_out_of_time(run);
}

/* A checkpoint from beyond the budget is of no use, and stays for a run that it will serve. */
static void resume(Run *run)
{
    CgSearching *self = run->searching;
    guint32 budget = self->context->experiment->seconds;
    g_autoptr(GBytes) bytes = run->store->load_checkpoint(run->store, run->key);
    double seconds = 0;
    g_autoptr(CgSearch) search = cg_checkpoint_decode(&self->search->setup, bytes, &seconds);
    run->saved = search ? search->generations : 0;
    if (!search || search->generations > run->generations || (budget > 0 && seconds > budget))
        return;
    cg_search_free(self->search);
    self->search = g_steal_pointer(&search);
    run->earlier_seconds = seconds;
}

static void save(Run *run)
{
    const CgSearch *search = run->searching->search;
    guint32 budget = run->searching->context->experiment->seconds;
    run->next_save = g_get_monotonic_time() + SAVE_INTERVAL;
    if (!run->store || search->generations < MAX(run->saved, 1))
        return;
    double seconds = budget > 0 ? MIN(seconds_spent(run), budget) : seconds_spent(run);
    g_autoptr(GBytes) bytes = cg_checkpoint_encode(search, seconds);
    run->store->save_checkpoint(run->store, run->key, bytes);
    run->saved = search->generations;
}

static guint32 last_generation(const CgSearching *self)
{
    const CgExperiment *experiment = self->context->experiment;
    guint32 length = cg_search_length(self->search);
    if (experiment->generations > 0)
        return MIN(experiment->generations, length);
    return experiment->seconds > 0 || !self->search->islands ? length : self->default_generations;
}

/* A store that keeps no checkpoints keeps the rounds instead, from which the search is replayed.
 * That is how it goes on from one Slurm job array to the next. */
static gboolean is_replayed(const CgStudyContext *context)
{
    const CgRoundStore *store = cg_round_cache_store(context->cache);
    return store && !store->load_checkpoint;
}

static void search(CgSearching *self, guint64 confirming)
{
    CgStudyContext *context = self->context;
    g_autofree char *key = cg_checkpoint_key(self->search);
    Run run = {
        .searching = self,
        .store = is_replayed(context) ? NULL : cg_round_cache_store(context->cache),
        .key = key,
        .generations = last_generation(self),
        .confirming = confirming,
    };
    if (run.store)
        resume(&run);
    run.start = g_get_monotonic_time();
    announce_the_rest(&run);
    CgTrack track = {context->dispatcher, is_replayed(context) ? context->cache : NULL, goes_on,
                     &run};
    while (self->search->generations < run.generations && !is_out_of_time(&run) &&
           cg_search_advance(self->search, &track)) {
        run.rounds_in_generation = 0;
        if (g_get_monotonic_time() >= run.next_save)
            save(&run);
    }
    if (run.rounds > 0)
        save(&run);
    self->cut_short = self->search->generations < run.generations;
}

const CgNamedWarrior *cg_searching_incumbent(const CgSearching *self)
{
    const CgWarriorList *warriors = self->context->warriors;
    return warriors->items->len > 0 ? cg_warrior_list_at(warriors, self->search->incumbent) : NULL;
}

char *cg_searching_command(const CgSearching *self)
{
    CgExperiment by_count = *self->context->experiment;
    if (self->search->generations > 0 && (self->cut_short || by_count.seconds > 0)) {
        by_count.seconds = 0;
        by_count.generations = self->search->generations;
    }
    return cg_experiment_command(&by_count);
}

/* What is confirmed is the text that the player gets. */
static gboolean confirm(CgSearching *self, guint64 rounds, GError **error)
{
    CgStudyContext *context = self->context;
    const CgVariant *leader = cg_search_leader(self->search);
    const CgNamedWarrior *incumbent = cg_searching_incumbent(self);
    self->source = (CgSource){g_strdup(incumbent ? incumbent->source->file : ""), g_strdup(""),
                              self->write_source(self, leader)};
    g_autoptr(CgAssembly) assembly = cg_assemble(self->source.text, &context->experiment->rules);
    if (!assembly->warrior || !cg_same_image(assembly->warrior, leader->image))
        return cg_fail(error, CG_ERROR_FAILED,
                       _("The winner’s source does not assemble to the warrior that won. This is a "
                         "fault in Coregauge."));
    self->winner = cg_named_warrior_new(&self->source, assembly->warrior);
    cg_study_expect_more(context, rounds);
    /* Where each finalist has played every case, once more is little for the exact figures. */
    const CgStages *judging = self->search->judging;
    gboolean all_cases = !context->pspace_readers &&
                         judging->at[judging->count - 1].n_cases == cg_case_count(judging->rules);
    CgConfirmer confirmer = {context, self->winner, incumbent, all_cases, publish_so_far, self};
    if (!cg_confirm(&confirmer, self->field, &self->fresh))
        return TRUE;
    const CgRunningInterval *gain = self->fresh.gain;
    if (gain && gain->sweeps > 0 && !cg_running_interval_is_exact(gain))
        cg_recall_difference(context, gain);
    if (self->held_out->len > 0)
        cg_confirm(&confirmer, self->held_out, &self->holdout);
    return TRUE;
}

static CgResult *play(CgSearching *self, GError **error)
{
    CgStudyContext *context = self->context;
    guint64 confirming =
        cg_confirmation_cost(context, self->field) + cg_confirmation_cost(context, self->held_out);
    search(self, confirming);
    if (!cg_search_leader(self->search) && !cg_study_is_stopped(context)) {
        cg_fail(error, CG_ERROR_INPUT, _("The warrior does not assemble with any of these values"));
        return NULL;
    }
    gboolean confirms =
        cg_search_leader(self->search) &&
        (!cg_study_is_stopped(context) || (!is_replayed(context) && cg_study_carry_on(context)));
    return !confirms || confirm(self, confirming, error) ? self->describe(self) : NULL;
}

CgResult *cg_searching_run(CgSearching *self, GError **error)
{
    const CgStudyContext *context = self->context;
    const CgExperiment *experiment = context->experiment;
    g_auto(CgSearchField) field = {0};
    if (!cg_search_field_init(&field, context, self->keeps_back, error))
        return NULL;
    g_autoptr(GPtrArray) incumbents = g_ptr_array_new();
    for (guint i = 0; i < context->warriors->items->len; i++)
        g_ptr_array_add(incumbents, cg_warrior_list_at(context->warriors, i)->image);
    gboolean exact = context->budget == CG_BUDGET_EXACT;
    guint32 most_cases = context->budget == CG_BUDGET_ROUNDS ? context->rounds : 0;
    guint32 n_cases = cg_case_count(&experiment->rules);
    most_cases = exact ? n_cases : MIN(most_cases, n_cases);
    if ((guint64)most_cases * field.opponents->len > MOST_ROUNDS_OF_A_VARIANT) {
        cg_fail(error, CG_ERROR_USAGE,
                _("A variant can play at most %d rounds in all. Use fewer rounds or opponents."),
                MOST_ROUNDS_OF_A_VARIANT);
        return NULL;
    }
    self->field = field.opponents;
    self->held_out = field.held_out;
    self->has_kept_back = field.has_kept_back;
    self->search = cg_search_new(&(CgSearchSetup){
        .rules = &experiment->rules,
        .breeder = self->breeder,
        .field = field.weighted,
        .held_out = field.weighted_held_out,
        .incumbents = incumbents,
        .seed = experiment->seed,
        .n_islands = experiment->islands,
        .most_cases = most_cases,
        .exhaustive = exact && self->breeder->n_listed > 0,
    });
    CgResult *result = play(self, error);
    cg_confirmation_clear(&self->fresh);
    cg_confirmation_clear(&self->holdout);
    g_clear_pointer(&self->winner, cg_named_warrior_free);
    cg_source_clear(&self->source);
    cg_search_free(self->search);
    return result;
}
