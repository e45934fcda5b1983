#include "asm/mail.h"

#include "asm/lines.h"

static gboolean begins_with(const char *line, const char *start)
{
    return g_ascii_strncasecmp(line, start, strlen(start)) == 0;
}

/* "Name: value" is also how a label may look. */
static gboolean belongs_to_header(const char *line, gboolean is_first)
{
    if (begins_with(line, "Subject:") || (is_first && g_str_has_prefix(line, "From ")))
        return TRUE;
    gsize name = strspn(line, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-");
    gboolean is_field = name > 0 && line[name] == ':';
    gboolean continues = !is_first && g_ascii_isspace(*line) && *cg_skip_blanks(line);
    return (is_field || continues) && !cg_holds_instruction(line);
}

static guint strip_header(char **lines)
{
    guint first = 0;
    while (lines[first] && !*cg_skip_blanks(lines[first]))
        first++;
    guint end = first;
    gboolean is_mail = FALSE;
    for (; lines[end] && belongs_to_header(lines[end], end == first); end++)
        is_mail |= begins_with(lines[end], "From:") || begins_with(lines[end], "Subject:");
    for (guint i = first; is_mail && i < end; i++)
        *lines[i] = '\0';
    return is_mail ? first + 1 : 0;
}

/* A signature follows the line "-- ". Editors trim that blank, but "--" above further code is more
 * likely a slip, and must stay an error. */
static guint strip_signature(char **lines)
{
    guint mark = 0;
    gboolean code_follows = FALSE;
    for (guint i = g_strv_length(lines); i > 0 && mark == 0; i--) {
        const char *line = lines[i - 1];
        if (g_str_has_prefix(line, "--") && !*cg_skip_blanks(line + 2) &&
            (line[2] || !code_follows))
            mark = i;
        code_follows = code_follows || cg_holds_instruction(line);
    }
    for (guint i = mark; mark > 0 && lines[i - 1]; i++)
        *lines[i - 1] = '\0';
    return mark;
}

char *cg_mail_strip(const char *source, CgMail *mail)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    mail->header_line = cg_find_redcode_line(source, NULL) ? 0 : strip_header(lines);
    mail->signature_line = strip_signature(lines);
    return mail->header_line > 0 || mail->signature_line > 0 ? g_strjoinv("\n", lines) : NULL;
}
