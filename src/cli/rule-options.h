/* --hill and the options that override single rules. */
#pragma once

#include "asm/claim.h"
#include "redcode/rule-fields.h"

/* Starts as all zeros. The fields hold the options as typed. */
typedef struct {
    char **hills;
    char *pmars;
    char *overrides[CG_N_RULES];
} CgRuleOptions;

void cg_rule_options_add(CgRuleOptions *options, GOptionContext *context);
void cg_rule_options_clear(CgRuleOptions *options);

/* Whether they name a hill or set a rule. The version of pMARS is none. */
gboolean cg_rule_options_set_rules(const CgRuleOptions *options);

/* Valid two-warrior rules: those of the one --hill, or else of @fallback, or else of the default
 * hill, with the overrides. */
gboolean cg_rule_options_resolve(const CgRuleOptions *options, const CgHill *fallback,
                                 CgRules *rules, GError **error);

/* The same, falling back on the hill that @source claims. @source may be NULL. */
gboolean cg_rule_options_resolve_source(const CgRuleOptions *options, const char *source,
                                        CgClaim *claim, CgRules *rules, GError **error);

/* The same for several --hill: the overrides apply to the first, and the others go to @more. */
gboolean cg_rule_options_resolve_several(const CgRuleOptions *options, CgRules *rules,
                                         GPtrArray *more, GError **error);

/* Reads the argument of the option --@name. If @text is NULL, @number stays as it is. */
gboolean cg_option_number(const char *name, const char *text, guint32 low, guint32 high,
                          guint32 *number, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CgRuleOptions, cg_rule_options_clear)
