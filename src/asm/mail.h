/* The mail around a warrior that has no ";redcode" line or no END to keep it out. */
#pragma once

#include <glib.h>

/* Lines count from 1. Both are 0 where there is no such part. */
typedef struct {
    guint header_line;
    guint signature_line;
} CgMail;

/* @source with the lines of a mail header and a signature emptied, or NULL if it has neither. The
 * caller frees it. */
char *cg_mail_strip(const char *source, CgMail *mail);
