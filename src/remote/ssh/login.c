#include "remote/ssh/login.h"

#include "remote/ssh/child.h"

/* A socket's path has about a hundred bytes, of which ssh wants 17 for itself. */
#define MAX_SOCKET_PATH 80

/* Never ask; give up on a silent host; and should we be killed, do not stay connected for long. */
#define SSH_OPTIONS                                                                                \
    " -T -o BatchMode=yes -o ConnectTimeout=10 -o ServerAliveInterval=5 -o ServerAliveCountMax=3"
#define SHARING_OPTIONS " -o ControlMaster=auto -o ControlPersist=30"

static gboolean uses_ssh(const CgHost *host)
{
    g_autofree char *name = host->command ? g_path_get_basename(host->command[0]) : NULL;
    return g_strcmp0(name, "ssh") == 0;
}

/* NULL where ssh could not take the path as it stands; each shard then connects anew. */
static char *socket_path(const char *folder, guint index)
{
    g_autofree char *path = g_strdup_printf("%s/%u.socket", folder, index);
    const char *plain = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-./";
    gsize length = strlen(path);
    return length <= MAX_SOCKET_PATH && strspn(path, plain) == length ? g_steal_pointer(&path)
                                                                      : NULL;
}

static void add_word(GString *script, const char *word)
{
    g_autofree char *quoted = g_shell_quote(word);
    g_string_append_printf(script, " %s", quoted);
}

/* ssh keeps the first value of an option, so the user's own prevail. */
static void add_remote_login(GString *script, const char *folder, guint index, const CgHost *host)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *socket = socket_path(folder, index);
    g_string_append(script, "cd");
    add_word(script, here);
    g_string_append(script, "; exec");
    for (char **word = host->command; *word; word++)
        add_word(script, *word);
    if (uses_ssh(host))
        g_string_append(script, SSH_OPTIONS);
    if (uses_ssh(host) && socket)
        g_string_append_printf(script, SHARING_OPTIONS " -o ControlPath=%s", socket);
    add_word(script, host->address);
    g_string_append(script, " \"$@\"");
}

/* This machine's coregauge-cli is the one beside the running program. As under SSH, it writes to a
 * pipe, whose closing ends it; the exit status comes round that pipe. */
static void add_local_login(GString *script)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *beside = self ? g_path_get_dirname(self) : NULL;
    g_autofree char *quoted = beside ? g_shell_quote(beside) : NULL;
    if (quoted)
        g_string_append_printf(script, "PATH=%s:$PATH; ", quoted);
    g_string_append(
        script,
        "cd; exec 4>&1; exit \"$({ { /bin/sh -c \"$*\"; echo $? >&3; } | cat >&4; } 3>&1)\"");
}

gboolean cg_login_write_script(const char *folder, const GPtrArray *hosts, GError **error)
{
    g_autoptr(GString) script = g_string_new("host=${1%%-*}\n"
                                             "shift 2\n"
                                             "exec 2>>\"$host" CG_LOGIN_LOG_SUFFIX "\"\n"
                                             "case $host in\n");
    for (guint i = 0; i < hosts->len; i++) {
        const CgHost *host = g_ptr_array_index(hosts, i);
        g_string_append_printf(script, "%u) ", i);
        if (host->command)
            add_remote_login(script, folder, i, host);
        else
            add_local_login(script);
        g_string_append(script, " ;;\n");
    }
    g_string_append(script, "esac\n");
    g_autofree char *path = g_build_filename(folder, CG_LOGIN_SCRIPT, NULL);
    return g_file_set_contents_full(path, script->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

void cg_login_disconnect(const char *folder, guint index, const CgHost *host)
{
    g_autofree char *socket = socket_path(folder, index);
    if (!socket || !g_file_test(socket, G_FILE_TEST_EXISTS))
        return;
    g_autofree char *ssh = g_find_program_in_path(host->command[0]);
    const char *const argv[] = {ssh, "-F", "none", "-S", socket, "-O", "exit", "unused", NULL};
    g_autoptr(GSubprocess) child =
        ssh ? cg_child_start(argv, NULL, (CgChildFiles){folder, NULL, "exit.out", "exit.log"}, NULL)
            : NULL;
    if (child)
        g_subprocess_wait(child, NULL, NULL);
}
