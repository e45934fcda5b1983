/* The script through which hosts are reached, and the connections that it keeps open. */
#pragma once

#include "remote/ssh/hosts.h"

/* In its folder, "sh login NUMBER[-ANYTHING] -- COMMAND…" runs a command on the host with that
 * index, as ssh would. Standard error goes to the end of the file NUMBER.log. */
#define CG_LOGIN_SCRIPT "login"
#define CG_LOGIN_LOG_SUFFIX ".log"

gboolean cg_login_write_script(const char *folder, const GPtrArray *hosts, GError **error);

/* Closes the connection to a host, if the script has opened one. */
void cg_login_disconnect(const char *folder, guint index, const CgHost *host);
