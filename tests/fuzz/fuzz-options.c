/* The option file of `battle -@`, both as a file and on standard input. */
#include "fuzz/fuzz.h"

#include "cli/battle-options.h"

#include <glib/gstdio.h>

#define OPTION_FILE "self.opt"

static void parse(const char *file)
{
    FILE *input = g_fopen(OPTION_FILE, "rbe");
    g_assert_nonnull(input);
    g_autoptr(GError) error = NULL;
    g_auto(CgBattleOptions) options;
    gboolean ok =
        cg_battle_options_parse(&options, (const char *const[]){"-@", file, NULL}, input, &error);
    g_assert_no_errno(fclose(input));
    g_assert_true(ok == (error == NULL));
    if (!ok || options.help)
        return;
    g_assert_true(cg_rules_validate(&options.rules, options.n_warriors, NULL));
    g_assert_cmpuint(options.rounds, <=, G_MAXINT32);
    g_assert_true(!options.permute || options.n_warriors == 2);
    g_assert_true(options.position == 0 || options.position >= options.rules.min_distance);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* An option file can include others. Without a slash it names none outside the new folder. */
    if (memchr(data, '@', size) && memchr(data, '/', size))
        return 0;
    g_autofree char *before = g_get_current_dir();
    g_autofree char *folder = g_dir_make_tmp("coregauge-fuzz-XXXXXX", NULL);
    g_assert_no_errno(g_chdir(folder));
    g_assert_true(g_file_set_contents_full(OPTION_FILE, (const char *)data, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    parse(OPTION_FILE);
    parse("-");
    g_assert_no_errno(g_unlink(OPTION_FILE));
    g_assert_no_errno(g_chdir(before));
    g_assert_no_errno(g_rmdir(folder));
    return 0;
}
