/* A list of sources, assembled under one set of rules. */
#pragma once

#include "behaviour/classify.h"
#include "experiment/source-list.h"
#include "redcode/rules.h"
#include "redcode/warrior.h"

#include <gio/gio.h>

typedef struct {
    const CgSource *source; /* borrowed from the list of sources */
    CgWarrior *image;
    const char *digest;        /* of the image */
    char *name;                /* to show; no two in a list are the same */
    guint second_warrior_line; /* as in CgAssembly */
    CgClass behaviour;         /* unknown until cg_warrior_list_classify() */
    GPtrArray *dropped;        /* the warnings that code of it was dropped, formatted; or NULL */
} CgNamedWarrior;

typedef struct {
    const CgSource *source;
    char *reason;
} CgLeftOut;

typedef struct {
    GPtrArray *items; /* CgNamedWarrior */
    GArray *left_out; /* CgLeftOut: files from a folder that cannot be used */
    guint n_twins;    /* dropped because an earlier one has the same load image */
} CgWarriorList;

typedef enum {
    CG_KEEP_TWINS,
    CG_MERGE_TWINS,
} CgTwins;

/* Fails with all their errors if sources that the user named do not assemble, and if a list
 * that has sources has none that can be used. @cancellable may be NULL. */
CgWarriorList *cg_warrior_list_new(const CgSourceList *sources, const CgRules *rules, CgTwins twins,
                                   GCancellable *cancellable, GError **error);
void cg_warrior_list_free(CgWarriorList *list);

/* Gives each warrior its class. @corrections and @cancellable may be NULL. */
gboolean cg_warrior_list_classify(CgWarriorList *list, const CgRules *rules,
                                  CgCorrections *corrections, GCancellable *cancellable,
                                  GError **error);

static inline const CgNamedWarrior *cg_warrior_list_at(const CgWarriorList *list, guint index)
{
    return g_ptr_array_index(list->items, index);
}

/* Takes a reference to @image. */
CgNamedWarrior *cg_named_warrior_new(const CgSource *source, CgWarrior *image);
void cg_named_warrior_free(CgNamedWarrior *warrior);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgWarriorList, cg_warrior_list_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgNamedWarrior, cg_named_warrior_free)
