#include "remote/ssh/login.h"

#include "remote/ssh/child.h"

/* A socket's path has about a hundred bytes, of which ssh wants 17 for itself. */
#define MAX_SOCKET_PATH 80

#define PROBE_SUFFIX ".probe"

/* Options on ssh's command line would override the user's configuration, so ours go there only
 * where that says nothing. "ssh -G" shows what it says, but not whether a default was asked for. A
 * second look tells that, through a file that includes the user's and then sets other values.
 *
 * Ours are: never ask; give up on a silent host; share one connection; and should we be killed, do
 * not keep it for long. */
// clang-format off
#define FIND_OPTIONS \
    "says() { case $1 in *\"\n$2\"*) ;; *) return 1 ;; esac; }\n" \
    "offer() { ! says \"$own\" \"$1 $2\" || says \"$probed\" \"$1 $2\" || echo \"-o $1=$3\"; }\n" \
    "find_options() {\n" \
    "    socket=$1 address=$2; shift 2\n" \
    "    own=$(\"$@\" -G \"$address\") || return 0\n" \
    "    probed=$(\"$@\" -F \"$folder/$host" PROBE_SUFFIX "\" -G \"$address\")\n" \
    "    offer batchmode no yes\n" \
    "    offer connecttimeout none 10\n" \
    "    offer serveraliveinterval 0 5\n" \
    "    [ -n \"$socket\" ] && ! says \"$own\" 'controlpath ' || return 0\n" \
    "    [ -z \"$probed\" ] || says \"$probed\" 'controlpath ' || return 0\n" \
    "    echo \"-o controlpath=$socket\"\n" \
    "    offer controlmaster false auto\n" \
    "    offer controlpersist no 30\n" \
    "}\n" \
    "options() {\n" \
    "    found=$folder/$host.options\n" \
    "    [ -e \"$found\" ] || find_options \"$@\" </dev/null >\"$found\" 2>/dev/null\n" \
    "    cat \"$found\"\n" \
    "}\n"
// clang-format on

#define PROBE_SETTINGS                                                                             \
    "BatchMode yes\nConnectTimeout 1\nServerAliveInterval 1\n"                                     \
    "ControlPath /probe\nControlMaster auto\nControlPersist 1\n"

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

static void add_words(GString *script, char **words)
{
    for (; *words; words++)
        add_word(script, *words);
}

/* The file that the last -F names, or NULL. */
static const char *named_configuration(char **command)
{
    const char *file = NULL;
    for (char **word = command; *word; word++)
        if (g_str_has_prefix(*word, "-F"))
            file = (*word)[2] ? *word + 2 : word[1];
    return file;
}

/* Should ssh refuse this file, the first look alone decides. */
static gboolean write_probe(const char *folder, guint index, const CgHost *host, GError **error)
{
    const char *named = named_configuration(host->command);
    g_autofree char *absolute = named ? g_canonicalize_filename(named, NULL) : NULL;
    g_autofree char *text =
        g_strdup_printf("Include \"%s\"\n" PROBE_SETTINGS,
                        named ? absolute : "~/.ssh/config\" \"/etc/ssh/ssh_config");
    g_autofree char *path = g_strdup_printf("%s/%u" PROBE_SUFFIX, folder, index);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}

/* A terminal would spoil the shards, so -T holds whatever the configuration says. */
static void add_remote_login(GString *script, const char *folder, guint index, const CgHost *host)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *socket = socket_path(folder, index);
    g_string_append(script, "cd");
    add_word(script, here);
    g_string_append(script, "; exec");
    add_words(script, host->command);
    if (uses_ssh(host)) {
        g_string_append(script, " -T $(options");
        add_word(script, socket ? socket : "");
        add_word(script, host->address);
        add_words(script, host->command);
        g_string_append_c(script, ')');
    }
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
    g_autoptr(GString) script =
        g_string_new(FIND_OPTIONS "host=${1%%-*} folder=$PWD\n"
                                  "shift 2\n"
                                  "exec 2>>\"$host" CG_LOGIN_LOG_SUFFIX "\"\n"
                                  "case $host in\n");
    for (guint i = 0; i < hosts->len; i++) {
        const CgHost *host = g_ptr_array_index(hosts, i);
        if (uses_ssh(host) && !write_probe(folder, i, host, error))
            return FALSE;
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
