/* One run of GNU parallel, which hands shards to the hosts' workers as they become free. */
#pragma once

#include "remote/shard.h"
#include "remote/ssh/connections.h"

typedef struct CgParallel CgParallel;

/* Says how to get GNU parallel, if it is not installed. */
gboolean cg_parallel_check(GError **error);

/* Borrows @connections and @shards. A shard that takes more than @time_limit seconds is ended. */
CgParallel *cg_parallel_start(CgConnections *connections, const GPtrArray *shards,
                              double time_limit, GError **error);

/* Waits a moment, fills in the jobs of the shards that were answered meanwhile, and counts their
 * rounds in @control. TRUE once parallel has ended. */
gboolean cg_parallel_poll(CgParallel *parallel, CgPlayControl *control);

/* After the end: a host that left a shard unanswered gets a failure, and any other that played
 * loses its failures. FALSE if parallel itself failed. */
gboolean cg_parallel_judge(CgParallel *parallel, GError **error);

/* Ends the workers, if they still run. */
void cg_parallel_free(CgParallel *parallel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgParallel, cg_parallel_free)
