/* Where a measurement's rounds are played. It keeps a table for each pairing, so that no case is
 * played twice. Requests are gathered, then played together. One thread uses it; any thread may
 * read its progress. */
#pragma once

#include "experiment/warrior-list.h"
#include "play/backend.h"
#include "play/round-store.h"

typedef struct CgRoundCache CgRoundCache;
typedef struct CgPairingTable CgPairingTable;

/* One warrior's side of a table. It is valid while the round cache lives. */
typedef struct {
    CgPairingTable *table;
    gboolean mirrored;
} CgPairing;

/* Borrows both. With an @archive, which may be NULL, it recalls and keeps what is played. */
CgRoundCache *cg_round_cache_new(CgDispatcher *dispatcher, CgArchive *archive);
void cg_round_cache_free(CgRoundCache *cache);

/* Has all rounds played at @backend, which it borrows. Call it before the first request. */
void cg_round_cache_move_to(CgRoundCache *cache, CgBackend *backend);
gboolean cg_round_cache_has_venue(const CgRoundCache *cache);

/* Writes to the archive what it does not have yet. */
void cg_round_cache_save(CgRoundCache *cache);

CgPairing cg_round_cache_pairing(CgRoundCache *cache, const CgRules *rules,
                                 const CgNamedWarrior *warrior, const CgNamedWarrior *opponent);
CgOutcome cg_pairing_outcome(CgPairing pairing, CgCase c);

/* Asks for a case, unless its outcome is known. */
void cg_round_cache_request(CgRoundCache *cache, CgPairing pairing, CgCase c);

/* Asks for a match or for metrics, unless the archive has them. The cases are copied; the rest must
 * live until it is played. */
void cg_round_cache_request_job(CgRoundCache *cache, const CgJob *job);

/* Plays all that was asked for. FALSE means that it was stopped, and some of it is unplayed. */
gboolean cg_round_cache_play(CgRoundCache *cache);

/* How many rounds to ask for next, to keep the threads busy and the results coming. */
guint64 cg_round_cache_batch_size(const CgRoundCache *cache);

/* The same for matches, which threads cannot share, so that each needs several. */
guint64 cg_round_cache_match_batch_size(const CgRoundCache *cache, guint32 match_rounds);

/* Rounds that were asked for and needed no playing. */
guint64 cg_round_cache_rounds_known(const CgRoundCache *cache);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgRoundCache, cg_round_cache_free)
