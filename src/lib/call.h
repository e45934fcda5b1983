/* Plays the rounds of one call. A long one plays on a thread of its own, so that the caller's
 * thread is free to hear of its progress and to cancel it. */
#pragma once

#include "lib/context.h"

#define CG_PROGRESS_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    void (*play)(CgDispatcher *dispatcher, gpointer data);
    gpointer data;
    const CgRules *rules;
    guint n_warriors;  /* in a round */
    guint64 rounds;    /* in all */
    gboolean has_jobs; /* which a GPU or other machines can play */
} CgCall;

void cg_call_run(const CgCall *call, CoregaugeContext *context, const CoregaugeProgress *progress,
                 CgMessages *messages);

/* FALSE if the caller cancels, which @messages then says. @progress may be NULL. */
gboolean cg_call_report(const CoregaugeProgress *progress, guint64 done, guint64 total,
                        CgMessages *messages);

gboolean cg_call_check_rounds(guint32 rounds, GError **error);
