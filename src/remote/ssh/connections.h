/* The hosts of one measurement while it runs: how each is reached, whether it answers, and how many
 * workers it runs. GNU parallel would hand a login to the shell as it stands, so it knows the hosts
 * only by number, and reaches them through a script in which every word is quoted. */
#pragma once

#include "remote/ssh/hosts.h"

#include <stdatomic.h>

typedef struct {
    const CgHost *host;
    guint cores;
    guint n_workers; /* 0 if it is out, or has not been called */
    guint n_threads; /* of each worker */
    guint failures;  /* runs in a row in which it left a shard unanswered */
    gboolean hung;   /* in the last of those, a shard took too long */
    char *excuse;    /* why it is out, or NULL */
} CgConnection;

typedef struct {
    char *folder;  /* for scratch files; it goes with the connections */
    char *program; /* coregauge-cli, as the hosts know it */
    CgConnection *items;
    guint count;
} CgConnections;

/* Borrows @hosts. @program may be NULL, for the coregauge-cli on each host's PATH. */
CgConnections *cg_connections_new(const GPtrArray *hosts, const char *program, GError **error);

/* Closes the connections. */
void cg_connections_free(CgConnections *connections);

/* Asks the hosts that are not out for their greeting, all at once: at first everyone, later those
 * with a failure. Any that gives none is out. It gives up when @stop is set. */
void cg_connections_call(CgConnections *connections, const atomic_bool *stop);

/* Takes @excuse. */
void cg_connection_dismiss(CgConnection *connection, char *excuse);

/* The last thing that a host's logins have said on standard error, or NULL. The caller frees it.
 */
char *cg_connections_last_words(const CgConnections *connections, guint connection);

guint cg_connections_worker_count(const CgConnections *connections);
guint cg_connections_thread_count(const CgConnections *connections);
