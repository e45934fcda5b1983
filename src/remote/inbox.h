/* An archive that holds the rounds of answered shards in memory, so that a measurement recalls them
 * however its batches fall, and whatever becomes of the archive behind it. One thread at a time
 * uses it. It records no measurements. */
#pragma once

#include "measure/archive.h"
#include "remote/shard.h"

typedef struct CgInbox CgInbox;

/* Borrows @behind, which may be NULL. It recalls from there too, and passes all rounds on to it. */
CgInbox *cg_inbox_new(CgArchive *behind);
void cg_inbox_free(CgInbox *inbox);

/* Copies the rounds of an answered shard. */
void cg_inbox_add(CgInbox *inbox, const CgShard *shard);

/* With all that has been added. */
CgArchive *cg_inbox_archive(CgInbox *inbox);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgInbox, cg_inbox_free)
