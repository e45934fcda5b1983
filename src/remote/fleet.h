/* The venue that plays on other hosts, through GNU parallel over SSH. A lost host's shards go to
 * the others, and to this machine once no host is left. */
#pragma once

#include "measure/venue.h"

typedef struct {
    GPtrArray *hosts;     /* CgHost; at least one */
    const char *program;  /* coregauge-cli as the hosts know it; NULL for the one on their PATH */
    guint32 shard_rounds; /* 0 for a few seconds' worth */

    /* Unless it is NULL, it hears each sentence of the venue's trouble as it happens. */
    void (*tell)(const char *sentence);
} CgFleetSettings;

/* Copies the settings. Nothing is started until a measurement opens it. */
CgVenue *cg_fleet_new(const CgFleetSettings *settings);
void cg_fleet_free(CgVenue *venue);
