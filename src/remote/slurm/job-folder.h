/* The folder in which an experiment is played by Slurm job arrays: the experiment, its shards,
 * their answers, and the script that plays the shards which are still wanted. */
#pragma once

#include "remote/slurm/answers.h"

/* About a minute on one core, on the standard hill. */
#define CG_ARRAY_SHARD_ROUNDS 200000

/* Slurm's usual limit on the tasks of one array. */
#define CG_MAX_ARRAY_TASKS 1000

typedef struct {
    char *path;         /* as the user gave it */
    GBytes *experiment; /* as JSON */
    char *program;      /* coregauge-cli, as the nodes know it */
    guint32 shard_rounds;
    gboolean no_cache;

    guint32 last_number; /* of any shard so far */
    GArray *wanted;      /* guint32: the shards that have no answer, in order */
    guint64 wanted_rounds;
    guint64 answered_rounds;
} CgJobFolder;

/* Copies @experiment, and has the running program play shards of the usual size. It refuses a
 * folder that holds anything, and writes nothing yet. */
CgJobFolder *cg_job_folder_new(const char *path, const char *experiment, GError **error);
CgJobFolder *cg_job_folder_open(const char *path, GError **error);
void cg_job_folder_free(CgJobFolder *folder);

/* Puts each whole answer into @answers, and notes the other shards as wanted. A shard that is
 * itself of no use is deleted, so that its rounds are asked for afresh. Returns a translated
 * sentence for each fault. */
GPtrArray *cg_job_folder_collect(CgJobFolder *folder, CgAnswers *answers, GError **error);

/* Fails if tasks have tried a wanted shard three times, and names the last task and its log. That
 * shard's tries then count from none again. */
gboolean cg_job_folder_check_tries(const CgJobFolder *folder, GError **error);

/* Writes @jobs as new shards, which are wanted. */
gboolean cg_job_folder_add_batch(CgJobFolder *folder, const CgJob *jobs, guint n_jobs,
                                 GError **error);

/* Writes the experiment unless it is there, and the script for the wanted shards. With none wanted,
 * there is no script. */
gboolean cg_job_folder_save(const CgJobFolder *folder, GError **error);

/* The caller frees them. */
char *cg_job_folder_experiment_path(const CgJobFolder *folder);
char *cg_job_folder_script_path(const CgJobFolder *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgJobFolder, cg_job_folder_free)
