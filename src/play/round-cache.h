/* The rounds that a measurement knows. It keeps a table for each pairing, so that no case is played
 * twice, and recalls and keeps them in a store. Requests are gathered, then played together. One
 * thread uses it; any thread may read its progress. */
#pragma once

#include "play/dispatcher.h"
#include "play/partial-table.h"
#include "play/round-store.h"

typedef struct CgRoundCache CgRoundCache;

/* One warrior's side of a table. It is valid until the cache forgets it. */
typedef struct {
    CgPartialTable *table;
    gboolean mirrored;
} CgPairing;

/* Borrows both. @store may be NULL, and so may @dispatcher if nothing is to be played. */
CgRoundCache *cg_round_cache_new(CgDispatcher *dispatcher, CgRoundStore *store);
void cg_round_cache_free(CgRoundCache *cache);

CgRoundStore *cg_round_cache_store(const CgRoundCache *cache);

/* Writes to the store what it does not have yet. Playing does that too, now and then. */
void cg_round_cache_save(CgRoundCache *cache);

/* Saves its tables and lets them go, to make room. Nothing may be waiting to be played. */
void cg_round_cache_forget(CgRoundCache *cache);

CgPairing cg_round_cache_pairing(CgRoundCache *cache, const CgRules *rules, CgWarrior *warrior,
                                 CgWarrior *opponent);

static inline CgCase cg_pairing_case(CgPairing pairing, CgCase c)
{
    return pairing.mirrored ? pairing.table->n_cases - 1 - c : c;
}

static inline CgOutcome cg_pairing_outcome(CgPairing pairing, CgCase c)
{
    CgOutcome outcome = cg_partial_table_get(pairing.table, cg_pairing_case(pairing, c));
    return pairing.mirrored ? cg_outcome_mirror(outcome) : outcome;
}

/* The points of all cases, if the store held them all before any was played. What has been played
 * since does not count, because that depends on the size of batches. */
gboolean cg_pairing_stored_points(CgPairing pairing, guint32 *points);

/* How many rounds to ask for next; see cg_batch_size(). */
guint64 cg_round_cache_batch_size(const CgRoundCache *cache, const CgRules *rules,
                                  guint32 match_rounds);

/* Asks for those of @cases that are not known. They must stay as they are until they are played. */
void cg_round_cache_request(CgRoundCache *cache, CgPairing pairing, const CgCase *cases,
                            guint32 n_cases);

/* Asks for a match or for metrics, unless the store has them. The cases are copied; the rest must
 * live until it is played. */
void cg_round_cache_request_job(CgRoundCache *cache, const CgJob *job);

/* Plays all that was asked for. FALSE means that it was stopped, and some of it is unplayed. */
gboolean cg_round_cache_play(CgRoundCache *cache);

/* Takes in the outcomes of a job that was played some other way. */
void cg_round_cache_add(CgRoundCache *cache, const CgJob *job);

/* Rounds that were asked for and needed no playing. */
guint64 cg_round_cache_rounds_known(const CgRoundCache *cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRoundCache, cg_round_cache_free)
