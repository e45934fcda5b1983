#include "asm/constants.h"

#include "asm/lexer.h"
#include "base/error.h"

#include <glib/gi18n.h>

static const CgSymbol *find_equ(const CgAssembly *assembly, const char *name)
{
    for (guint i = 0; i < assembly->symbols->len; i++) {
        const CgSymbol *symbol = g_ptr_array_index(assembly->symbols, i);
        if (symbol->kind == CG_SYMBOL_EQU && g_str_equal(symbol->name, name))
            return symbol;
    }
    return NULL;
}

static const char *start_of_line(const char *source, guint line)
{
    for (; line > 1 && strchr(source, '\n'); line--)
        source = strchr(source, '\n') + 1;
    return source;
}

/* The keyword may stand on a later line than the name. */
static const char *after_keyword(const char *p)
{
    while (*p) {
        gsize word = strspn(p, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");
        if (word == strlen("equ") && g_ascii_strncasecmp(p, "equ", word) == 0)
            return p + word;
        p += *p == ';' ? strcspn(p, "\n") : MAX(word, 1);
    }
    return p;
}

gboolean cg_constant_find(const char *source, const CgAssembly *assembly, const char *name,
                          CgConstantSite *site, GError **error)
{
    const CgSymbol *symbol = find_equ(assembly, name);
    if (!symbol)
        return cg_fail(error, CG_ERROR_INPUT, _("The warrior has no EQU called “%s”"), name);

    const char *start = after_keyword(start_of_line(source, symbol->line));
    start = MIN(cg_skip_blanks(start), start + strcspn(start, "\n"));
    const char *end = start + strcspn(start, ";\n");
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    if (!symbol->has_value || end == start || end[-1] == '\\')
        return cg_fail(error, CG_ERROR_INPUT,
                       _("The EQU “%s” on line %u does not stand for a number on one line"), name,
                       symbol->line);
    *site = (CgConstantSite){(gsize)(start - source), (gsize)(end - source), symbol->value};
    return TRUE;
}

/* Keeps a comment in its column where there is room. Returns where the source goes on. */
static gsize append_value(GString *text, const char *source, const CgConstantSite *site,
                          gint64 value)
{
    gsize comment = site->end + strspn(source + site->end, " ");
    gboolean pads = comment > site->end && source[comment] == ';';
    gboolean spaced = site->is_term && source[site->start + 1] == ' ';
    const char *sign = value < 0 ? "-" : site->is_term ? "+" : "";
    g_autofree char *number =
        g_strdup_printf("%s%s%" G_GINT64_FORMAT, sign, spaced ? " " : "", ABS(value));
    g_string_append_printf(text, "%-*s%s", pads ? (int)(comment - site->start - 1) : 0, number,
                           pads ? " " : "");
    return pads ? comment : site->end;
}

char *cg_constants_replace(const char *source, const CgConstantSite *sites, const gint64 *values,
                           guint count)
{
    GString *text = g_string_new(NULL);
    gsize done = 0;
    for (;;) {
        const CgConstantSite *next = NULL;
        for (const CgConstantSite *site = sites; site < sites + count; site++)
            if (site->start >= done && (!next || site->start < next->start))
                next = site;
        if (!next)
            break;
        g_string_append_len(text, source + done, (gssize)(next->start - done));
        done = append_value(text, source, next, values[next - sites]);
    }
    g_string_append(text, source + done);
    return g_string_free(text, FALSE);
}
