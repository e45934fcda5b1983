/* The kinds of warrior that players think in: four families, each of a few classes. */
#pragma once

#include <glib.h>

typedef enum {
    CG_FAMILY_PAPER,
    CG_FAMILY_STONE,
    CG_FAMILY_SCISSORS,
    CG_FAMILY_OTHER,
    CG_N_FAMILIES,
} CgFamily;

/* In the order of their families. */
typedef enum {
    CG_CLASS_PLAIN_PAPER,
    CG_CLASS_PAPER_IMP,
    CG_CLASS_PAPER_STONE,
    CG_CLASS_PLAIN_STONE,
    CG_CLASS_STONE_A_IMP,
    CG_CLASS_STONE_B_IMP,
    CG_CLASS_SCANNER,
    CG_CLASS_SCANNER_CLEAR,
    CG_CLASS_CLEAR,
    CG_CLASS_IMP,
    CG_CLASS_UNKNOWN,
    CG_N_CLASSES,
} CgClass;

/* A bit for each class: 1 << CgClass. */
typedef guint CgClassSet;

CgFamily cg_class_family(CgClass behaviour);

/* Such as "paper" and "paper-imp". They are stored and printed, so they never change, and no class
 * has the id of a family. */
const char *cg_family_id(CgFamily family);
const char *cg_class_id(CgClass behaviour);

/* Untranslated, such as "paper with imps". */
const char *cg_family_title(CgFamily family);
const char *cg_class_title(CgClass behaviour);

CgClassSet cg_family_classes(CgFamily family);

/* The class with that id. A failure lists the ids. */
gboolean cg_class_parse(const char *id, CgClass *behaviour, GError **error);

/* The class with that id, or all classes of the family with it. 0 on failure. */
CgClassSet cg_class_set_parse(const char *id, GError **error);
