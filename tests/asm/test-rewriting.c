/* Commenting, aligning and exporting: all that writes source from source. */
#include "asm/reformat.h"
#include "asm/submission.h"
#include "base/paths.h"
#include "experiment/source-list.h"
#include "support/support.h"

static void test_comment(void)
{
    const char *source = "top mov 0, 1\n\n  ; why\n  jmp top\n";
    g_autofree char *out = cg_toggle_comment(source, 0, 2);
    g_assert_cmpstr(out, ==, "; top mov 0, 1\n\n;   ; why\n  jmp top\n");
    g_autofree char *back = cg_toggle_comment(out, 0, 2);
    g_assert_cmpstr(back, ==, source);
}

static void test_align(void)
{
    g_autofree char *out = cg_align_lines(";name é\n"
                                          "longlabel: mov.i\t0 ,1;go\n"
                                          "jmp  longlabel\n"
                                          "these are words for people\n"
                                          "dat 1\\\n"
                                          "dat 2\n"
                                          "end\n",
                                          0, 5);
    g_assert_cmpstr(out, ==,
                    ";name é\n"
                    "longlabel: mov.i   0, 1         ;go\n"
                    "           jmp     longlabel\n"
                    "these are words for people\n"
                    "dat 1\\\n"
                    "dat 2\n"
                    "end\n");
}

static void assert_checks(const char *source, const char *expected)
{
    g_autoptr(CgSubmission) submission =
        cg_submission_new(source, cg_hill_find("nano"), CG_PMARS_0_9_5);
    char states[CG_N_CHECKS + 1] = "";
    for (guint i = 0; i < CG_N_CHECKS; i++)
        states[i] = ".~!"[submission->checks[i].state];
    g_assert_cmpstr(states, ==, expected);
    g_assert_cmpint(submission->load_file == NULL, ==, strchr(expected, '!') != NULL);
}

static void test_checks(void)
{
    assert_checks(";redcode-nano\n;name A\n;author B\n;assert 1\nmov 0, 1", "......");
    assert_checks(";author Anonymous\njmp q", "~~~~.~");
    assert_checks(";name A\nfor 6\ndat 0\nrof", "~.~~!!");
    assert_checks(";assert CORESIZE == 8000\ndat 0", "~~~.~!");
    assert_checks(";name A", "~.~~!~");
}

static char *digest_of(const char *source, const CgHill *hill)
{
    g_autoptr(CgAssembly) assembly = cg_assemble(source, &hill->rules);
    return assembly->warrior && assembly->warrior->length > 0
               ? g_strdup(cg_warrior_digest(assembly->warrior))
               : NULL;
}

/* Returns the number of hills that take the warrior. */
static guint assert_image_kept(const char *source)
{
    g_autofree char *aligned = cg_align_lines(source, 0, G_MAXUINT);
    guint n_hills = 0;
    for (guint i = 0; i < CG_N_HILLS; i++) {
        const CgHill *hill = cg_hill_at(i);
        g_autofree char *digest = digest_of(source, hill);
        if (!digest)
            continue;
        g_autoptr(CgSubmission) submission = cg_submission_new(source, hill, CG_PMARS_0_9_5);
        g_autofree char *flat_digest = digest_of(submission->load_file, hill);
        g_autofree char *aligned_digest = digest_of(aligned, hill);
        g_assert_cmpstr(flat_digest, ==, digest);
        g_assert_cmpstr(aligned_digest, ==, digest);
        n_hills++;
    }
    return n_hills;
}

static void assert_images_kept_below(const char *folder)
{
    CgSourceList sources;
    cg_source_list_init(&sources);
    g_assert_true(cg_source_list_add_path(&sources, folder, NULL));
    guint n_checked = 0;
    for (guint i = 0; i < sources.items->len; i++) {
        const CgSource *source = sources.items->pdata[i];
        if (g_test_verbose())
            g_test_message("%s", source->file);
        n_checked += source->text ? assert_image_kept(source->text) : 0;
    }
    g_assert_cmpuint(n_checked, >, sources.items->len);
    cg_source_list_clear(&sources);
}

static void test_image_kept(void)
{
    g_assert_cmpuint(assert_image_kept("dat #1\ngo mov #2, <-1\njmp go\nend go"), ==, CG_N_HILLS);
    g_assert_cmpuint(assert_image_kept(";strategy x\\\n\npin -7\norg 1\ndat 1\nldp 0, 1"), >, 0);
    g_autofree char *bundled = cg_bundled_path("warriors");
    assert_images_kept_below(bundled);
}

static void test_image_kept_for_real_warriors(void)
{
    g_autofree char *folder = cg_test_shared_path("reference/warriors");
    if (folder)
        assert_images_kept_below(folder);
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/rewriting/comment", test_comment);
    g_test_add_func("/rewriting/align", test_align);
    g_test_add_func("/rewriting/checks", test_checks);
    g_test_add_func("/rewriting/image-kept", test_image_kept);
    g_test_add_func("/rewriting/image-kept-for-real-warriors", test_image_kept_for_real_warriors);
    return g_test_run();
}
