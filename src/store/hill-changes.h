/* Who joins and who leaves a hill. These change it in memory, and cg_store_save_hill() makes that
 * last. */
#pragma once

#include "store/hills.h"

#include <gio/gio.h>

/* Fails with the assembler's messages unless @sources can play on the hill. */
gboolean cg_stored_hill_check_fit(const CgStoredHill *hill, const CgSourceList *sources,
                                  GError **error);

/* Adds @sources, which it assembles. A named file that does not fit the rules is an error. A
 * folder's file that does not, and a program that the hill has already, are left out, each with a
 * sentence in @remarks, an array of strings. It fails if that leaves nothing to add. A second
 * warrior from "stone.red" is known as "stone-2.red". @cancellable may be NULL. */
gboolean cg_stored_hill_add(CgStoredHill *hill, const CgSourceList *sources, GPtrArray *remarks,
                            GCancellable *cancellable, GError **error);

/* The warrior that @name stands for: its file, that file's last part, or its name in the
 * standings. */
const CgSource *cg_stored_hill_find(const CgStoredHill *hill, const char *name, GError **error);

void cg_stored_hill_remove(CgStoredHill *hill, const char *file);

static inline gboolean cg_stored_hill_is_overfull(const CgStoredHill *hill)
{
    return hill->size > 0 && hill->warriors.items->len > hill->size;
}

/* Removes those whose place in @standings is past the hill's size, and adds their names to
 * @pushed_off, an array of strings. */
void cg_stored_hill_trim(CgStoredHill *hill, const CgResult *standings, GPtrArray *pushed_off);

/* Whether the challenger of the finished @challenge stays on the hill if it is submitted. */
gboolean cg_stored_hill_has_room(const CgStoredHill *hill, const CgResult *challenge);

/* Adds such a challenger, and trims the hill. */
gboolean cg_stored_hill_submit(CgStoredHill *hill, const CgSource *challenger,
                               const CgResult *challenge, GPtrArray *pushed_off, GError **error);

/* Writes each warrior to a file of its own in @folder, which it makes. It writes none if that would
 * replace a file with other contents. */
gboolean cg_stored_hill_export(const CgStoredHill *hill, const char *folder, GError **error);

/* Sentences on what has happened. There must be a name in @pushed_off. */
CgValue *cg_describe_pushed_off(const GPtrArray *pushed_off);
CgValue *cg_describe_no_room(const CgStoredHill *hill);
CgValue *cg_describe_export(const CgStoredHill *hill, const char *folder);
