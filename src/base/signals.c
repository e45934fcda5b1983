#include "base/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool limit_was_met;

static void note(int signal_number)
{
    if (signal_number == SIGXFSZ)
        limit_was_met = true;
}

/* They are handled rather than ignored, which the programs that we start would inherit. */
void cg_survive_failed_writes(void)
{
    const struct sigaction action = {.sa_handler = note, .sa_flags = SA_RESTART};
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

bool cg_file_size_limit_was_met(void)
{
    return limit_was_met;
}
