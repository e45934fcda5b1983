/* The path of coregauge-cli on another machine, as --worker gives it. */
#pragma once

/* As one word for a shell there, which expands a leading ~/ or ~NAME/ and nothing else. The caller
 * frees it. */
char *cg_worker_path_quote(const char *path);
