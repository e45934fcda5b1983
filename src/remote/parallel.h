/* One run of GNU parallel, which hands shards to the crew's workers as they become free. */
#pragma once

#include "remote/crew.h"
#include "remote/shard.h"

/* Says how to get GNU parallel, if it is not installed. */
gboolean cg_parallel_check(GError **error);

/* Fills in the jobs of each of @shards that is answered, and counts its rounds on @runner at once.
 * A member that leaves a shard unanswered gets a failure, and any other that played loses its
 * failures. It ends the workers when @runner is stopped. FALSE if parallel itself failed. */
gboolean cg_parallel_play(CgCrew *crew, const GPtrArray *shards, CgRunner *runner, GError **error);
