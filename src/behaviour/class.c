#include "behaviour/class.h"

#include "base/error.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *title;
} families[CG_N_FAMILIES] = {
    [CG_FAMILY_PAPER] = {"paper", N_("paper")},
    [CG_FAMILY_STONE] = {"stone", N_("stone")},
    [CG_FAMILY_SCISSORS] = {"scissors", N_("scissors")},
    [CG_FAMILY_OTHER] = {"other", N_("other")},
};

static const struct {
    const char *id;
    const char *title;
    CgFamily family;
} classes[CG_N_CLASSES] = {
    [CG_CLASS_PLAIN_PAPER] = {"plain-paper", N_("plain paper"), CG_FAMILY_PAPER},
    [CG_CLASS_PAPER_IMP] = {"paper-imp", N_("paper with imps"), CG_FAMILY_PAPER},
    [CG_CLASS_PAPER_STONE] = {"paper-stone", N_("paper with a stone"), CG_FAMILY_PAPER},
    [CG_CLASS_PLAIN_STONE] = {"plain-stone", N_("plain stone"), CG_FAMILY_STONE},
    [CG_CLASS_STONE_A_IMP] = {"stone-a-imp", N_("stone with A-imps"), CG_FAMILY_STONE},
    [CG_CLASS_STONE_B_IMP] = {"stone-b-imp", N_("stone with B-imps"), CG_FAMILY_STONE},
    [CG_CLASS_SCANNER] = {"scanner", N_("scanner"), CG_FAMILY_SCISSORS},
    [CG_CLASS_SCANNER_CLEAR] = {"scanner-clear", N_("scanner with a clear"), CG_FAMILY_SCISSORS},
    [CG_CLASS_CLEAR] = {"clear", N_("one-shot or clear"), CG_FAMILY_SCISSORS},
    [CG_CLASS_IMP] = {"imp", N_("imp"), CG_FAMILY_OTHER},
    [CG_CLASS_UNKNOWN] = {"unknown", N_("no known class"), CG_FAMILY_OTHER},
};

CgFamily cg_class_family(CgClass behaviour)
{
    return classes[behaviour].family;
}

const char *cg_family_id(CgFamily family)
{
    return families[family].id;
}

const char *cg_class_id(CgClass behaviour)
{
    return classes[behaviour].id;
}

const char *cg_family_title(CgFamily family)
{
    return families[family].title;
}

const char *cg_class_title(CgClass behaviour)
{
    return classes[behaviour].title;
}

CgClassSet cg_family_classes(CgFamily family)
{
    CgClassSet set = 0;
    for (CgClass each = 0; each < CG_N_CLASSES; each++)
        set |= (guint)(classes[each].family == family) << each;
    return set;
}

static char *list_classes(void)
{
    const char *ids[CG_N_CLASSES + 1] = {NULL};
    for (CgClass each = 0; each < CG_N_CLASSES; each++)
        ids[each] = classes[each].id;
    return g_strjoinv(", ", (char **)ids);
}

gboolean cg_class_parse(const char *id, CgClass *behaviour, GError **error)
{
    for (CgClass each = 0; each < CG_N_CLASSES; each++) {
        if (g_str_equal(id, classes[each].id)) {
            *behaviour = each;
            return TRUE;
        }
    }
    g_autofree char *ids = list_classes();
    return cg_fail(error, CG_ERROR_USAGE, _("There is no class “%s”. The classes are %s."), id,
                   ids);
}

CgClassSet cg_class_set_parse(const char *id, GError **error)
{
    for (CgFamily each = 0; each < CG_N_FAMILIES; each++)
        if (g_str_equal(id, families[each].id))
            return cg_family_classes(each);
    CgClass behaviour = CG_CLASS_UNKNOWN;
    if (cg_class_parse(id, &behaviour, NULL))
        return 1U << behaviour;
    g_autofree char *ids = list_classes();
    cg_fail(error, CG_ERROR_USAGE,
            _("There is no family or class “%s”. The families are paper, stone, scissors and "
              "other. The classes are %s."),
            id, ids);
    return 0;
}
