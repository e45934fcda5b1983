#include "remote/ssh/connections.h"

#include "base/error.h"
#include "base/text.h"
#include "remote/answer.h"
#include "remote/envelope.h"
#include "remote/ssh/child.h"
#include "remote/ssh/login.h"
#include "remote/worker-path.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* By default sshd allows ten sessions on one connection. */
#define MAX_WORKERS_PER_HOST 8

#define CALL_TIMEOUT (30 * G_TIME_SPAN_SECOND)
#define EXIT_CANNOT_EXECUTE 126
#define EXIT_NOT_FOUND 127

CgConnections *cg_connections_new(const GPtrArray *hosts, const char *program, GError **error)
{
    g_autofree char *scratch = g_dir_make_tmp("coregauge-XXXXXX", error);
    if (!scratch)
        return NULL;
    CgConnections *connections = g_new0(CgConnections, 1);
    connections->folder = g_canonicalize_filename(scratch, NULL);
    connections->program = g_strdup(program && *program ? program : "coregauge-cli");
    connections->count = hosts->len;
    connections->items = g_new0(CgConnection, hosts->len);
    for (guint i = 0; i < hosts->len; i++)
        connections->items[i].host = g_ptr_array_index(hosts, i);
    if (!cg_login_write_script(connections->folder, hosts, error))
        g_clear_pointer(&connections, cg_connections_free);
    return connections;
}

static void remove_folder(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder);
}

void cg_connections_free(CgConnections *connections)
{
    for (guint i = 0; i < connections->count; i++) {
        cg_login_disconnect(connections->folder, i, connections->items[i].host);
        g_free(connections->items[i].excuse);
    }
    remove_folder(connections->folder);
    g_free(connections->items);
    g_free(connections->program);
    g_free(connections->folder);
    g_free(connections);
}

void cg_connection_dismiss(CgConnection *connection, char *excuse)
{
    connection->excuse = excuse;
    connection->n_workers = 0;
}

char *cg_connections_last_words(const CgConnections *connections, guint connection)
{
    g_autofree char *name = g_strdup_printf("%u" CG_LOGIN_LOG_SUFFIX, connection);
    g_autofree char *log = g_strstrip(cg_child_read(connections->folder, name));
    const char *line_end = strrchr(log, '\n');
    return *log ? cg_text_printable(line_end ? line_end + 1 : log) : NULL;
}

static char *greeting_file(guint connection)
{
    return g_strdup_printf("%u.greeting", connection);
}

static GSubprocess *start_call(CgConnections *connections, guint index)
{
    CgConnection *connection = &connections->items[index];
    char **command = connection->host->command;
    g_autofree char *found = command ? g_find_program_in_path(command[0]) : NULL;
    if (command && !found) {
        cg_connection_dismiss(
            connection, g_strdup_printf(_("“%s” is not installed on this machine"), command[0]));
        return NULL;
    }
    g_autofree char *number = g_strdup_printf("%u", index);
    g_autofree char *program = cg_worker_path_quote(connections->program);
    g_autofree char *output = greeting_file(index);
    const char *const argv[] = {"/bin/sh", CG_LOGIN_SCRIPT, number,    "--",
                                program,   "worker",        "--greet", NULL};
    g_autoptr(GError) error = NULL;
    GSubprocess *call = cg_child_start(
        argv, NULL, (CgChildFiles){connections->folder, NULL, output, "call.log"}, &error);
    if (!call)
        cg_connection_dismiss(connection, g_strdup(error->message));
    return call;
}

static char *explain_silence(const CgConnections *connections, guint index, GSubprocess *call)
{
    int status = g_subprocess_get_if_exited(call) ? g_subprocess_get_exit_status(call) : -1;
    if (status == EXIT_NOT_FOUND || status == EXIT_CANNOT_EXECUTE)
        return g_strdup_printf(_("“%s” is not installed there, or cannot be run"),
                               connections->program);
    char *words = cg_connections_last_words(connections, index);
    return words ? words : g_strdup(_("no worker answers there"));
}

static void read_greeting(CgConnections *connections, guint index, GSubprocess *call)
{
    CgConnection *connection = &connections->items[index];
    g_autofree char *name = greeting_file(index);
    g_autofree char *output = cg_child_read(connections->folder, name);
    g_autofree char *line = cg_envelope_find(CG_ENVELOPE_GREETING, output);
    g_autoptr(GError) error = NULL;
    guint cores = line ? cg_greeting_read(line, &error) : 0;
    if (!line)
        cg_connection_dismiss(connection, explain_silence(connections, index, call));
    else if (error)
        cg_connection_dismiss(
            connection, g_strdup_printf(_("its worker’s reply is of no use: %s"), error->message));
    else
        connection->cores = connection->host->cores > 0 ? connection->host->cores : cores;
}

/* All workers get about as many threads, so that a shard takes about as long on any of them. */
static void share_cores(CgConnections *connections)
{
    guint most = 1;
    for (guint i = 0; i < connections->count; i++)
        most = MAX(most, connections->items[i].excuse ? 0 : connections->items[i].cores);
    guint unit = (most + MAX_WORKERS_PER_HOST - 1) / MAX_WORKERS_PER_HOST;
    for (guint i = 0; i < connections->count; i++) {
        CgConnection *connection = &connections->items[i];
        connection->n_workers = connection->excuse ? 0 : (connection->cores + unit - 1) / unit;
        connection->n_threads = connection->cores / MAX(connection->n_workers, 1);
    }
}

void cg_connections_call(CgConnections *connections, const atomic_bool *stop)
{
    g_autofree GSubprocess **calls = g_new0(GSubprocess *, connections->count);
    for (guint i = 0; i < connections->count; i++) {
        const CgConnection *connection = &connections->items[i];
        if (!connection->excuse && (connection->cores == 0 || connection->failures > 0))
            calls[i] = start_call(connections, i);
    }
    gint64 deadline = g_get_monotonic_time() + CALL_TIMEOUT;
    for (guint i = 0; i < connections->count; i++) {
        g_autoptr(GSubprocess) call = calls[i];
        if (!call)
            continue;
        while (cg_child_is_running(call) && !*stop && g_get_monotonic_time() < deadline)
            g_usleep(CG_CHILD_POLL_INTERVAL);
        cg_child_end(call);
        if (!*stop)
            read_greeting(connections, i, call);
    }
    share_cores(connections);
}

guint cg_connections_worker_count(const CgConnections *connections)
{
    guint count = 0;
    for (guint i = 0; i < connections->count; i++)
        count += connections->items[i].n_workers;
    return count;
}

guint cg_connections_thread_count(const CgConnections *connections)
{
    guint count = 0;
    for (guint i = 0; i < connections->count; i++)
        count += connections->items[i].n_workers * connections->items[i].n_threads;
    return count;
}
