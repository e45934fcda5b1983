/* The worker command: shards in, answers out. It reads no file, and writes none. */
#include "base/error.h"
#include "cli/commands.h"
#include "cli/devices.h"
#include "cli/rule-options.h"
#include "gpu/backend.h"
#include "remote/answer.h"

#include <glib/gi18n.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

/* SSH sends no signal when the other end goes away; it only closes the pipes. */
static gpointer end_when_unheard(gpointer unused)
{
    struct pollfd output = {.fd = STDOUT_FILENO};
    while (poll(&output, 1, -1) <= 0)
        continue;
    _exit(CG_EXIT_FAILURE);
}

static gboolean answer(CgDispatcher *dispatcher, const char *line, guint line_number,
                       GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(CgShard) shard = cg_shard_read(line, &fault);
    if (!shard)
        return cg_fail(error, CG_ERROR_INPUT, _("The shard on line %u is not played: %s."),
                       line_number, fault->message);
    cg_dispatcher_play(dispatcher, cg_shard_job(shard, 0), shard->jobs->len);
    cg_command_mention_dropped_gpu();
    g_autofree char *reply = cg_answer_write(shard);
    return cg_command_print(reply, error);
}

/* No input is no fault: GNU parallel may start one job too many. */
static gboolean serve(CgDispatcher *dispatcher, GError **error)
{
    if (isatty(STDIN_FILENO))
        return cg_fail(
            error, CG_ERROR_USAGE,
            _("A worker reads shards from standard input. --hosts and --slurm start it."));
    g_thread_unref(g_thread_new("listener", end_when_unheard, NULL));
    char *line = NULL;
    size_t capacity = 0;
    guint n_lines = 0;
    gboolean well = TRUE;
    while (well && getline(&line, &capacity, stdin) > 0)
        well = answer(dispatcher, line, ++n_lines, error);
    free(line);
    return well;
}

static gboolean work(int argc, char **argv, GError **error)
{
    g_autofree char *threads = NULL;
    g_autofree char *device = NULL;
    gboolean greet = FALSE;
    const GOptionEntry entries[] = {
        {"threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_("Worker threads (default: all cores)"),
         "N"},
        cg_device_option(&device),
        {"greet", 0, 0, G_OPTION_ARG_NONE, &greet,
         N_("Only print the line that gives this worker’s versions and threads"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(
        context, _("Play the shards on standard input, and answer them on standard output."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    guint32 n_threads = 0;
    CgDeviceChoice choice;
    if (!g_option_context_parse(context, &argc, &argv, error) ||
        !cg_device_choice_parse(device, &choice, error) ||
        !cg_option_number("threads", threads, 1, CG_MAX_THREADS, &n_threads, error))
        return FALSE;
    if (argc > 1)
        return cg_fail(error, CG_ERROR_USAGE, _("There are too many arguments"));

    g_autoptr(CgDispatcher) dispatcher = cg_dispatcher_new(n_threads);
    if (!greet)
        return cg_gpu_attach(dispatcher, choice, error) && serve(dispatcher, error);
    g_autofree char *greeting = cg_greeting_write(cg_dispatcher_thread_count(dispatcher));
    return cg_command_print(greeting, error);
}

int cg_command_worker(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    return work(argc, argv, &error) ? CG_EXIT_DONE : cg_command_fail(error);
}
