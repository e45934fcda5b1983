/* The random numbers of `pmars -F TEXT`: a counter, enciphered under a key from the text. */
#pragma once

#include <glib.h>

typedef struct CgTextSeries CgTextSeries;

/* Free it with g_free(). */
CgTextSeries *cg_text_series_new(const char *text);

/* 31 bits. */
guint32 cg_text_series_next(CgTextSeries *series);
