/* The backend that plays on other hosts, through GNU parallel over SSH. The shards of a host that
 * is lost or hangs go to the others, and to this machine once no host is left. */
#pragma once

#include "play/backend.h"

typedef struct {
    GPtrArray *hosts;     /* CgHost; at least one */
    const char *program;  /* coregauge-cli as the hosts know it; NULL for the one on their PATH */
    guint32 shard_rounds; /* 0 for a few seconds' worth */

    /* Unless it is NULL, it hears each sentence of the backend's trouble as it happens. */
    void (*tell)(const char *sentence);

    guint32 shard_timeout; /* in seconds; 0 to go by each shard's size */
} CgSshSettings;

/* Copies the settings. Nothing is started until a measurement opens it. */
CgBackend *cg_ssh_backend_new(const CgSshSettings *settings);
