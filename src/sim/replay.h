/* A match that someone watches: the round in hand, the marks that it has left on each cell, and
 * the tally so far. Nothing here knows how it is drawn or how fast it is played. */
#pragma once

#include "sim/stepper.h"

typedef struct CgReplay CgReplay;

typedef enum {
    CG_MARK_NONE,
    CG_MARK_READ,
    CG_MARK_WRITE, /* loading a warrior counts */
    CG_MARK_EXECUTE,
    CG_MARK_DEATH,
    CG_N_MARKS,
} CgMarkKind;

/* A cell keeps its latest mark, except that a read hides only another read: a scan does not wipe
 * out the picture of what it passes over. */
typedef struct {
    guint8 kind;       /* CgMarkKind */
    guint8 owner;      /* the warrior that left the mark */
    guint8 visitor;    /* the warrior that touched the cell last, in any way */
    guint32 last_step; /* when, from 1 and modulo 2³²; 0 if nobody has */
} CgMark;

typedef struct {
    guint wins;
    guint ties;
    guint losses;
} CgTally;

/* Begins a match at its first round, with one position for each warrior. It holds references to
 * the warriors. @rules must be valid. */
CgReplay *cg_replay_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors,
                        const guint32 *positions, guint starter);
CgReplay *cg_replay_ref(CgReplay *replay);
void cg_replay_unref(CgReplay *replay);

/* Takes the round back, with its result and what it did to P-space, and loads it again. */
void cg_replay_restart(CgReplay *replay);

/* The same, at other positions. */
void cg_replay_place(CgReplay *replay, const guint32 *positions, guint starter);

/* Goes on from a round that is over. P-space carries over. */
void cg_replay_next_round(CgReplay *replay, const guint32 *positions, guint starter);

/* Runs up to @max_steps instructions. Returns FALSE once the round is over. */
gboolean cg_replay_run(CgReplay *replay, guint64 max_steps);

/* Moves towards the end of @cycle, or of the round if that comes first, by at most @max_steps
 * instructions. Returns TRUE once it is there. */
gboolean cg_replay_seek_cycle(CgReplay *replay, guint32 cycle, guint64 max_steps);

const CgRules *cg_replay_rules(const CgReplay *replay);
guint cg_replay_n_warriors(const CgReplay *replay);
const CgWarrior *cg_replay_warrior(const CgReplay *replay, guint warrior);

/* The core and the processes. Valid until a round is loaded. */
const CgStepper *cg_replay_stepper(const CgReplay *replay);

/* One for each cell. */
const CgMark *cg_replay_marks(const CgReplay *replay);

guint cg_replay_round(const CgReplay *replay); /* from 1 */
gboolean cg_replay_is_over(const CgReplay *replay);

/* The cycle of the latest instruction, from 1; 0 before the first. */
guint32 cg_replay_cycle(const CgReplay *replay);

/* The address that @warrior runs next, or at which its last process died. */
guint32 cg_replay_head(const CgReplay *replay, guint warrior);

/* The sole survivor of a round that is over, or else -1. */
int cg_replay_winner(const CgReplay *replay);

/* Over all rounds that are over, the one in hand included. */
CgTally cg_replay_tally(const CgReplay *replay, guint warrior);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgReplay, cg_replay_unref)
