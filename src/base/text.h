/* Keeps a user's text as text on its way out of the program. The caller frees each result. */
#pragma once

#include <glib.h>

/* Valid UTF-8 in which control characters, tabs and newlines aside, and overrides of the writing
 * direction are replaced by U+FFFD, so that the text cannot steer a terminal. */
char *cg_text_printable(const char *text);

/* @word as one word of a POSIX shell, quoted only where it has to be. The result is printable:
 * other bytes are left to printf. */
char *cg_text_shell_word(const char *word);
