#include "base/files.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* These three return 0, or an errno. This one closes @file. */
static int write_all(int file, const char *data, gsize size, gboolean durably)
{
    int cause = 0;
    for (gsize done = 0; done < size && cause == 0;) {
        gssize written = write(file, data + done, size - done);
        if (written >= 0)
            done += (gsize)written;
        else if (errno != EINTR)
            cause = errno;
    }
    if (cause == 0 && durably && g_fsync(file) != 0 && errno != EINVAL)
        cause = errno;
    return close(file) != 0 && cause == 0 ? errno : cause;
}

static int write_in_place(const char *path, const char *data, gsize size)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? errno : write_all(file, data, size, FALSE);
}

/* Unlike g_file_set_contents(), it hides the new file until that is whole: one that a kill leaves
 * in a folder of opponents must not count as a warrior. */
static int write_and_rename(const char *path, const char *data, gsize size, const GStatBuf *old)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_build_filename(folder, ".coregauge-XXXXXX", NULL);
    int file = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    if (file < 0)
        return errno;
    if (old)
        (void)fchmod(file, old->st_mode & 0777); /* some file systems have no permissions */
    int cause = write_all(file, data, size, TRUE);
    if (cause == 0 && g_rename(draft, path) != 0)
        cause = errno;
    if (cause != 0)
        g_unlink(draft);
    return cause;
}

gboolean cg_file_replace(const char *path, const char *data, gsize size, GError **error)
{
    g_autofree char *target = realpath(path, NULL);
    GStatBuf old;
    int cause = 0;
    if (g_stat(path, &old) != 0)
        cause = write_and_rename(path, data, size, NULL);
    else if (!S_ISREG(old.st_mode))
        cause = write_in_place(path, data, size);
    else if (g_access(path, W_OK) != 0)
        cause = errno;
    else
        cause = write_and_rename(target ? target : path, data, size, &old);
    g_autofree char *name = g_filename_display_name(path);
    return cause == 0 || cg_fail(error, CG_ERROR_FAILED, "%s: %s", name, g_strerror(cause));
}
