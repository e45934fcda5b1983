/* A list of hosts, in the format of GNU parallel's sshloginfile. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;    /* as written, without the command and the count */
    guint cores;   /* to use at most; 0 for all */
    GStrv command; /* such as "ssh", "-p", "2222"; NULL for this machine */
    char *address; /* [user@]host */
} CgHost;

/* An array of CgHost, which may be empty. An error names @file unless that is NULL, the line and
 * the cause. */
GPtrArray *cg_hosts_parse(const char *text, const char *file, GError **error);

/* The same for a file, which must name a host. */
GPtrArray *cg_hosts_read(const char *path, GError **error);
