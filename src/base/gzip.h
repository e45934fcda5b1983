/* Compression in the gzip format, whose checksum also tells damaged data from whole. */
#pragma once

#include <glib.h>

GBytes *cg_gzip(gconstpointer data, gsize size);

/* NULL if @packed is NULL, damaged, or holds more than 512 MiB. */
GBytes *cg_gunzip(GBytes *packed);
