#include "remote/slurm/job-script.h"

/* No path stands in an #SBATCH line, where it could not be quoted. An answer gets its name only
 * once it is whole, and a task that runs twice only replaces it with the same. */
// clang-format off
#define SCRIPT \
    "#!/bin/sh\n" \
    "#SBATCH --job-name=coregauge\n" \
    "#SBATCH --array=1-%u\n" \
    "#SBATCH --output=/dev/null\n" \
    "# Each task plays one shard. If the nodes know the folder by another path, name that:\n" \
    "#   sbatch job.sh [FOLDER]\n" \
    "set -eu\n" \
    "folder=%s\n" \
    "program=%s\n" \
    "cd -- \"${1:-$folder}\"\n" \
    "set --%s\n" \
    "shift \"$((SLURM_ARRAY_TASK_ID - 1))\"\n" \
    "mkdir -p " CG_ANSWERS_FOLDER " " CG_LOGS_FOLDER "\n" \
    "exec 2>\"" CG_LOGS_FOLDER "/$1.log\"\n" \
    "part=\"" CG_ANSWERS_FOLDER "/$1.${SLURM_JOB_ID:-$$}.part\"\n" \
    "trap 'rm -f \"$part\"' EXIT\n" \
    "\"$program\" worker --threads \"${SLURM_CPUS_PER_TASK:-1}\" <\"" CG_SHARD_FILE("$1") "\" >\"$part\"\n" \
    "mv -f \"$part\" \"" CG_ANSWER_FILE("$1") "\"\n"
// clang-format on

char *cg_job_script(const char *folder, const char *program, const guint32 *shards, guint n_shards)
{
    g_autofree char *quoted_folder = g_shell_quote(folder);
    g_autofree char *quoted_program = g_shell_quote(program);
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (guint i = 0; i < n_shards; i++)
        g_string_append_printf(numbers, " %u", shards[i]);
    return g_strdup_printf(SCRIPT, n_shards, quoted_folder, quoted_program, numbers->str);
}
