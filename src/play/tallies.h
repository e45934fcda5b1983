/* The path beneath the round cache: load images in, tallies out. It is for rounds that nobody will
 * ask for again, such as those of a search's throw-away candidates, so nothing is looked up, hashed
 * or stored. */
#pragma once

#include "play/dispatcher.h"

/* From the first warrior's side. */
typedef struct {
    guint64 wins;
    guint64 ties;
    guint64 losses;
} CgOutcomeTally;

/* Plays @jobs, batch by batch, and adds each one's outcomes to its entry in @tallies. The jobs need
 * no room for outcomes, and may share their lists of cases. FALSE after a stop, which leaves the
 * tallies short. */
gboolean cg_play_tallies(CgDispatcher *dispatcher, const CgJob *jobs, guint n_jobs,
                         CgOutcomeTally *tallies);
