#include "base/paths.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Meson's folders are relative to the prefix, unless they lie outside it. */
static char *path_under(const char *prefix, const char *folder, const char *relative)
{
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    return g_canonicalize_filename(path, prefix);
}

/* The prefix that @program lies in, if the bundled files are there too. */
static char *prefix_around(const char *program)
{
    g_autofree char *prefix = g_path_get_dirname(program);
    if (!g_str_has_suffix(prefix, "/" CG_BIN_DIR))
        return NULL;
    prefix[strlen(prefix) - strlen(CG_BIN_DIR)] = '\0';
    g_autofree char *warriors = path_under(prefix, CG_DATA_DIR, "coregauge/warriors");
    return g_file_test(warriors, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&prefix) : NULL;
}

static gboolean is_in_build_folder(const char *program)
{
    g_autofree char *build = realpath(CG_BUILD_DIR, NULL);
    return build && g_str_has_prefix(program, build) && program[strlen(build)] == G_DIR_SEPARATOR;
}

/* NULL if the program runs from the build folder. */
static char *installed_prefix(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    char *prefix = program ? prefix_around(program) : NULL;
    if (prefix || (program && is_in_build_folder(program)))
        return prefix;
    return g_strdup(CG_PREFIX);
}

static char *locate(const char *uninstalled, const char *installed, const char *relative)
{
    g_autofree char *prefix = installed_prefix();
    return prefix ? path_under(prefix, installed, relative)
                  : g_build_filename(uninstalled, relative, NULL);
}

char *cg_bundled_path(const char *relative)
{
    return locate(CG_SOURCE_DIR, CG_DATA_DIR "/coregauge", relative);
}

char *cg_built_path(const char *relative)
{
    return locate(CG_BUILD_DIR, CG_DATA_DIR "/coregauge", relative);
}

char *cg_schema_folder(void)
{
    return locate(CG_BUILD_DIR "/data", CG_DATA_DIR "/glib-2.0/schemas", "");
}

void cg_init_locale(void)
{
    setlocale(LC_ALL, "");
    cg_init_messages();
}

void cg_init_messages(void)
{
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
    g_autofree char *catalogues = locate(CG_BUILD_DIR "/po", CG_LOCALE_DIR, "");
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
