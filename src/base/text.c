#include "base/text.h"

#define REPLACEMENT_CHARACTER 0xFFFD

/* An override of the writing direction would turn round the figures that follow it on its line. */
static gboolean steers(gunichar c)
{
    gboolean turns = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return turns || (g_unichar_iscntrl(c) && c != '\t' && c != '\n');
}

char *cg_text_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        g_string_append_unichar(printable, steers(c) ? REPLACEMENT_CHARACTER : c);
    }
    return g_string_free(printable, FALSE);
}

/* The number of bytes at the start of @text that can be shown and pasted as they are. A pasted tab
 * would ask the shell to complete a word. */
static gsize pasteable_length(const char *text)
{
    const char *p = text;
    for (; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char_validated(p, -1);
        if (!g_unichar_validate(c) || steers(c) || c == '\t')
            break;
    }
    return (gsize)(p - text);
}

char *cg_text_shell_word(const char *word)
{
    /* In zsh, a word that begins with "=" names a command. */
    const char *plain = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-+=.,/:@%";
    if (*word == '\0' || (*word != '=' && word[strspn(word, plain)] == '\0'))
        return g_strdup(*word ? word : "''");

    GString *out = g_string_new(NULL);
    while (*word) {
        g_autofree char *run = g_strndup(word, pasteable_length(word));
        g_autofree char *quoted =
            *run ? g_shell_quote(run) : g_strdup_printf("\"$(printf '\\%03o')\"", (guchar)*word);
        g_string_append(out, quoted);
        word += MAX(strlen(run), 1);
    }
    return g_string_free(out, FALSE);
}
