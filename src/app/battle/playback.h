/* Plays one or several replays in step, on a widget's frame clock. It spends only a few
 * milliseconds of each frame, and none while the widget is unmapped. Paused or not, it records the
 * rounds to their end, so that seeking is quick. */
#pragma once

#include "replay/replay.h"

#include <gtk/gtk.h>

/* Speeds are numbered from 0, the slowest; the last is flat out. */
#define CG_N_SPEEDS 14

/* Property "speed".
 * Signal "changed": the replays or their recordings have moved, or it has started or stopped.
 * Signal "finished": a move has brought the last of the replays to its end. */
#define CG_TYPE_PLAYBACK (cg_playback_get_type())
G_DECLARE_FINAL_TYPE(CgPlayback, cg_playback, CG, PLAYBACK, GObject)

CgPlayback *cg_playback_new(GtkWidget *clock);

/* Pauses, and holds references to @replays. Call it again after loading a round into them. */
void cg_playback_set_replays(CgPlayback *self, CgReplay *const *replays, guint n_replays);

void cg_playback_run(CgPlayback *self);
void cg_playback_pause(CgPlayback *self);

/* These pause, and move by one instruction: of the followed process, if there is one. */
void cg_playback_step(CgPlayback *self);
void cg_playback_step_back(CgPlayback *self);

/* Pauses at the previous breakpoint, or else at the start. */
void cg_playback_run_back(CgPlayback *self);

/* For when the replays have other breakpoints, whose hits may have to be counted. */
void cg_playback_look_ahead(CgPlayback *self);

/* Pauses at the end of the next (1) or the previous (-1) cycle. */
void cg_playback_step_cycle(CgPlayback *self, int direction);

/* Follows the process of the first replay that has this @id; 0 for none. A step back past its
 * birth goes on with its parent. */
void cg_playback_follow(CgPlayback *self, guint warrior, guint32 id);
guint32 cg_playback_get_followed(CgPlayback *self);

/* Runs flat out until the end, a breakpoint or a pause, leaving the speed as it is set. */
void cg_playback_finish(CgPlayback *self);

/* Pauses at @goal, past any breakpoint. A long way that is not yet recorded takes several frames.
 */
void cg_playback_seek(CgPlayback *self, CgGoal goal);

/* Takes every replay back to the start of its round. If it was running, it runs on. */
void cg_playback_restart(CgPlayback *self);

gboolean cg_playback_is_empty(CgPlayback *self);
gboolean cg_playback_is_running(CgPlayback *self);
gboolean cg_playback_is_seeking(CgPlayback *self);
gboolean cg_playback_is_at_start(CgPlayback *self);

/* Whether no replay has anything left to play. */
gboolean cg_playback_is_over(CgPlayback *self);

/* Cycles a second; 0 for flat out. */
guint cg_playback_get_rate(CgPlayback *self);

/* How many cycles count as "just now" at the pace of the latest move. */
guint cg_playback_get_afterglow(CgPlayback *self);
