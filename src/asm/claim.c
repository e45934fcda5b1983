#include "asm/claim.h"

#include "asm/assertions.h"
#include "asm/lines.h"

#include <glib/gi18n.h>

static void read_tag(CgClaim *claim, const char *source)
{
    const char *rest;
    const char *line = cg_find_redcode_line(source, &rest);
    if (!line || *rest++ != '-')
        return;
    gsize length = strspn(rest, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.");
    g_strlcpy(claim->tag, rest, MIN(length, CG_MAX_TAG) + 1);
    claim->tagged = cg_hill_find(claim->tag);
    claim->tag_line = 1;
    for (const char *p = source; p < line; p++)
        claim->tag_line += *p == '\n';
}

static gboolean assembles_on(const char *source, const CgHill *hill, CgPmars pmars)
{
    CgRules rules = cg_hill_rules(hill, pmars);
    g_autoptr(CgAssembly) assembly = cg_assemble(source, &rules);
    return assembly->warrior != NULL;
}

/* The beginners' tag, "b", has stood for hills of both standards. */
static gboolean is_beginner_of_94(const CgClaim *claim, const char *source, CgPmars pmars)
{
    return g_ascii_strcasecmp(claim->tag, "b") == 0 &&
           !assembles_on(source, claim->tagged, pmars) &&
           assembles_on(source, cg_hill_at(0), pmars);
}

CgClaim cg_source_claim(const char *source, CgPmars pmars)
{
    CgClaim claim = {0};
    read_tag(&claim, source);
    if (is_beginner_of_94(&claim, source, pmars))
        claim.tagged = cg_hill_at(0);
    claim.hill = claim.tagged ? claim.tagged : cg_hill_at(0);
    claim.kind = claim.tagged ? CG_CLAIM_TAG : CG_CLAIM_NONE;

    const CgHill *asserted = cg_hill_for_assertions(source, claim.hill, pmars);
    if (asserted && asserted != claim.hill) {
        claim.hill = asserted;
        claim.kind = CG_CLAIM_ASSERTION;
    }
    return claim;
}

static char *with_tag(const char *source, const CgHill *hill)
{
    const char *rest;
    if (!cg_find_redcode_line(source, &rest))
        return g_strconcat(";redcode-", hill->name, "\n", source, NULL);
    return g_strdup_printf("%.*s-%s%s", (int)(rest - source), source, hill->name,
                           rest + strcspn(rest, " \t\r\n"));
}

char *cg_source_with_hill(const char *source, const CgHill *hill, CgPmars pmars)
{
    g_autofree char *tagged = with_tag(source, hill);
    if (cg_hill_for_assertions(tagged, hill, pmars) == hill)
        return g_steal_pointer(&tagged);
    g_autoptr(GRegex) plain = g_regex_new(
        ";assert\\h+(\\(?\\h*(?:CORESIZE|MAX(?:PROCESSES|CYCLES|LENGTH)|MINDISTANCE)\\h*==\\h*"
        "\\d+\\h*\\)?)(?:\\h*&&\\h*(?1))*\\h*$",
        G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *assertion = cg_assertion_for_rules(&hill->rules);
    return g_regex_replace_literal(plain, tagged, -1, 0, assertion, 0, NULL);
}

gboolean cg_claim_has_unknown_tag(const CgClaim *claim)
{
    return claim->kind == CG_CLAIM_NONE && claim->tag[0] != '\0';
}

/* Whether one character added, left out or changed, or two swapped, turn one into the other. */
static gboolean is_slip(const char *typed, const char *meant)
{
    while (*typed != '\0' && *typed == *meant) {
        typed++;
        meant++;
    }
    if (*typed == '\0' || *meant == '\0')
        return strlen(typed) + strlen(meant) <= 1;
    return g_str_equal(typed + 1, meant) || g_str_equal(typed, meant + 1) ||
           g_str_equal(typed + 1, meant + 1) ||
           (typed[0] == meant[1] && typed[1] == meant[0] && g_str_equal(typed + 2, meant + 2));
}

const CgHill *cg_claim_likely_hill(const CgClaim *claim)
{
    g_autofree char *typed = g_ascii_strdown(claim->tag, -1);
    const CgHill *likely = NULL;
    for (guint i = 0; i < CG_N_HILLS && strlen(typed) > 1; i++) {
        const CgHill *hill = cg_hill_at(i);
        gboolean is_near = is_slip(typed, hill->name);
        for (const char *const *tag = hill->other_tags; *tag; tag++)
            is_near |= strlen(*tag) > 1 && is_slip(typed, *tag);
        if (is_near && !likely)
            likely = hill;
    }
    return likely;
}

/* Takes @message. */
static void warn(CgAssembly *assembly, guint line, guint length, char *message)
{
    GPtrArray *diagnostics = assembly->diagnostics;
    guint at = 0;
    while (at < diagnostics->len && ((const CgDiagnostic *)diagnostics->pdata[at])->line < line)
        at++;
    CgDiagnostic warning = {CG_SEVERITY_WARNING, line, 1, length, .message = message};
    g_ptr_array_insert(diagnostics, (int)at, g_memdup2(&warning, sizeof warning));
}

static char *explain_unknown_tag(const CgClaim *claim)
{
    const CgHill *likely = cg_claim_likely_hill(claim);
    if (likely)
        return g_strdup_printf(_("The tag “%s” names no hill, so the rules are %s: is “%s” meant?"),
                               claim->tag, claim->hill->name, likely->name);
    return g_strdup_printf(_("The tag “%s” names no hill, so the rules are %s"), claim->tag,
                           claim->hill->name);
}

void cg_claim_warn(const CgClaim *claim, CgAssembly *assembly)
{
    guint length = (guint)(strlen(";redcode-") + strlen(claim->tag));
    if (cg_claim_has_unknown_tag(claim))
        warn(assembly, claim->tag_line, length, explain_unknown_tag(claim));
    else if (claim->tagged && claim->tagged != claim->hill)
        warn(
            assembly, claim->tag_line, length,
            g_strdup_printf(_("The tag says %s, but an assertion fails there, so the rules are %s"),
                            claim->tag, claim->hill->name));
}

void cg_warn_of_no_assertion(CgAssembly *assembly, const CgRules *rules)
{
    if (assembly->has_assertion || !assembly->warrior || assembly->warrior->length == 0)
        return;
    g_autofree char *assertion = cg_assertion_for_rules(rules);
    warn(assembly, 1, 0,
         g_strdup_printf(_("No assertion says which rules this warrior is written for: add “%s”"),
                         assertion));
}
