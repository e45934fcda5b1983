/* One round from end to end. It plays ahead of whoever watches, and keeps snapshots from which
 * any instant is a short replay away, the process counts, and the edits that were made.
 * However long the round, it thins out what it keeps to stay within a budget. */
#pragma once

#include "replay/edit.h"

#define CG_SNAPSHOT_BUDGET ((gsize)96 << 20)
#define CG_MAX_SAMPLES 2048

typedef struct CgRecording CgRecording;

/* An instant of the round: after @step instructions or at the end of @cycle, whichever is first,
 * or else the end of the round. */
typedef struct {
    guint32 step;
    guint32 cycle;
} CgGoal;

#define CG_AT_STEP(step) ((CgGoal){(step), G_MAXUINT32})
#define CG_AT_CYCLE(cycle) ((CgGoal){G_MAXUINT32, (cycle)})
#define CG_AT_END CG_AT_STEP(G_MAXUINT32)

/* It copies @start. The snapshots take at most @budget bytes, unless the first alone is larger. */
CgRecording *cg_recording_new(const CgInstant *start, gsize budget);
void cg_recording_free(CgRecording *recording);

/* Plays up to @max_steps further ahead. Returns FALSE once it has reached the end. */
gboolean cg_recording_extend(CgRecording *recording, guint64 max_steps);

/* As far as it has played. */
const CgInstant *cg_recording_frontier(const CgRecording *recording);

/* The bytes that the snapshots take. */
gsize cg_recording_size(const CgRecording *recording);

/* Runs one instruction of @instant, which is of this round, and makes the edits that fall due. */
void cg_recording_advance(const CgRecording *recording, CgInstant *instant);

/* Moves *@instant, or a replacement for it, towards @goal by at most @max_steps instructions.
 * *@instant may be NULL. Returns TRUE once it is there. */
gboolean cg_recording_seek(const CgRecording *recording, CgInstant **instant, CgGoal goal,
                           guint64 max_steps);

/* The step of the latest snapshot before @step, or 0. */
guint32 cg_recording_snapshot_before(const CgRecording *recording, guint32 step);

/* Makes @edit at @instant. What was to follow is forgotten, later edits included. */
void cg_recording_edit(CgRecording *recording, CgInstant *instant, const CgEdit *edit);

/* The process counts are sampled at even intervals from cycle 0, and last at the frontier. */
guint cg_recording_n_samples(const CgRecording *recording);
guint32 cg_recording_sample_cycle(const CgRecording *recording, guint sample);
guint32 cg_recording_sample_count(const CgRecording *recording, guint sample, guint warrior);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRecording, cg_recording_free)
