#include "remote/worker-path.h"

#include <glib.h>

#define USER_NAME_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-."

char *cg_worker_path_quote(const char *path)
{
    gsize slash = *path == '~' ? 1 + strspn(path + 1, USER_NAME_CHARACTERS) : 0;
    gsize bare = slash > 0 && path[slash] == '/' ? slash + 1 : 0;
    g_autofree char *quoted = g_shell_quote(path + bare);
    return g_strdup_printf("%.*s%s", (int)bare, path, quoted);
}
