#include "remote/slurm/job-script.h"

#include "remote/worker-path.h"

/* An #SBATCH line cannot name the folder, whose path on the nodes may be another, and Slurm does
 * not start a task whose output it cannot open. So that file begins where the job is submitted, and
 * the task links it into the folder. An answer gets its name only once it is whole, and a task that
 * runs twice only replaces it with the same. */
// clang-format off
#define SCRIPT \
    "#!/bin/sh\n" \
    "#SBATCH --job-name=coregauge\n" \
    "#SBATCH --array=1-%u\n" \
    "#SBATCH --output=coregauge-%%A_%%a.out\n" \
    "#SBATCH --open-mode=append\n" \
    "# Each task plays one shard. If the nodes know the folder by another path, name that:\n" \
    "#   sbatch job.sh [FOLDER]\n" \
    "set -eu\n" \
    "folder=%s\n" \
    "program=%s\n" \
    "task=${SLURM_ARRAY_JOB_ID:+${SLURM_ARRAY_JOB_ID}_}$SLURM_ARRAY_TASK_ID\n" \
    "output=$PWD/coregauge-$task.out\n" \
    "threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}\n" \
    "cd -- \"${1:-$folder}\"\n" \
    "set --%s\n" \
    "shift \"$((SLURM_ARRAY_TASK_ID - 1))\"\n" \
    "mkdir -p " CG_ANSWERS_FOLDER " " CG_LOGS_FOLDER "\n" \
    "echo \"$task\" >>\"" CG_TASKS_FILE("$1") "\"\n" \
    "log=\"" CG_LOG_FILE("$1") "\"\n" \
    "rm -f \"$log\"\n" \
    "[ ! -e \"$output\" ] || ln \"$output\" \"$log\" 2>/dev/null || ln -s \"$output\" \"$log\"\n" \
    "exec 2>>\"$log\"\n" \
    "part=\"" CG_ANSWERS_FOLDER "/$1.${SLURM_JOB_ID:-$$}.part\"\n" \
    "trap 'rm -f \"$part\"' EXIT\n" \
    "trap 'exit 143' TERM\n" \
    "\"$program\" worker --threads \"$threads\" <\"" CG_SHARD_FILE("$1") "\" >\"$part\"\n" \
    "mv -f \"$part\" \"" CG_ANSWER_FILE("$1") "\"\n" \
    "[ ! -L \"$log\" ] || rm \"$log\"\n" \
    "rm -f \"$output\"\n"
// clang-format on

char *cg_job_script(const char *folder, const char *program, const guint32 *shards, guint n_shards)
{
    g_autofree char *quoted_folder = g_shell_quote(folder);
    g_autofree char *quoted_program = cg_worker_path_quote(program);
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (guint i = 0; i < n_shards; i++)
        g_string_append_printf(numbers, " %u", shards[i]);
    return g_strdup_printf(SCRIPT, n_shards, quoted_folder, quoted_program, numbers->str);
}
