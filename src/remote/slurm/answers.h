/* The rounds of answered shards, as a store in memory. A measurement then recalls them however its
 * batches fall, and whatever becomes of the store behind. One thread at a time uses it. */
#pragma once

#include "play/round-store.h"
#include "remote/shard.h"

typedef struct CgAnswers CgAnswers;

/* Borrows @behind, which may be NULL. It recalls from there too, and passes all rounds on to it. */
CgAnswers *cg_answers_new(CgRoundStore *behind);
void cg_answers_free(CgAnswers *answers);

/* Copies the rounds of an answered shard. */
void cg_answers_add(CgAnswers *answers, const CgShard *shard);

/* With all that has been added. No more may be added after this. */
CgRoundStore *cg_answers_store(CgAnswers *answers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgAnswers, cg_answers_free)
