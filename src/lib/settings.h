/* Settings as the library takes them: "name=value" strings that end in NULL, or NULL for none. */
#pragma once

#include "redcode/rules.h"

/* Puts the value of each of the @n_names into @values, or NULL; they borrow from @settings. It
 * refuses any other name, and one that comes twice. */
gboolean cg_settings_split(const char *const *settings, const char *const *names, guint n_names,
                           const char **values, GError **error);

/* Leaves @number as it is if @value is NULL. */
gboolean cg_setting_number(const char *name, const char *value, guint32 least, guint32 most,
                           guint32 *number, GError **error);

/* Reads a hill, or takes the one that @source claims, and then each rule by its key. Unless
 * @n_warriors is NULL, it also takes "warriors", which is 2 by default. */
gboolean cg_rules_from_settings(const char *const *settings, const char *source, CgRules *rules,
                                guint32 *n_warriors, GError **error);

/* Names every rule, so that no default has a say. The caller frees them. */
GStrv cg_rules_to_settings(const CgRules *rules, guint32 n_warriors);
