#include "search/race.h"

#include "play/tallies.h"

#include <math.h>

/* The standard deviation of 100 × the difference in points that two relatives show in one round. */
#define SPREAD_OF_A_ROUND 130

#define FINGERPRINT_PRIME 16777619U

/* What a job is played for. */
typedef struct {
    CgVariant *variant;
    guint stage;
    double weight;
    gboolean ends_stage;
} Purpose;

typedef struct {
    const CgStages *stages;
    GArray *jobs;     /* CgJob */
    GArray *purposes; /* Purpose, one for each */
} Batch;

CgHeat cg_heat_new(guint n_stages)
{
    return (CgHeat){g_array_new(FALSE, FALSE, sizeof(CgRunner)), n_stages, INFINITY, 1};
}

void cg_heat_clear(CgHeat *heat)
{
    g_clear_pointer(&heat->runners, g_array_unref);
}

void cg_heat_enter(CgHeat *heat, CgVariant *variant, const CgVariant *rival)
{
    g_array_append_val(heat->runners, ((CgRunner){variant, rival}));
}

double cg_runner_lead(const CgRunner *runner)
{
    guint stage = runner->variant->played.n_stages - 1;
    return cg_variant_score(runner->variant) -
           (runner->rival ? runner->rival->played.scores[stage] : 0);
}

/* With P-space, the cases that a stage adds are played as matches of their own. They are short at
 * first, and cost no more than any other rounds. */
static void add_stage(Batch *batch, CgVariant *variant, guint stage)
{
    const CgStages *stages = batch->stages;
    const CgStage before = stage > 0 ? stages->at[stage - 1] : (CgStage){0};
    guint32 end = stages->at[stage].n_cases;
    gboolean remembers = cg_warrior_reads_pspace(variant->image);
    for (guint k = 0; k < stages->at[stage].n_opponents; k++) {
        const CgWeightedOpponent *opponent = &stages->opponents[k];
        guint32 first = k < before.n_opponents ? before.n_cases : 0;
        gboolean matched = first < end && (remembers || cg_warrior_reads_pspace(opponent->image));
        while (first < end) {
            CgJob job = {matched ? CG_JOB_MATCH : CG_JOB_CASES,
                         stages->rules,
                         {variant->image, opponent->image},
                         cg_stages_cases(stages, k) + first,
                         matched ? MIN(end - first, CG_MATCH_ROUNDS) : end - first};
            g_array_append_val(batch->jobs, job);
            g_array_append_val(batch->purposes, ((Purpose){variant, stage, opponent->weight}));
            first += job.n_cases;
        }
    }
    g_array_index(batch->purposes, Purpose, batch->purposes->len - 1).ends_stage = TRUE;
}

static gboolean play_through_cache(CgRoundCache *cache, CgJob *jobs, guint n_jobs,
                                   CgOutcomeTally *tallies)
{
    g_autofree guint8 *outcomes = g_new0(guint8, cg_jobs_rounds(jobs, n_jobs));
    g_autofree CgPairing *pairings = g_new0(CgPairing, n_jobs);
    for (gsize i = 0, used = 0; i < n_jobs; used += jobs[i++].n_cases) {
        CgJob *job = &jobs[i];
        job->outcomes = outcomes + used;
        if (job->kind == CG_JOB_MATCH) {
            cg_round_cache_request_job(cache, job);
            continue;
        }
        pairings[i] = cg_round_cache_pairing(cache, job->rules, job->warriors[0], job->warriors[1]);
        cg_round_cache_request(cache, pairings[i], job->cases, job->n_cases);
    }
    if (!cg_round_cache_play(cache))
        return FALSE;
    for (guint i = 0; i < n_jobs; i++) {
        for (guint32 round = 0; round < jobs[i].n_cases; round++) {
            CgOutcome outcome = pairings[i].table
                                    ? cg_pairing_outcome(pairings[i], jobs[i].cases[round])
                                    : jobs[i].outcomes[round];
            tallies[i].wins += outcome == CG_OUTCOME_WIN;
            tallies[i].ties += outcome == CG_OUTCOME_TIE;
        }
    }
    return TRUE;
}

static void count_tally(const CgStages *stages, const Purpose *purpose, const CgOutcomeTally *tally)
{
    CgStageScores *played = &purpose->variant->played;
    played->points += purpose->weight * (double)(3 * tally->wins + tally->ties);
    played->squares += purpose->weight * (double)(3 * 3 * tally->wins + tally->ties);
    for (guint early = purpose->stage; early < CG_EARLY_STAGES; early++)
        played->fingerprints[early] = (played->fingerprints[early] + 1) * FINGERPRINT_PRIME ^
                                      (guint32)(tally->wins << 16 | tally->ties);
    if (purpose->ends_stage) {
        const CgStage *stage = &stages->at[purpose->stage];
        played->scores[played->n_stages++] =
            100 * played->points / (stage->weight * stage->n_cases);
    }
}

