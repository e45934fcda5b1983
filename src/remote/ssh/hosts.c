#include "remote/ssh/hosts.h"

#include "base/error.h"
#include "play/threads.h"

#include <glib/gi18n.h>

#define THIS_MACHINE ":"

/* [@groups/][cores/]login */
#define ENTRY_PATTERN "^(?:@[^/\\s]*/)?(?:([0-9]+)/)?(.*)$"

/* [user@] and then name[:port], [IPv6][:port] or IPv6. Nothing may look like an option. */
#define NAME "[A-Za-z0-9_][A-Za-z0-9_.-]*"
#define PORT "(?::([0-9]+))?"
#define IPV6 "([0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:.]*(?:%" NAME ")?)"
#define ADDRESS_PATTERN "^((?:" NAME "@)*)(?|(" NAME ")" PORT "|\\[" IPV6 "\\]" PORT "|" IPV6 ")\\z"

static void free_host(CgHost *host)
{
    g_free(host->name);
    g_strfreev(host->command);
    g_free(host->address);
    g_free(host);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgHost, free_host)

/* The whole match and then @n_groups groups, empty where they took no part; or NULL. */
static GStrv match(const char *pattern, const char *text, int n_groups)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) info = NULL;
    if (!g_regex_match(regex, text, 0, &info))
        return NULL;
    GStrv groups = g_new0(char *, n_groups + 2);
    for (int i = 0; i <= n_groups; i++) {
        char *group = g_match_info_fetch(info, i);
        groups[i] = group ? group : g_strdup("");
    }
    return groups;
}

/* No shell ever sees the words unquoted, so this is the one expansion that they get. */
static void add_word(GStrvBuilder *command, const char *word)
{
    g_autofree char *expanded =
        g_str_has_prefix(word, "~/") ? g_strconcat(g_get_home_dir(), word + 1, NULL) : NULL;
    g_strv_builder_add(command, expanded ? expanded : word);
}

static gboolean parse_login(CgHost *host, const char *login, GError **error)
{
    int n_words = 0;
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(login, &n_words, &words, NULL))
        return cg_fail(error, CG_ERROR_INPUT, _("A host is missing, or a quotation is not closed"));
    host->name = g_strdup(words[n_words - 1]);
    if (n_words == 1 && g_str_equal(host->name, THIS_MACHINE))
        return TRUE;
    g_auto(GStrv) parts = match(ADDRESS_PATTERN, host->name, 3);
    if (!parts)
        return cg_fail(error, CG_ERROR_INPUT,
                       _("“%s” is not a host. Write it as [USER@]HOST[:PORT]."), host->name);

    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    if (n_words == 1)
        g_strv_builder_add(command, "ssh");
    for (int i = 0; i < n_words - 1; i++)
        add_word(command, words[i]);
    if (*parts[3])
        g_strv_builder_add_many(command, "-p", parts[3], NULL);
    host->command = g_strv_builder_end(command);
    host->address = g_strconcat(parts[1], parts[2], NULL);
    return TRUE;
}

static gboolean parse_entry(GPtrArray *hosts, const char *entry, GError **error)
{
    g_auto(GStrv) parts = match(ENTRY_PATTERN, entry, 2);
    guint64 cores = 0;
    if (parts && *parts[1] &&
        !g_ascii_string_to_unsigned(parts[1], 10, 1, CG_MAX_THREADS, &cores, NULL))
        return cg_fail(error, CG_ERROR_INPUT, _("The number of cores must be from 1 to %d"),
                       CG_MAX_THREADS);
    g_autoptr(CgHost) host = g_new0(CgHost, 1);
    host->cores = (guint)cores;
    if (!parse_login(host, parts ? parts[2] : entry, error))
        return FALSE;
    g_ptr_array_add(hosts, g_steal_pointer(&host));
    return TRUE;
}

/* Commas part hosts, but not in a line with a command, whose options may contain them. */
static gboolean parse_line(GPtrArray *hosts, const char *line, GError **error)
{
    if (*line == '\0' || *line == '#')
        return TRUE;
    g_auto(GStrv) entries = g_strsplit(line, ",", strpbrk(line, " \t") ? 1 : -1);
    for (char **entry = entries; *entry; entry++)
        if (!parse_entry(hosts, *entry, error))
            return FALSE;
    return TRUE;
}

GPtrArray *cg_hosts_parse(const char *text, const char *file, GError **error)
{
    g_autoptr(GPtrArray) hosts = g_ptr_array_new_with_free_func((GDestroyNotify)free_host);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        if (!parse_line(hosts, g_strstrip(lines[i]), error)) {
            if (file)
                g_prefix_error(error, "%s:%u: ", file, i + 1);
            else
                g_prefix_error(error, _("Line %u: "), i + 1);
            return NULL;
        }
    }
    return g_steal_pointer(&hosts);
}

GPtrArray *cg_hosts_read(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return NULL;
    g_autoptr(GPtrArray) hosts = cg_hosts_parse(text, path, error);
    if (hosts && hosts->len == 0) {
        cg_fail(error, CG_ERROR_INPUT, _("%s: the file names no host"), path);
        return NULL;
    }
    return g_steal_pointer(&hosts);
}
