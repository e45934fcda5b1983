/* The one policy that sizes batches. A large batch spares a backend its overhead; a small one keeps
 * the live result moving, and wastes few rounds when a verdict comes early. */
#pragma once

#include <glib.h>

/* The batch that a backend likes, in rounds. Nothing else limits a batch. */
typedef struct {
    guint lanes;          /* rounds that it plays at once; 0 once it has dropped out */
    double first;         /* to begin with */
    double best;          /* to grow to */
    double growth;        /* a batch is at most this many times all rounds before it, */
    double overshoot;     /* or this many, where a verdict may come at any time */
    double worthwhile;    /* this machine's threads play a smaller batch sooner */
    double threads_share; /* of a batch, for them to play meanwhile */
} CgBatchWish;

/* How many rounds to ask for next, after @asked in all. @match_rounds is 0 unless they come in
 * matches of that length. */
guint64 cg_batch_size(const CgBatchWish *wish, guint64 asked, gboolean open_ended,
                      guint32 match_rounds);

/* The most rounds to hand to the backend at once. A study can ask for more than a batch, because it
 * asks for whole sweeps. */
guint64 cg_batch_limit(const CgBatchWish *wish, guint32 match_rounds);
