/* The stored form of played rounds, which leaves out runs of zero bytes. A table with a few cases
 * played then takes a few bytes, and far less time than zlib needs to start up. */
#pragma once

#include <glib.h>

GBytes *cg_pack(const guint8 *data, gsize size);

/* Adds the bytes to @data by a bitwise or. Unless @packed is whole and holds @size bytes, it fails
 * and changes nothing. @packed may be NULL. */
gboolean cg_unpack(GBytes *packed, guint8 *data, gsize size);

/* The bitwise or of both, or @fresh alone if @stored is NULL or does not match it. */
GBytes *cg_packed_merge(GBytes *fresh, GBytes *stored);
