#include "experiment/bundled-field.h"

#include "base/paths.h"

typedef struct {
    const char *hill;
    const char *folder;
    gboolean is_default;
} OwnField;

static const OwnField *own_field(const CgRules *rules)
{
    static const OwnField fields[] = {
        {"nano", "warriors/fields/nano", TRUE}, {"tiny", "warriors/fields/tiny", TRUE},
        {"88", "warriors/fields/88", TRUE},     {"94nop", "warriors/fields/94nop", FALSE},
        {"94", "warriors/fields/94nop", FALSE},
    };
    const CgHill *hill = cg_hill_for_rules(rules);
    for (guint i = 0; hill && i < G_N_ELEMENTS(fields); i++)
        if (g_str_equal(fields[i].hill, hill->name))
            return &fields[i];
    return NULL;
}

gboolean cg_rules_have_own_field(const CgRules *rules)
{
    return own_field(rules) != NULL;
}

char *cg_starter_field_path(void)
{
    return cg_bundled_path("warriors/field");
}

char *cg_bundled_field_path(const CgRules *rules)
{
    const OwnField *own = own_field(rules);
    return own ? cg_bundled_path(own->folder) : cg_starter_field_path();
}

char *cg_default_field_path(const CgRules *rules)
{
    const OwnField *own = own_field(rules);
    return own && own->is_default ? cg_bundled_path(own->folder) : cg_starter_field_path();
}

/* It takes @folder. */
static gboolean is_only(const CgSourceList *sources, char *folder)
{
    g_autofree char *path = folder;
    return sources->paths->len == 1 && g_str_equal(g_ptr_array_index(sources->paths, 0), path);
}

gboolean cg_is_starter_field(const CgSourceList *sources)
{
    return is_only(sources, cg_starter_field_path());
}

gboolean cg_is_bundled_field(const CgSourceList *sources, const CgRules *rules)
{
    return is_only(sources, cg_bundled_field_path(rules));
}

gboolean cg_is_default_field(const CgSourceList *sources, const CgRules *rules)
{
    return is_only(sources, cg_default_field_path(rules));
}
