#include "remote/ssh/child.h"

#include <signal.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#define GRACE (2 * G_TIME_SPAN_SECOND)

/* GNU parallel ignores SIGTERM while it starts up. */
#define END_SIGNAL SIGINT

static void detach(gpointer unused)
{
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, END_SIGNAL);
#endif
}

GSubprocess *cg_child_start(const char *const *argv, const char *const *variables,
                            CgChildFiles files, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_autofree char *input = files.input ? g_build_filename(files.folder, files.input, NULL) : NULL;
    g_autofree char *output = g_build_filename(files.folder, files.output, NULL);
    g_autofree char *log = g_build_filename(files.folder, files.log, NULL);
    /* GLib does not empty the files that it opens. */
    unlink(output);
    unlink(log);
    g_subprocess_launcher_set_stdin_file_path(launcher, input);
    g_subprocess_launcher_set_stdout_file_path(launcher, output);
    g_subprocess_launcher_set_stderr_file_path(launcher, log);
    g_subprocess_launcher_set_cwd(launcher, files.folder);
    g_subprocess_launcher_set_child_setup(launcher, detach, NULL, NULL);
    for (; variables && *variables; variables += 2)
        g_subprocess_launcher_setenv(launcher, variables[0], variables[1], TRUE);
    return g_subprocess_launcher_spawnv(launcher, argv, error);
}

gboolean cg_child_is_running(GSubprocess *child)
{
    return g_subprocess_get_identifier(child) != NULL;
}

static void signal_group(GSubprocess *child, int signal_number)
{
    const char *identifier = g_subprocess_get_identifier(child);
    if (identifier)
        kill(-(pid_t)g_ascii_strtoll(identifier, NULL, 10), signal_number);
}

void cg_child_end(GSubprocess *child)
{
    signal_group(child, END_SIGNAL);
    gint64 deadline = g_get_monotonic_time() + GRACE;
    while (cg_child_is_running(child) && g_get_monotonic_time() < deadline)
        g_usleep(CG_CHILD_POLL_INTERVAL);
    signal_group(child, SIGKILL);
    g_subprocess_wait(child, NULL, NULL);
}

char *cg_child_read(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}
