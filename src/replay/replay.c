#include "replay/replay.h"

struct CgReplay {
    CgRules rules;
    guint n_warriors;
    CgWarrior *warriors[CG_MAX_WARRIORS];
    CgMatchTally earlier[CG_MAX_WARRIORS]; /* over the rounds before this one */
    GPtrArray *earlier_pspace;             /* CgPspace, the latest first */
    guint32 positions[CG_MAX_WARRIORS];
    guint starter;
    guint round;
    CgStepper *before; /* holds P-space as this round found it */
    CgInstant *now;
    CgRecording *recording;

    /* Running can outpace the recording, and going back must not forget what it found. */
    CgLife seen[CG_MAX_WARRIORS]; /* without their processes */
    guint32 seen_step;

    CgStops *stops;
    CgStop hit;

    /* The stop to which it is running back, once that is found. */
    CgStop target;
    gboolean has_target;
};

CgReplay *cg_replay_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors,
                        const guint32 *positions, guint starter)
{
    CgReplay *replay = g_rc_box_new0(CgReplay);
    replay->before = cg_stepper_new(rules, warriors, n_warriors);
    replay->rules = *rules;
    replay->n_warriors = n_warriors;
    for (guint i = 0; i < n_warriors; i++)
        replay->warriors[i] = cg_warrior_ref(warriors[i]);
    replay->round = 1;
    replay->earlier_pspace = g_ptr_array_new_with_free_func((GDestroyNotify)cg_pspace_free);
    g_autoptr(GArray) none = cg_breakpoints_new();
    replay->stops = cg_stops_new(none);
    cg_replay_place(replay, positions, starter);
    return replay;
}

CgReplay *cg_replay_ref(CgReplay *replay)
{
    return g_rc_box_acquire(replay);
}

static void clear_replay(gpointer data)
{
    CgReplay *replay = data;
    for (guint i = 0; i < replay->n_warriors; i++)
        cg_warrior_unref(replay->warriors[i]);
    cg_stepper_free(replay->before);
    cg_instant_free(replay->now);
    cg_recording_free(replay->recording);
    g_ptr_array_unref(replay->earlier_pspace);
    cg_stops_free(replay->stops);
}

void cg_replay_unref(CgReplay *replay)
{
    g_rc_box_release_full(replay, clear_replay);
}

static void leave_stop(CgReplay *replay)
{
    replay->hit = (CgStop){0};
    replay->has_target = FALSE;
}

void cg_replay_restart(CgReplay *replay)
{
    cg_instant_free(replay->now);
    cg_recording_free(replay->recording);
    replay->now = cg_instant_new(cg_stepper_copy(replay->before), &replay->rules, replay->warriors,
                                 replay->n_warriors, replay->positions, replay->starter);
    replay->recording = cg_recording_new(replay->now, CG_SNAPSHOT_BUDGET);
    replay->seen_step = 0;
    cg_stops_forget(replay->stops);
    leave_stop(replay);
}

void cg_replay_place(CgReplay *replay, const guint32 *positions, guint starter)
{
    memcpy(replay->positions, positions, replay->n_warriors * sizeof *positions);
    replay->starter = starter;
    cg_replay_restart(replay);
}

void cg_replay_next_round(CgReplay *replay, const guint32 *positions, guint starter)
{
    g_return_if_fail(cg_replay_is_over(replay));
    for (guint i = 0; i < replay->n_warriors; i++)
        replay->earlier[i] = cg_replay_tally(replay, i);
    replay->round++;
    cg_stepper_free(replay->before);
    replay->before = cg_stepper_copy(replay->now->stepper);
    g_ptr_array_insert(replay->earlier_pspace, 0,
                       cg_pspace_copy(cg_stepper_pspace(replay->before)));
    if (replay->earlier_pspace->len > CG_PSPACE_HISTORY)
        g_ptr_array_set_size(replay->earlier_pspace, CG_PSPACE_HISTORY);
    cg_replay_place(replay, positions, starter);
}

/* It stays at its stop if that breakpoint is still there, so that running does not stop again. */
void cg_replay_set_breakpoints(CgReplay *replay, const GArray *breakpoints)
{
    G_GNUC_UNUSED g_autoptr(CgStops) old = replay->stops;
    replay->stops = cg_stops_new(breakpoints);
    replay->has_target = FALSE;
    if (replay->hit.breakpoint)
        replay->hit.breakpoint = cg_stops_find(replay->stops, replay->hit.breakpoint);
}

gboolean cg_replay_run(CgReplay *replay, guint64 max_steps)
{
    /* No instruction comes before the first, after which to stop for it. */
    gboolean has_stopped_at_start = replay->hit.breakpoint && replay->now->step == 0;
    leave_stop(replay);
    if (!cg_stops_catch_up(replay->stops, replay->recording, replay->now->step, max_steps))
        return !cg_replay_is_over(replay);
    CgStop at_start = cg_stops_begin(replay->stops, replay->now);
    if (!has_stopped_at_start)
        replay->hit = at_start;
    for (; max_steps > 0 && !replay->hit.breakpoint && !cg_replay_is_over(replay); max_steps--) {
        cg_recording_advance(replay->recording, replay->now);
        replay->hit = cg_stops_check(replay->stops, replay->now);
    }
    return !cg_replay_is_over(replay);
}

