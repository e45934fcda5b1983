/* The options that have an experiment played on other machines. */
#pragma once

#include "play/backend.h"

/* Starts as all zeros. */
typedef struct {
    char *hosts;
    char *slurm;
    char *program;
    char *shard_size;
    char *shard_timeout;

    /* Once they are resolved: */
    guint32 shard_rounds; /* 0 for the default */
    CgBackend *ssh;       /* NULL without --hosts */
} CgRemoteOptions;

void cg_remote_options_add(CgRemoteOptions *options, GOptionContext *context);
void cg_remote_options_clear(CgRemoteOptions *options);

gboolean cg_remote_options_are_given(const CgRemoteOptions *options);
gboolean cg_remote_options_resolve(CgRemoteOptions *options, GError **error);