static gboolean play(const CgTrack *track, const Batch *batch)
{
    guint n_jobs = batch->jobs->len;
    g_autofree CgOutcomeTally *tallies = g_new0(CgOutcomeTally, n_jobs);
    for (guint done = 0, count = 0; done < n_jobs; done += count) {
        CgJob *jobs = &g_array_index(batch->jobs, CgJob, done);
        count = cg_dispatcher_count_batch(track->dispatcher, jobs, n_jobs - done);
        gboolean whole = track->cache
                             ? play_through_cache(track->cache, jobs, count, tallies + done)
                             : cg_play_tallies(track->dispatcher, jobs, count, tallies + done);
        if (!whole || !track->goes_on(track->data, cg_jobs_rounds(jobs, count)))
            return FALSE;
    }
    for (guint i = 0; i < n_jobs; i++)
        count_tally(batch->stages, &g_array_index(batch->purposes, Purpose, i), &tallies[i]);
    return TRUE;
}

static int compare_leads(gconstpointer a, gconstpointer b)
{
    double gap = cg_runner_lead(a) - cg_runner_lead(b);
    return (gap < 0) - (gap > 0);
}

static gboolean looks_like_rival(const CgRunner *runner, guint stage)
{
    return runner->rival && stage < CG_EARLY_STAGES &&
           runner->variant->played.fingerprints[stage] == runner->rival->played.fingerprints[stage];
}

/* Many changes touch nothing that is ever used. Such a runner trails by nothing, so it would keep a
 * place from one that differs: it gets one more stage beside them to show a difference. */
static void thin_out(CgHeat *heat, const CgStages *stages, guint stage)
{
    double rounds = (double)cg_stage_rounds(stages, stage);
    double share_left = 1 - rounds / (double)cg_stage_rounds(stages, heat->n_stages - 1);
    double slack = heat->patience * SPREAD_OF_A_ROUND * sqrt(share_left / rounds);
    guint places =
        MAX((heat->runners->len + heat->thinning - 1) / heat->thinning, heat->least_kept);
    g_array_sort(heat->runners, compare_leads);
    guint n_kept = 0;
    for (guint i = 0; i < heat->runners->len; i++) {
        CgRunner runner = g_array_index(heat->runners, CgRunner, i);
        gboolean stays = stage + 1 < CG_EARLY_STAGES;
        if (!heat->drops_lookalikes || !looks_like_rival(&runner, stage)) {
            stays = places > 0 && (!runner.rival || cg_runner_lead(&runner) >= -slack);
            places -= stays;
        }
        if (stays)
            g_array_index(heat->runners, CgRunner, n_kept++) = runner;
    }
    g_array_set_size(heat->runners, n_kept);
}

static gboolean is_settled(const CgHeat *heat)
{
    for (guint i = 0; i < heat->runners->len; i++)
        if (g_array_index(heat->runners, CgRunner, i).rival && isfinite(heat->patience))
            return FALSE;
    return heat->thinning == 1 || heat->runners->len <= heat->least_kept;
}

static guint stages_played(const CgHeat *heat)
{
    return heat->runners->len > 0
               ? g_array_index(heat->runners, CgRunner, 0).variant->played.n_stages
               : heat->n_stages;
}

/* Where nobody can drop out any more, the rest is played at once. */
static void add_heat(Batch *batch, const CgHeat *heat)
{
    guint first = stages_played(heat);
    guint end = is_settled(heat) ? heat->n_stages : MIN(first + 1, heat->n_stages);
    for (guint i = 0; i < heat->runners->len; i++)
        for (guint stage = first; stage < end; stage++)
            add_stage(batch, g_array_index(heat->runners, CgRunner, i).variant, stage);
}

gboolean cg_race(const CgTrack *track, const CgStages *stages, CgHeat *heats, guint n_heats)
{
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(CgJob));
    g_autoptr(GArray) purposes = g_array_new(FALSE, FALSE, sizeof(Purpose));
    Batch batch = {stages, jobs, purposes};
    for (;;) {
        g_array_set_size(jobs, 0);
        g_array_set_size(purposes, 0);
        for (guint i = 0; i < n_heats; i++)
            add_heat(&batch, &heats[i]);
        if (jobs->len == 0)
            return TRUE;
        if (!play(track, &batch))
            return FALSE;
        for (guint i = 0; i < n_heats; i++)
            if (stages_played(&heats[i]) < heats[i].n_stages)
                thin_out(&heats[i], stages, stages_played(&heats[i]) - 1);
    }
}
