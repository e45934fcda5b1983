#include "base/files.h"
#include "support/command.h"
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define OLD "old and long"
#define OTHER_USER 65534

static void assert_holds(const char *relative, const char *expected)
{
    g_autofree char *text = cg_test_read_file(relative);
    g_assert_cmpstr(text, ==, expected);
}

static guint count_hidden(const char *contents)
{
    guint count = 0;
    g_autoptr(GDir) dir = g_dir_open(g_get_home_dir(), 0, NULL);
    for (const char *name = NULL; (name = g_dir_read_name(dir));) {
        g_autofree char *text = name[0] == '.' ? cg_test_read_file(name) : NULL;
        count += text && (!contents || g_str_equal(text, contents));
    }
    return count;
}

static char *hard_link(const char *file)
{
    char *other = g_strconcat(file, ".hard", NULL);
    g_assert_no_errno(link(file, other));
    return other;
}

static void test_links(void)
{
    g_autofree char *file = cg_test_write_file("imp.red", OLD);
    g_autofree char *soft = g_strconcat(file, ".soft", NULL);
    g_free(cg_test_write_file("imp.red~", "an editor's backup"));
    g_assert_no_errno(symlink(file, soft));
    g_assert_true(cg_file_replace(soft, "new", 3, NULL));
    assert_holds("imp.red", "new");

    g_free(hard_link(file));
    g_assert_true(cg_file_replace(soft, "so", 2, NULL));
    assert_holds("imp.red.hard", "so");
    assert_holds("imp.red~", "an editor's backup");
    g_assert_cmpuint(count_hidden(NULL), ==, 0);
}

static void test_owner_and_mode(void)
{
    g_autofree char *file = cg_test_write_file("imp.red", OLD);
    if (geteuid() == 0)
        g_assert_no_errno(chown(file, OTHER_USER, OTHER_USER));
    g_assert_no_errno(g_chmod(file, 01664));
    GStatBuf before, after;
    g_assert_no_errno(g_stat(file, &before));
    g_assert_true(cg_file_replace(file, "new", 3, NULL));
    g_assert_no_errno(g_stat(file, &after));
    g_assert_cmpuint(after.st_mode, ==, before.st_mode);
    g_assert_cmpuint(after.st_uid, ==, before.st_uid);
    g_assert_cmpuint(after.st_gid, ==, before.st_gid);
}

static void assert_keeps_attribute(const char *name, const char *value, gsize size)
{
    g_autofree char *file = cg_test_write_file("imp.red", OLD);
    if (setxattr(file, name, value, size, 0) != 0) {
        g_test_skip_printf("%s: %s", name, g_strerror(errno));
        return;
    }
    g_assert_true(cg_file_replace(file, "new", 3, NULL));
    char kept[64];
    gssize kept_size = getxattr(file, name, kept, sizeof kept);
    g_assert_cmpmem(kept, MAX(kept_size, 0), value, size);
}

static void test_extended_attributes(void)
{
    assert_keeps_attribute("user.tags", "stone\0\xff\\x", 9);
}

/* The kernel's form of "user::rw-, user:1:r--, group::---, mask::r--, other::---". */
static void test_access_list(void)
{
    static const char list[] = "\2\0\0\0"
                               "\1\0\6\0\xff\xff\xff\xff"
                               "\2\0\4\0\1\0\0\0"
                               "\4\0\0\0\xff\xff\xff\xff"
                               "\x10\0\4\0\xff\xff\xff\xff"
                               "\x20\0\0\0\xff\xff\xff\xff";
    assert_keeps_attribute("system.posix_acl_access", list, sizeof list - 1);
}

static void test_pipe(void)
{
    g_autofree char *file = cg_test_write_file("imp.red", OLD);
    g_autofree char *fifo = g_strconcat(file, ".fifo", NULL);
    g_assert_no_errno(mkfifo(fifo, 0600));
    int reader = open(fifo, O_RDONLY | O_NONBLOCK);
    g_assert_true(cg_file_replace(fifo, "new", 3, NULL));
    char piped[8];
    g_assert_cmpint(read(reader, piped, sizeof piped), ==, 3);
    close(reader);
}

static void test_no_room(void)
{
    g_autofree char *plain = cg_test_write_file("plain.red", OLD);
    g_autofree char *linked = cg_test_write_file("linked.red", OLD);
    g_autofree char *new = g_strconcat(plain, ".new", NULL);
    g_free(hard_link(linked));
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max}));
    gboolean any = cg_file_replace(plain, "new", 3, NULL) ||
                   cg_file_replace(linked, "new", 3, NULL) || cg_file_replace(new, "new", 3, NULL);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
    g_assert_false(any);
    assert_holds("plain.red", OLD);
    assert_holds("linked.red", OLD);
    g_assert_false(g_file_test(new, G_FILE_TEST_EXISTS));
    g_assert_cmpuint(count_hidden(NULL), ==, 0);
}

/* The writer is stopped again and again, and killed once the file is found cut short. */
static void test_killed_in_place(void)
{
    g_autofree char *text = g_strnfill(1 << 20, ';');
    g_autofree char *file = cg_test_write_file("imp.red", text);
    g_free(hard_link(file));
    gssize size = (gssize)strlen(text);
    pid_t parent = getpid();
    pid_t writer = fork();
    if (writer == 0) {
        while (getppid() == parent && cg_file_replace(file, text, size, NULL))
            continue;
        _exit(1);
    }
    GStatBuf status = {.st_size = size};
    for (guint tries = 0; status.st_size == size; tries++) {
        g_assert_cmpuint(tries, <, 100000);
        kill(writer, SIGCONT);
        g_usleep(100);
        kill(writer, SIGSTOP);
        g_assert_no_errno(waitpid(writer, NULL, WUNTRACED));
        g_assert_no_errno(g_stat(file, &status));
    }
    kill(writer, SIGKILL);
    g_assert_no_errno(waitpid(writer, NULL, 0));
    g_assert_cmpuint(count_hidden(text), ==, 1);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/files/killed-in-place", test_killed_in_place);
    g_test_add_func("/files/links", test_links);
    g_test_add_func("/files/owner-and-mode", test_owner_and_mode);
    g_test_add_func("/files/extended-attributes", test_extended_attributes);
    g_test_add_func("/files/access-list", test_access_list);
    g_test_add_func("/files/pipe", test_pipe);
    g_test_add_func("/files/no-room", test_no_room);
    return g_test_run();
}
