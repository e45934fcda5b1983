/* The entry point of each fuzz target. libFuzzer calls it under -Dfuzz=true, and replay.c
 * otherwise. It aborts on a fault, and returns 0. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
