/* A strict check of JSON text, to run before json-glib sees it. Its parser takes more than JSON,
 * recurses without a bound, and aborts on half of a surrogate pair. */
#pragma once

#include <glib.h>

/* Also refuses deep nesting, U+0000, and whole numbers that 63 bits may not hold. @json need not
 * end in a zero byte. */
gboolean cg_json_check_syntax(const char *json, gsize length, GError **error);