gboolean cg_replay_run_back(CgReplay *replay, guint64 max_steps)
{
    CgStop target = replay->target;
    if (!replay->has_target && !cg_stops_find_before(replay->stops, replay->recording,
                                                     replay->now->step, max_steps, &target))
        return FALSE;
    if (cg_replay_seek(replay, CG_AT_STEP(target.step), max_steps)) {
        replay->hit = target;
        return TRUE;
    }
    replay->target = target;
    replay->has_target = TRUE;
    return FALSE;
}

const CgStop *cg_replay_hit(const CgReplay *replay)
{
    return replay->hit.breakpoint ? &replay->hit : NULL;
}

gboolean cg_replay_seek(CgReplay *replay, CgGoal goal, guint64 max_steps)
{
    leave_stop(replay);
    if (replay->now->step > replay->seen_step) {
        replay->seen_step = replay->now->step;
        for (guint i = 0; i < replay->n_warriors; i++) {
            replay->seen[i] = replay->now->lives[i];
            replay->seen[i].processes = (CgQueue){0};
        }
    }
    return cg_recording_seek(replay->recording, &replay->now, goal, max_steps);
}

void cg_replay_step_process(CgReplay *replay, guint warrior, guint32 id)
{
    CgInstant *now = replay->now;
    leave_stop(replay);
    for (gboolean has_run = FALSE; !cg_replay_is_over(replay);) {
        gboolean due = cg_stepper_turn(now->stepper) == warrior &&
                       cg_instant_process(now, warrior, 0).id == id;
        if (due && has_run)
            return;
        guint32 count = cg_stepper_process_count(now->stepper, warrior);
        cg_recording_advance(replay->recording, now);
        has_run |= due;
        if (due && cg_stepper_process_count(now->stepper, warrior) < count)
            return;
    }
}

gboolean cg_replay_look_ahead(CgReplay *replay, guint64 max_steps)
{
    gboolean counted =
        cg_stops_catch_up(replay->stops, replay->recording, replay->now->step, max_steps);
    return cg_recording_extend(replay->recording, max_steps) || !counted;
}

void cg_replay_edit(CgReplay *replay, const CgEdit *edit)
{
    g_return_if_fail(!cg_replay_is_over(replay));
    leave_stop(replay);
    replay->seen_step = 0;
    cg_stops_forget(replay->stops);
    cg_recording_edit(replay->recording, replay->now, edit);
}

const CgRules *cg_replay_rules(const CgReplay *replay)
{
    return &replay->rules;
}

guint cg_replay_n_warriors(const CgReplay *replay)
{
    return replay->n_warriors;
}

const CgWarrior *cg_replay_warrior(const CgReplay *replay, guint warrior)
{
    return replay->warriors[warrior];
}

const CgInstant *cg_replay_instant(const CgReplay *replay)
{
    return replay->now;
}

const CgStepper *cg_replay_stepper(const CgReplay *replay)
{
    return replay->now->stepper;
}

const CgMark *cg_replay_marks(const CgReplay *replay)
{
    return replay->now->marks;
}

const CgRecording *cg_replay_recording(const CgReplay *replay)
{
    return replay->recording;
}

const CgStepper *cg_replay_before_round(const CgReplay *replay)
{
    return replay->before;
}

const CgLife *cg_replay_fate(const CgReplay *replay, guint warrior)
{
    const CgInstant *frontier = cg_recording_frontier(replay->recording);
    const CgInstant *latest = frontier->step > replay->now->step ? frontier : replay->now;
    return replay->seen_step > latest->step ? &replay->seen[warrior] : &latest->lives[warrior];
}

const CgPspace *cg_replay_earlier_pspace(const CgReplay *replay, guint rounds_ago)
{
    GPtrArray *history = replay->earlier_pspace;
    return rounds_ago >= 1 && rounds_ago <= history->len ? history->pdata[rounds_ago - 1] : NULL;
}

guint cg_replay_round(const CgReplay *replay)
{
    return replay->round;
}

gboolean cg_replay_is_over(const CgReplay *replay)
{
    return cg_stepper_is_over(replay->now->stepper);
}

guint32 cg_replay_cycle(const CgReplay *replay)
{
    return replay->now->cycle;
}

static gboolean is_alive(const CgReplay *replay, guint warrior)
{
    return cg_stepper_process_count(replay->now->stepper, warrior) > 0;
}

guint32 cg_replay_head(const CgReplay *replay, guint warrior)
{
    return replay->now->lives[warrior].head;
}

guint32 cg_replay_cycle_due(const CgReplay *replay, guint warrior, guint32 index)
{
    guint n = replay->n_warriors, turn = cg_stepper_turn(replay->now->stepper);
    gboolean has_moved = (warrior + n - replay->starter) % n < (turn + n - replay->starter) % n;
    return cg_stepper_cycle(replay->now->stepper) + 1 + has_moved + index;
}

int cg_replay_winner(const CgReplay *replay)
{
    if (!cg_replay_is_over(replay) || cg_stepper_survivors(replay->now->stepper) != 1)
        return -1;
    int winner = 0;
    while (!is_alive(replay, winner))
        winner++;
    return winner;
}

CgMatchTally cg_replay_tally(const CgReplay *replay, guint warrior)
{
    CgMatchTally tally = replay->earlier[warrior];
    if (!cg_replay_is_over(replay))
        return tally;
    if (!is_alive(replay, warrior))
        tally.losses++;
    else if (cg_replay_winner(replay) == (int)warrior)
        tally.wins++;
    else
        tally.ties++;
    return tally;
}
