/* Where a measurement's rounds are played. It keeps a table for each pairing, so that no case is
 * played twice. Requests are gathered, then played together. One thread uses it; any thread may
 * read its progress. */
#pragma once

#include "measure/archive.h"
#include "measure/lineup.h"
#include "measure/venue.h"

typedef struct CgArena CgArena;
typedef struct CgPairingTable CgPairingTable;

/* One warrior's side of a table. It is valid while the arena lives. */
typedef struct {
    CgPairingTable *table;
    gboolean mirrored;
} CgPairing;

/* Borrows both. With an @archive, which may be NULL, it recalls and keeps what is played. */
CgArena *cg_arena_new(CgRunner *runner, CgArchive *archive);
void cg_arena_free(CgArena *arena);

/* Has all rounds played at @venue, which it borrows. Call it before the first request. */
void cg_arena_move_to(CgArena *arena, CgVenue *venue);
gboolean cg_arena_has_venue(const CgArena *arena);

/* Writes to the archive what it does not have yet. */
void cg_arena_save(CgArena *arena);

CgPairing cg_arena_pairing(CgArena *arena, const CgRules *rules, const CgFighter *warrior,
                           const CgFighter *opponent);
CgOutcome cg_pairing_outcome(CgPairing pairing, CgCase c);

/* Asks for a case, unless its outcome is known. */
void cg_arena_request(CgArena *arena, CgPairing pairing, CgCase c);

/* Asks for a match or for metrics, unless the archive has them. The cases are copied; the rest must
 * live until it is played. */
void cg_arena_request_job(CgArena *arena, const CgJob *job);

/* Plays all that was asked for. FALSE means that it was stopped, and some of it is unplayed. */
gboolean cg_arena_play(CgArena *arena);

/* How many rounds to ask for next, to keep the threads busy and the results coming. */
guint64 cg_arena_batch_size(const CgArena *arena);

/* The same for matches, which threads cannot share, so that each needs several. */
guint64 cg_arena_match_batch_size(const CgArena *arena, guint32 match_rounds);

/* Rounds that were asked for and needed no playing. */
guint64 cg_arena_rounds_known(const CgArena *arena);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgArena, cg_arena_free)
