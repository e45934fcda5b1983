/* What a worker says: the answer to a shard, and the greeting that tells what it can do. Errors are
 * clauses that begin with "it". */
#pragma once

#include "remote/shard.h"

/* For a shard that was read, then played to the end. The caller frees the line. */
char *cg_answer_write(const CgShard *shard);

/* Takes any text. If it is a whole answer to one of @shards that has none yet, it fills in that
 * shard's jobs and returns it. Otherwise it changes nothing. */
CgShard *cg_answer_take(const char *text, CgShard *const *shards, guint n_shards, GError **error);

gboolean cg_shard_is_answered(const CgShard *shard);

/* The caller frees the line. */
char *cg_greeting_write(guint n_threads);

/* The worker's threads, or 0 with an error. */
guint cg_greeting_read(const char *text, GError **error);
