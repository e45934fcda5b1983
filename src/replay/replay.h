/* A match that someone watches and debugs: the round in hand, at any of its instants, and the
 * tally so far. Nothing here knows how it is drawn or how fast it is played. */
#pragma once

#include "replay/stops.h"

/* For how many earlier rounds P-space is remembered. */
#define CG_PSPACE_HISTORY 12

typedef struct CgReplay CgReplay;

typedef struct {
    guint wins;
    guint ties;
    guint losses;
} CgMatchTally;

/* Begins a match at its first round, with one position for each warrior. It holds references to
 * the warriors. @rules must be valid. */
CgReplay *cg_replay_new(const CgRules *rules, CgWarrior *const *warriors, guint n_warriors,
                        const guint32 *positions, guint starter);
CgReplay *cg_replay_ref(CgReplay *replay);
void cg_replay_unref(CgReplay *replay);

/* Takes the round back, with its result, edits and P-space writes, and loads it again. */
void cg_replay_restart(CgReplay *replay);

/* The same, at other positions. */
void cg_replay_place(CgReplay *replay, const guint32 *positions, guint starter);

/* Goes on from a round that is over. P-space carries over. */
void cg_replay_next_round(CgReplay *replay, const guint32 *positions, guint starter);

/* It copies @breakpoints, an array of CgBreakpoint. */
void cg_replay_set_breakpoints(CgReplay *replay, const GArray *breakpoints);

/* Runs up to @max_steps instructions, or to a breakpoint. Returns FALSE once the round is over. */
gboolean cg_replay_run(CgReplay *replay, guint64 max_steps);

/* Goes back to the previous breakpoint, or else to the start, by replaying about @max_steps
 * instructions. Returns TRUE once it is there. Until then, call it again or move otherwise. */
gboolean cg_replay_run_back(CgReplay *replay, guint64 max_steps);

/* Where the latest move stopped at a breakpoint, or NULL. */
const CgStop *cg_replay_hit(const CgReplay *replay);

/* Moves towards @goal, past any breakpoint, by at most @max_steps instructions. Returns TRUE once
 * it is there. */
gboolean cg_replay_seek(CgReplay *replay, CgGoal goal, guint64 max_steps);

/* Runs, past any breakpoint, until the process with this @id has run once and is due again, or has
 * died. It must be alive. */
void cg_replay_step_process(CgReplay *replay, guint warrior, guint32 id);

/* Extends the recording, which makes seeking quick, and counts the hits that a leap has passed.
 * Returns FALSE once both are complete. */
gboolean cg_replay_look_ahead(CgReplay *replay, guint64 max_steps);

/* Makes @edit from this instant on. The round must not be over. */
void cg_replay_edit(CgReplay *replay, const CgEdit *edit);

const CgRules *cg_replay_rules(const CgReplay *replay);
guint cg_replay_n_warriors(const CgReplay *replay);
const CgWarrior *cg_replay_warrior(const CgReplay *replay, guint warrior);

/* These are valid until the replay moves. */
const CgInstant *cg_replay_instant(const CgReplay *replay);
const CgStepper *cg_replay_stepper(const CgReplay *replay);
const CgMark *cg_replay_marks(const CgReplay *replay); /* one for each cell */
const CgRecording *cg_replay_recording(const CgReplay *replay);

/* A stepper with P-space as this round found it. */
const CgStepper *cg_replay_before_round(const CgReplay *replay);

/* The warrior's death and self-hit as far as the round is known, which may be past this instant. */
const CgLife *cg_replay_fate(const CgReplay *replay, guint warrior);

/* P-space as it was left @rounds_ago rounds back, from 1; NULL if that is not remembered. */
const CgPspace *cg_replay_earlier_pspace(const CgReplay *replay, guint rounds_ago);

guint cg_replay_round(const CgReplay *replay); /* from 1 */
gboolean cg_replay_is_over(const CgReplay *replay);

/* The cycle of the latest instruction, from 1; 0 before the first. */
guint32 cg_replay_cycle(const CgReplay *replay);

/* The address that @warrior runs next, or at which its last process died. */
guint32 cg_replay_head(const CgReplay *replay, guint warrior);

/* The cycle in which the process at @index of the warrior's queue runs next. */
guint32 cg_replay_cycle_due(const CgReplay *replay, guint warrior, guint32 index);

/* The sole survivor of a round that is over, or else -1. */
int cg_replay_winner(const CgReplay *replay);

/* Over all rounds that are over, the one in hand included. */
CgMatchTally cg_replay_tally(const CgReplay *replay, guint warrior);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgReplay, cg_replay_unref)
