#include "base/paths.h"

#include <glib/gi18n.h>
#include <locale.h>

static gboolean runs_from_build_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *build = realpath(CG_BUILD_DIR, NULL);
    return program && build && g_str_has_prefix(program, build) &&
           program[strlen(build)] == G_DIR_SEPARATOR;
}

char *cg_bundled_path(const char *relative)
{
    if (runs_from_build_folder())
        return g_build_filename(CG_SOURCE_DIR, relative, NULL);
    return g_build_filename(CG_DATA_DIR, "coregauge", relative, NULL);
}

const char *cg_build_folder(void)
{
    return runs_from_build_folder() ? CG_BUILD_DIR : NULL;
}

void cg_init_locale(void)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE,
                   runs_from_build_folder() ? CG_BUILD_DIR "/po" : CG_DATA_DIR "/locale");
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
