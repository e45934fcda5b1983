#include "asm/claim.h"
#include "asm/constants.h"
#include "asm/source-file.h"
#include "experiment/source-list.h"
#include "support/command.h"
#include "support/support.h"

static void test_round_trips(void)
{
    const char *source = ";name Café\ndat 0\n";
    g_autofree char *path = cg_test_write_file("a.red", "");
    for (guint i = 0; i < 12; i++) {
        CgSourceFormat saved = {i % 4, i / 4, i % 4 != CG_ENCODING_LATIN1 && i >= 4};
        CgSourceFormat found;
        g_assert_true(cg_source_write(path, source, &saved, NULL));
        g_autofree char *read = cg_source_read(path, &found, NULL);
        g_assert_cmpstr(read, ==, source);
        g_assert_cmpmem(&found, sizeof found, &saved, sizeof saved);
    }
}

static void test_padding_and_binary(void)
{
    g_autoptr(GBytes) padded = g_bytes_new_static("dat 0\r\n\x1A\0\n", 10);
    g_autofree char *source = cg_source_decode(padded, "a", NULL, NULL);
    g_assert_cmpstr(source, ==, "dat 0\n");
    g_autoptr(GBytes) binary = g_bytes_new_static("\177ELF\2\0\0\0\0>", 10);
    g_assert_null(cg_source_decode(binary, "a", NULL, NULL));
}

static CgAssembly *assemble_bytes(const char *data, gsize size, const CgRules *rules)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    CgSourceFormat format;
    g_autoptr(GError) error = NULL;
    g_autofree char *source = cg_source_decode(bytes, "a", &format, &error);
    g_assert_no_error(error);
    CgAssembly *assembly = cg_assemble(source, rules);
    cg_source_warn_of_format(&format, assembly->diagnostics);
    return assembly;
}

static gboolean mentions(const CgAssembly *assembly, const char *text)
{
    for (guint i = 0; i < assembly->diagnostics->len; i++)
        if (strstr(((CgDiagnostic *)assembly->diagnostics->pdata[i])->message, text))
            return TRUE;
    return FALSE;
}

#define MAIL_HEADER                                                                                \
    "From me@example.org Mon Jan  1 00:00:00 1996\nReceived: by example.org\n\tfor <you>\n"        \
    "From: Me <me@example.org>\nSubject: add this to the hill, for 2 days\n\n"

/* How a clean source becomes a file. */
typedef struct {
    const char *before;
    const char *after;
    const char *old; /* replaced throughout by @new */
    const char *new;
    const char *charset;
    const char *warning; /* NULL if pMARS reads it too */
} Form;

static const Form forms[] = {
    {"", "", "\n", "\r\n", "UTF-8"},
    {"", "", "\n", "\r\r\n", "UTF-8"},
    {"", "", "\n", "\r", "UTF-8", "CR alone"},
    {"\ufeff", "", "\n", "\n", "UTF-8", "byte-order mark"},
    {"\ufeff", "", "\n", "\r\n", "UTF-16LE", "UTF-16"},
    {"\ufeff", "", "\n", "\n", "UTF-16BE", "UTF-16"},
    {"", "", "\n", "\r\n", "UTF-16LE", "UTF-16"},
    {"", "\n; déjà vu\n", "\n", "\n", "ISO-8859-1"},
    {"", "\n; “so” – it’s…\n", "\n", "\r\n", "WINDOWS-1252"},
    {"", "\n\x1A", "\n", "\r\n", "UTF-8", "Ctrl-Z"},
    {"", "", " ", "\u00a0", "UTF-8", "non-breaking"},
    {"", "", " ", "\u00a0", "ISO-8859-1", "non-breaking"},
    {MAIL_HEADER, "", "\n", "\r\n", "UTF-8", "mail header"},
    {"", "\n\n-- \nMe (me@example.org)\n", "\n", "\n", "UTF-8", "signature"},
    {MAIL_HEADER, "\n--\nMe!\n", "\n", "\n", "UTF-8", "signature"},
};

static CgAssembly *assemble_in_form(const char *source, const Form *form, const CgRules *rules)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s%s%s", form->before, source, form->after);
    g_string_replace(text, form->old, form->new, 0);
    gsize size;
    g_autofree char *data =
        g_convert_with_fallback(text->str, -1, form->charset, "UTF-8", "?", NULL, &size, NULL);
    return assemble_bytes(data, size, rules);
}

