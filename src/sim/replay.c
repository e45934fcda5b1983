#include "sim/replay.h"

typedef struct {
    CgWarrior *warrior;
    guint32 grave;   /* where its last process died */
    CgTally earlier; /* the rounds before this one */
} Side;

struct CgReplay {
    CgRules rules;
    guint n_warriors;
    Side sides[CG_MAX_WARRIORS];
    guint32 positions[CG_MAX_WARRIORS];
    guint starter;
    guint round;
    guint32 cycle;
    CgStepper *before; /* holds P-space as this round found it */
    CgStepper *stepper;
    CgMark *marks;
};

static CgMarkKind mark_for(CgEventKind event)
{
    switch (event) {
    case CG_EVENT_EXECUTE:
        return CG_MARK_EXECUTE;
    case CG_EVENT_READ:
        return CG_MARK_READ;
    case CG_EVENT_WRITE:
    case CG_EVENT_COPY:
        return CG_MARK_WRITE;
    default:
        return CG_MARK_DEATH;
    }
}

static void observe(const CgEvent *event, gpointer data)
{
    CgReplay *replay = data;
    CgMark *mark = &replay->marks[event->address];
    CgMarkKind kind = mark_for(event->kind);
    if (kind != CG_MARK_READ || mark->kind <= CG_MARK_READ) {
        mark->kind = kind;
        mark->owner = event->warrior;
    }
    mark->visitor = event->warrior;
    mark->last_step = (guint32)cg_stepper_steps(replay->stepper);
    if (event->kind == CG_EVENT_EXECUTE)
        replay->cycle = cg_stepper_cycle(replay->stepper) + 1;
    else if (event->kind == CG_EVENT_WARRIOR_DEATH)
        replay->sides[event->warrior].grave = event->address;
}

CgReplay *cg_replay_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors,
                        const guint32 *positions, guint starter)
{
    CgReplay *replay = g_rc_box_new0(CgReplay);
    replay->before = cg_stepper_new(rules, warriors, n_warriors);
    replay->rules = *rules;
    replay->n_warriors = n_warriors;
    for (guint i = 0; i < n_warriors; i++)
        replay->sides[i].warrior = cg_warrior_ref(warriors[i]);
    replay->round = 1;
    replay->marks = g_new(CgMark, rules->core_size);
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
        cg_warrior_unref(replay->sides[i].warrior);
    cg_stepper_free(replay->before);
    cg_stepper_free(replay->stepper);
    g_free(replay->marks);
}

void cg_replay_unref(CgReplay *replay)
{
    g_rc_box_release_full(replay, clear_replay);
}

void cg_replay_restart(CgReplay *replay)
{
    guint32 size = replay->rules.core_size;
    cg_stepper_free(replay->stepper);
    replay->stepper = cg_stepper_copy(replay->before);
    cg_stepper_start_round(replay->stepper, replay->positions, replay->starter);
    cg_stepper_set_observer(replay->stepper, observe, replay);
    replay->cycle = 0;

    memset(replay->marks, 0, size * sizeof *replay->marks);
    for (guint i = 0; i < replay->n_warriors; i++)
        for (guint32 j = 0; j < replay->sides[i].warrior->length; j++)
            replay->marks[(replay->positions[i] + j) % size] = (CgMark){CG_MARK_WRITE, i, i, 0};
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
        replay->sides[i].earlier = cg_replay_tally(replay, i);
    replay->round++;
    cg_stepper_free(replay->before);
    replay->before = g_steal_pointer(&replay->stepper);
    cg_replay_place(replay, positions, starter);
}

gboolean cg_replay_run(CgReplay *replay, guint64 max_steps)
{
    return cg_stepper_run(replay->stepper, max_steps);
}

gboolean cg_replay_seek_cycle(CgReplay *replay, guint32 cycle, guint64 max_steps)
{
    if (replay->cycle > cycle)
        cg_replay_restart(replay);
    while (cg_stepper_cycle(replay->stepper) < cycle && cg_replay_run(replay, 1))
        if (--max_steps == 0)
            return FALSE;
    return TRUE;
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
    return replay->sides[warrior].warrior;
}

const CgStepper *cg_replay_stepper(const CgReplay *replay)
{
    return replay->stepper;
}

const CgMark *cg_replay_marks(const CgReplay *replay)
{
    return replay->marks;
}

guint cg_replay_round(const CgReplay *replay)
{
    return replay->round;
}

gboolean cg_replay_is_over(const CgReplay *replay)
{
    return cg_stepper_is_over(replay->stepper);
}

guint32 cg_replay_cycle(const CgReplay *replay)
{
    return replay->cycle;
}

static gboolean is_alive(const CgReplay *replay, guint warrior)
{
    return cg_stepper_process_count(replay->stepper, warrior) > 0;
}

guint32 cg_replay_head(const CgReplay *replay, guint warrior)
{
    return is_alive(replay, warrior) ? cg_stepper_process_at(replay->stepper, warrior, 0)
                                     : replay->sides[warrior].grave;
}

int cg_replay_winner(const CgReplay *replay)
{
    if (!cg_replay_is_over(replay) || cg_stepper_survivors(replay->stepper) != 1)
        return -1;
    int winner = 0;
    while (!is_alive(replay, winner))
        winner++;
    return winner;
}

CgTally cg_replay_tally(const CgReplay *replay, guint warrior)
{
    CgTally tally = replay->sides[warrior].earlier;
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
