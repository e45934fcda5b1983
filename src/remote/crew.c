#include "remote/crew.h"

#include "base/error.h"
#include "base/text.h"
#include "remote/answer.h"
#include "remote/child.h"
#include "remote/envelope.h"
#include "remote/login.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* By default sshd allows ten sessions on one connection. */
#define MAX_WORKERS_PER_HOST 8

#define CALL_TIMEOUT (30 * G_TIME_SPAN_SECOND)
#define EXIT_CANNOT_EXECUTE 126
#define EXIT_NOT_FOUND 127

/* A host runs the program in the home folder. */
static char *name_program(const char *program)
{
    if (!program || !*program)
        return g_strdup("coregauge-cli");
    return g_str_has_prefix(program, "~/") ? g_strconcat(".", program + 1, NULL)
                                           : g_strdup(program);
}

CgCrew *cg_crew_new(const GPtrArray *hosts, const char *program, GError **error)
{
    g_autofree char *scratch = g_dir_make_tmp("coregauge-XXXXXX", error);
    if (!scratch)
        return NULL;
    CgCrew *crew = g_new0(CgCrew, 1);
    crew->folder = g_canonicalize_filename(scratch, NULL);
    crew->program = name_program(program);
    crew->n_members = hosts->len;
    crew->members = g_new0(CgMember, hosts->len);
    for (guint i = 0; i < hosts->len; i++)
        crew->members[i].host = g_ptr_array_index(hosts, i);
    if (!cg_login_write_script(crew->folder, hosts, error))
        g_clear_pointer(&crew, cg_crew_free);
    return crew;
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

void cg_crew_free(CgCrew *crew)
{
    for (guint i = 0; i < crew->n_members; i++) {
        cg_login_disconnect(crew->folder, i, crew->members[i].host);
        g_free(crew->members[i].excuse);
    }
    remove_folder(crew->folder);
    g_free(crew->members);
    g_free(crew->program);
    g_free(crew->folder);
    g_free(crew);
}

void cg_member_dismiss(CgMember *member, char *excuse)
{
    member->excuse = excuse;
    member->n_workers = 0;
}

char *cg_crew_last_words(const CgCrew *crew, guint member)
{
    g_autofree char *name = g_strdup_printf("%u" CG_LOGIN_LOG_SUFFIX, member);
    g_autofree char *log = g_strstrip(cg_child_read(crew->folder, name));
    const char *line_end = strrchr(log, '\n');
    return *log ? cg_text_printable(line_end ? line_end + 1 : log) : NULL;
}

static char *greeting_file(guint member)
{
    return g_strdup_printf("%u.greeting", member);
}

static GSubprocess *start_call(CgCrew *crew, guint index)
{
    CgMember *member = &crew->members[index];
    char **command = member->host->command;
    g_autofree char *found = command ? g_find_program_in_path(command[0]) : NULL;
    if (command && !found) {
        cg_member_dismiss(member,
                          g_strdup_printf(_("“%s” is not installed on this machine"), command[0]));
        return NULL;
    }
    g_autofree char *number = g_strdup_printf("%u", index);
    g_autofree char *program = g_shell_quote(crew->program);
    g_autofree char *output = greeting_file(index);
    const char *const argv[] = {"/bin/sh", CG_LOGIN_SCRIPT, number,    "--",
                                program,   "worker",        "--greet", NULL};
    g_autoptr(GError) error = NULL;
    GSubprocess *call =
        cg_child_start(argv, NULL, (CgChildFiles){crew->folder, NULL, output, "call.log"}, &error);
    if (!call)
        cg_member_dismiss(member, g_strdup(error->message));
    return call;
}

static char *explain_silence(const CgCrew *crew, guint index, GSubprocess *call)
{
    int status = g_subprocess_get_if_exited(call) ? g_subprocess_get_exit_status(call) : -1;
    if (status == EXIT_NOT_FOUND || status == EXIT_CANNOT_EXECUTE)
        return g_strdup_printf(_("“%s” is not installed there, or cannot be run"), crew->program);
    char *words = cg_crew_last_words(crew, index);
    return words ? words : g_strdup(_("no worker answers there"));
}

static void read_greeting(CgCrew *crew, guint index, GSubprocess *call)
{
    CgMember *member = &crew->members[index];
    g_autofree char *name = greeting_file(index);
    g_autofree char *output = cg_child_read(crew->folder, name);
    g_autofree char *line = cg_envelope_find(CG_ENVELOPE_GREETING, output);
    g_autoptr(GError) error = NULL;
    guint cores = line ? cg_greeting_read(line, &error) : 0;
    if (!line)
        cg_member_dismiss(member, explain_silence(crew, index, call));
    else if (error)
        cg_member_dismiss(
            member, g_strdup_printf(_("its worker’s reply is of no use: %s"), error->message));
    else
        member->cores = member->host->cores > 0 ? member->host->cores : cores;
}

/* All workers get about as many threads, so that a shard takes about as long on any of them. */
static void share_cores(CgCrew *crew)
{
    guint most = 1;
    for (guint i = 0; i < crew->n_members; i++)
        most = MAX(most, crew->members[i].excuse ? 0 : crew->members[i].cores);
    guint unit = (most + MAX_WORKERS_PER_HOST - 1) / MAX_WORKERS_PER_HOST;
    for (guint i = 0; i < crew->n_members; i++) {
        CgMember *member = &crew->members[i];
        member->n_workers = member->excuse ? 0 : (member->cores + unit - 1) / unit;
        member->n_threads = member->cores / MAX(member->n_workers, 1);
    }
}

void cg_crew_call(CgCrew *crew, const CgRunner *runner)
{
    g_autofree GSubprocess **calls = g_new0(GSubprocess *, crew->n_members);
    for (guint i = 0; i < crew->n_members; i++) {
        const CgMember *member = &crew->members[i];
        if (!member->excuse && (member->cores == 0 || member->failures > 0))
            calls[i] = start_call(crew, i);
    }
    gint64 deadline = g_get_monotonic_time() + CALL_TIMEOUT;
    for (guint i = 0; i < crew->n_members; i++) {
        g_autoptr(GSubprocess) call = calls[i];
        if (!call)
            continue;
        while (cg_child_is_running(call) && !cg_runner_is_stopped(runner) &&
               g_get_monotonic_time() < deadline)
            g_usleep(CG_CHILD_POLL_INTERVAL);
        cg_child_end(call);
        if (!cg_runner_is_stopped(runner))
            read_greeting(crew, i, call);
    }
    share_cores(crew);
}

guint cg_crew_worker_count(const CgCrew *crew)
{
    guint count = 0;
    for (guint i = 0; i < crew->n_members; i++)
        count += crew->members[i].n_workers;
    return count;
}

guint cg_crew_thread_count(const CgCrew *crew)
{
    guint count = 0;
    for (guint i = 0; i < crew->n_members; i++)
        count += crew->members[i].n_workers * crew->members[i].n_threads;
    return count;
}
