/* Precompiled, because parsing these headers is half of the window's build time. */
#include <adwaita.h>
