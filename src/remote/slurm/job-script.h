/* The Slurm script of a job folder, and the names of the files that it reads and writes. */
#pragma once

#include <glib.h>

#define CG_SHARDS_FOLDER "shards"
#define CG_ANSWERS_FOLDER "answers"
#define CG_LOGS_FOLDER "logs"
#define CG_SHARD_FILE(number) CG_SHARDS_FOLDER "/" number ".shard"
#define CG_ANSWER_FILE(number) CG_ANSWERS_FOLDER "/" number ".answer"
#define CG_LOG_FILE(number) CG_LOGS_FOLDER "/" number ".log"

/* A line for each task that has started on the shard, with Slurm's name for it. */
#define CG_TASKS_FILE(number) CG_LOGS_FOLDER "/" number ".tasks"

/* Its task N plays the Nth of @shards. The caller frees it. */
char *cg_job_script(const char *folder, const char *program, const guint32 *shards, guint n_shards);
