#include "base/text.h"

#define REPLACEMENT_CHARACTER 0xFFFD

char *cg_text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        gboolean steers = g_unichar_iscntrl(c) && c != '\t' && c != '\n';
        g_string_append_unichar(printable, steers ? REPLACEMENT_CHARACTER : c);
    }
    return g_string_free(printable, FALSE);
}

char *cg_text_shell_word(const char *word)
{
    const char *plain = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-+=.,/:@%";
    if (*word && word[strspn(word, plain)] == '\0')
        return g_strdup(word);
    return g_shell_quote(word);
}
