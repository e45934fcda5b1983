#include "base/files.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

static gboolean fail_with_errno(GError **error)
{
    return cg_fail(error, CG_ERROR_FAILED, "%s", g_strerror(errno));
}

/* Links are resolved, since GIO writes in place through one, and takes ".." by the letter. */
static GFile *resolve(const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    return g_vfs_get_file_for_path(g_vfs_get_local(), real ? real : path);
}

/* Takes @opened, which may be NULL. After a failed write, g_file_replace_contents() would rename
 * the part that it has written over the file. A cancelled close discards that part instead. */
static gboolean fill(GFileOutputStream *opened, const char *data, gsize size, GError **error)
{
    g_autoptr(GOutputStream) stream = (GOutputStream *)opened;
    if (!stream)
        return FALSE;
    if (g_output_stream_write_all(stream, data, size, NULL, NULL, error))
        return g_output_stream_close(stream, NULL, error);
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_cancellable_cancel(cancelled);
    g_output_stream_close(stream, cancelled, NULL);
    return FALSE;
}

static GFileOutputStream *open_replacement(GFile *file, GError **error)
{
    return g_file_replace(file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
}

/* It is hidden: one that a kill leaves in a folder of opponents must not count as a warrior. */
static char *write_spare(const char *path, int mode, const char *data, gsize size, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *spare = g_strdup_printf("%s/.%.100s.XXXXXX", folder, name);
    int created = g_mkstemp_full(spare, O_WRONLY | O_CLOEXEC, mode);
    if (created < 0 || close(created) != 0) {
        fail_with_errno(error);
        return NULL;
    }
    g_autoptr(GFile) file = resolve(spare);
    if (fill(open_replacement(file, error), data, size, error))
        return g_steal_pointer(&spare);
    g_unlink(spare);
    return NULL;
}

/* GIO would let a new file appear before it is whole. */
static gboolean create(const char *path, const char *data, gsize size, GError **error)
{
    g_autofree char *spare = write_spare(path, 0666, data, size, error);
    if (!spare || g_rename(spare, path) == 0)
        return spare != NULL;
    fail_with_errno(error);
    g_unlink(spare);
    return FALSE;
}

/* The rename in g_file_replace() drops them, access control lists included. Not every build of GIO
 * can copy them itself. */
static void copy_extended_attributes(int from, const char *to)
{
    g_autofree char *names = g_malloc(XATTR_LIST_MAX);
    g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
    gssize length = flistxattr(from, names, XATTR_LIST_MAX);
    for (gssize at = 0; at < length; at += (gssize)strlen(names + at) + 1) {
        gssize size = fgetxattr(from, names + at, value, XATTR_SIZE_MAX);
        if (size >= 0)
            setxattr(to, names + at, value, (gsize)size, 0);
    }
}

/* GIO writes in place where a rename would part hard links, or change the owner. */
static gboolean replace(GFile *file, const char *data, gsize size, GError **error)
{
    const char *path = g_file_peek_path(file);
    int old = open(path, O_WRONLY | O_CLOEXEC);
    if (old < 0)
        return fail_with_errno(error);
    g_autofree char *spare = write_spare(path, 0600, data, size, error);
    g_autoptr(GError) fault = NULL;
    gboolean done = spare && fill(open_replacement(file, &fault), data, size, &fault);
    if (done) {
        copy_extended_attributes(old, path);
        g_unlink(spare);
    } else if (spare) {
        g_autofree char *name = g_filename_display_name(spare);
        cg_fail(error, CG_ERROR_FAILED, _("%s. The new text is kept in %s"), fault->message, name);
    }
    close(old);
    return done;
}

gboolean cg_file_replace(const char *path, const char *data, gsize size, GError **error)
{
    g_autoptr(GFile) file = resolve(path);
    g_autoptr(GError) fault = NULL;
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        replace(file, data, size, &fault);
    else if (g_file_test(path, G_FILE_TEST_EXISTS))
        fill(g_file_append_to(file, G_FILE_CREATE_NONE, NULL, &fault), data, size, &fault);
    else
        create(path, data, size, &fault);
    g_autofree char *name = g_filename_display_name(path);
    return !fault || cg_fail(error, CG_ERROR_FAILED, "%s: %s", name, fault->message);
}