static void assert_same_code(const CgAssembly *got, const CgAssembly *clean)
{
    g_assert_nonnull(got->warrior);
    const char *digest = cg_warrior_digest(got->warrior);
    const char *clean_digest = cg_warrior_digest(clean->warrior);
    g_assert_cmpstr(digest, ==, clean_digest);
}

static void test_forms(void)
{
    /* Neither a ";redcode" line nor END keeps mail out, and the last line has no line end. */
    const char *source = ";name Zoë\n;assert CORESIZE == 8000\nstep equ 4\norg top\n dat 0\n"
                         "top: add #step, \\\n -1 ; aim\ni for 2\n mov.i i, @top\n rof\n jmp top";
    g_autoptr(CgAssembly) clean = assemble_bytes(source, strlen(source), cg_test_rules("94"));
    g_assert_cmpuint(clean->warrior->length, ==, 5);
    for (const Form *form = forms; form < forms + G_N_ELEMENTS(forms); form++) {
        g_test_message("Form %d", (int)(form - forms));
        g_autoptr(CgAssembly) got = assemble_in_form(source, form, cg_test_rules("94"));
        assert_same_code(got, clean);
        g_assert_cmpstr(got->warrior->name, ==, "Zoë");
        g_assert_true(form->warning ? mentions(got, form->warning) : got->diagnostics->len == 0);
    }
}

static void test_real_warriors_in_each_form(void)
{
    g_autofree char *folder = cg_test_shared_path("reference/warriors/hills");
    if (!folder)
        return;
    CgSourceList sources;
    cg_source_list_init(&sources);
    g_assert_true(cg_source_list_add_path(&sources, folder, NULL));
    for (guint i = 0; i < sources.items->len; i++) {
        const CgSource *source = sources.items->pdata[i];
        const CgRules *rules = cg_test_rules(source->group);
        g_autoptr(CgAssembly) clean = cg_assemble(source->text, rules);
        for (const Form *form = forms; form < forms + G_N_ELEMENTS(forms); form++) {
            g_autoptr(CgAssembly) got = assemble_in_form(source->text, form, rules);
            if (!got->warrior)
                g_error("%s in form %d", source->file, (int)(form - forms));
            assert_same_code(got, clean);
        }
    }
    cg_source_list_clear(&sources);
}

static void test_windows_punctuation(void)
{
    const char *const files[][2] = {
        {";name \x93It\x92s\x94 \x96 \x80\r\n", ";name “It’s” – €\n"},
        {"; \x81\x96\n", "; \xc2\x81\xc2\x96\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = cg_test_write_file("a.red", files[i][0]);
        CgSourceFormat format;
        g_autofree char *source = cg_source_read(path, &format, NULL);
        g_assert_cmpstr(source, ==, files[i][1]);
        g_assert_true(cg_source_write(path, source, &format, NULL));
        g_autofree char *saved = cg_test_read_file("a.red");
        g_assert_cmpstr(saved, ==, files[i][0]);
    }
    g_autoptr(CgAssembly) dashed = assemble_bytes("jmp \226 1", 7, cg_test_rules("94"));
    g_assert_true(mentions(dashed, "“–” is a typographic dash"));
}

static void test_non_breaking_space_before_a_value(void)
{
    const char *source = ";redcode-nano\u00a0quiet\nstep\u00a0equ\u00a04\ndat step";
    g_assert_true(cg_source_claim(source, CG_PMARS_0_9_5).hill == cg_hill_find("nano"));
    g_autoptr(CgAssembly) assembly = cg_assemble(source, cg_test_rules("nano"));
    CgConstantSite site;
    g_assert_true(cg_constant_find(source, assembly, "step", &site, NULL));
    g_assert_cmpstr(source + site.start, ==, "4\ndat step");
}

int main(int argc, char **argv)
{
    cg_test_init(&argc, &argv);
    g_test_add_func("/source-file/round-trips", test_round_trips);
    g_test_add_func("/source-file/padding-and-binary", test_padding_and_binary);
    g_test_add_func("/source-file/forms", test_forms);
    g_test_add_func("/source-file/forms/real-warriors", test_real_warriors_in_each_form);
    g_test_add_func("/source-file/windows-punctuation", test_windows_punctuation);
    g_test_add_func("/source-file/non-breaking-space", test_non_breaking_space_before_a_value);
    return g_test_run();
}
