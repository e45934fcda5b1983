#!/bin/sh
#SBATCH --job-name=coregauge
#SBATCH --array=1-1
#SBATCH --output=/dev/null
# Each task plays one shard. If the nodes know the folder by another path, name that:
#   sbatch job.sh [FOLDER]
set -eu
folder='@HOME@/jobs/another-batch'
program='coregauge-cli'
cd -- "${1:-$folder}"
set -- 2
shift "$((SLURM_ARRAY_TASK_ID - 1))"
mkdir -p answers logs
exec 2>"logs/$1.log"
part="answers/$1.${SLURM_JOB_ID:-$$}.part"
trap 'rm -f "$part"' EXIT
"$program" worker --threads "${SLURM_CPUS_PER_TASK:-1}" <"shards/$1.shard" >"$part"
mv -f "$part" "answers/$1.answer"
