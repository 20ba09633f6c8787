/* Time, memory and stack, as Linux reports them. */
#ifndef MEASURE_H
#define MEASURE_H

#include <stdbool.h>
#include <stddef.h>

/* A monotonic clock. */
double now_microseconds(void);

/* A field of /proc/self/status such as "VmHWM", in KB; -1 if this kernel lacks it. */
long memory_kilobytes(const char *field);

/* How many page faults have had to wait for storage. */
long major_faults(void);

/* Drops a mapped file's pages from this process, and asks the kernel to drop them from its cache. */
bool evict(const char *path, const void *bytes, size_t length);

/* Runs `work` on a new thread; gives the most stack that it used, or -1 if it could not start. */
long run_measuring_stack(void (*work)(void *), void *context);

#endif
