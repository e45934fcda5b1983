#include "app/document/source-name.h"

#include "base/text.h"

#define MAX_NAME_BYTES 200

char *cg_source_dup_name(const CgSource *source)
{
    for (const char *line = source->text; line; line = strchr(line, '\n')) {
        line += strspn(line, " \t\n");
        const char *word = *line == ';' ? line + 1 + strspn(line + 1, " \t") : "";
        if (g_ascii_strncasecmp(word, "name", 4) != 0 || (word[4] != ' ' && word[4] != '\t'))
            continue;
        g_autofree char *name =
            g_utf8_make_valid(word + 4, MIN(strcspn(word + 4, "\r\n"), MAX_NAME_BYTES));
        if (*g_strstrip(name))
            return cg_text_printable(name);
    }
    return g_filename_display_basename(source->file);
}
