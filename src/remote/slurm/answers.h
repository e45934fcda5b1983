/* An archive that holds the rounds of answered shards in memory, so that a measurement recalls them
 * however its batches fall, and whatever becomes of the archive behind it. One thread at a time
 * uses it. It records no measurements. */
#pragma once

#include "play/round-store.h"
#include "remote/shard.h"

typedef struct CgAnswers CgAnswers;

/* Borrows @behind, which may be NULL. It recalls from there too, and passes all rounds on to it. */
CgAnswers *cg_answers_new(CgArchive *behind);
void cg_answers_free(CgAnswers *answers);

/* Copies the rounds of an answered shard. */
void cg_answers_add(CgAnswers *answers, const CgShard *shard);

/* With all that has been added. */
CgArchive *cg_answers_archive(CgAnswers *answers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgAnswers, cg_answers_free)
