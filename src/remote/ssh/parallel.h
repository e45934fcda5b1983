/* One run of GNU parallel, which hands shards to the hosts' workers as they become free. */
#pragma once

#include "remote/shard.h"
#include "remote/ssh/connections.h"

/* Says how to get GNU parallel, if it is not installed. */
gboolean cg_parallel_check(GError **error);

/* Fills in the jobs of each of @shards that is answered, and counts its rounds on @dispatcher at
 * once. A host that leaves a shard unanswered gets a failure, and any other that played loses its
 * failures. It ends the workers when @dispatcher is stopped. FALSE if parallel itself failed. */
gboolean cg_parallel_play(CgConnections *connections, const GPtrArray *shards,
                          CgDispatcher *dispatcher, GError **error);
