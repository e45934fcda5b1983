/* A search between two generations, as bytes from which it carries on. */
#pragma once

#include "search/search.h"

/* Covers all that the course of @search depends on. The caller frees it. */
char *cg_checkpoint_key(const CgSearch *search);

/* @seconds is the time that it has taken so far. */
GBytes *cg_checkpoint_encode(const CgSearch *search, double seconds);

/* The search that was saved under the key of @setup. NULL if @bytes is NULL or damaged. */
CgSearch *cg_checkpoint_decode(const CgSearchSetup *setup, GBytes *bytes, double *seconds);
