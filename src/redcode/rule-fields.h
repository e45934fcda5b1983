/* The table in which each rule is declared once. Options, JSON, stored forms, shards, the keys of
 * the round cache and the wizard's rows all follow from it.
 *
 * A new rule is a row at the end. Its value 0 must mean what rounds did before the rule existed:
 * whatever was stored without the rule then reads as 0, and keeps its key in the round cache. */
#pragma once

#include "redcode/rules.h"

/* The rules of format 1, which stand by position in its stored forms, are the first rows. */
#define CG_N_FORMAT_1_RULES 7
#define CG_N_RULES (sizeof(CgRules) / sizeof(guint32))

typedef struct {
    const char *key; /* in JSON and in stored forms; it never changes */
    gsize offset;    /* of a 32-bit member of CgRules */
    guint32 least;
    guint32 most;
    const char *const *choices; /* the names of its values, ending in NULL; NULL for a number */
    gboolean decides_rounds;    /* else it decides only what assembles */

    const char *option; /* without the dashes; NULL if only a hill sets it */
    char letter;        /* pMARS's option, which `battle` takes; or 0 */

    /* Untranslated. */
    const char *title;   /* of its row in the window */
    const char *help;    /* for its option */
    const char *subject; /* to begin a sentence about it */

    /* As in pMARS, some rules follow another until they are set themselves. */
    const char *follows; /* the key of an earlier row, or NULL */
    guint32 (*derive)(guint32 followed);

    const char *letter_help; /* untranslated, with pMARS's default in brackets */
    gboolean within_core;    /* it cannot pass the core size */
    gboolean divides_core;   /* unless it is 0; the whole core means the same as 0 */
} CgRuleField;

guint cg_rule_count(void);
const CgRuleField *cg_rule_at(guint index);

/* NULL if there is none. */
const CgRuleField *cg_rule_find(const char *key);

static inline guint32 cg_rule_get(const CgRules *rules, const CgRuleField *rule)
{
    return G_STRUCT_MEMBER(guint32, rules, rule->offset);
}

static inline void cg_rule_set(CgRules *rules, const CgRuleField *rule, guint32 value)
{
    G_STRUCT_MEMBER(guint32, rules, rule->offset) = value;
}

/* Sets each rule that is not @given, but follows one that is, and drops a limit that spans the
 * core. @given has a flag for each row. */
void cg_rules_derive(CgRules *rules, const gboolean *given);

/* Sets @rule. A rule that follows it changes too, unless it has been set apart. */
void cg_rules_change(CgRules *rules, const CgRuleField *rule, guint32 value);

/* Appends all of @rules that a round's outcome depends on. Stored rounds are found by this text. */
void cg_rules_append_key(const CgRules *rules, GString *text);
