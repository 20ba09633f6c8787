#define _GNU_SOURCE
#include "measure.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* Room for tract. Under 2 MB, so that the kernel does not back it with a huge page. */
enum { STACK_BYTES = 1920 * 1024 };

double now_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

long memory_kilobytes(const char *field) {
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) return -1;
    long kilobytes = -1;
    size_t length = strlen(field);
    for (char line[256]; fgets(line, sizeof line, status);)
        if (!strncmp(line, field, length) && line[length] == ':') kilobytes = atol(line + length + 1);
    fclose(status);
    return kilobytes;
}

long major_faults(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_majflt;
}

bool evict(const char *path, const void *bytes, size_t length) {
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    uintptr_t start = ((uintptr_t)bytes + page - 1) / page * page;
    uintptr_t end = ((uintptr_t)bytes + length) / page * page;
    if (start < end && madvise((void *)start, end - start, MADV_DONTNEED)) return false;
    int file = open(path, O_RDONLY);
    if (file < 0) return false;
    /* A file that was just copied here has dirty pages, which the kernel would keep. */
    fdatasync(file);
    bool dropped = !posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
    close(file);
    return dropped;
}

struct job {
    void (*work)(void *);
    void *context;
    uintptr_t stack_top;
};

static void *run_job(void *context) {
    struct job *job = context;
    job->stack_top = (uintptr_t)&job;
    job->work(job->context);
    return NULL;
}

/* The thread gets zeroed pages, and the lowest word that is no longer zero shows how deep it went.
 * Asking for a small stack would prove less: glibc on aarch64 gives none under 128 KB. */
long run_measuring_stack(void (*work)(void *), void *context) {
    uintptr_t *stack =
        mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (stack == MAP_FAILED) return -1;
    struct job job = {work, context, 0};
    pthread_attr_t attributes;
    pthread_t thread;
    long used = -1;
    pthread_attr_init(&attributes);
    if (!pthread_attr_setstack(&attributes, stack, STACK_BYTES) &&
        !pthread_create(&thread, &attributes, run_job, &job) && !pthread_join(thread, NULL)) {
        const uintptr_t *lowest = stack;
        while (!*lowest) lowest++;
        used = (long)(job.stack_top - (uintptr_t)lowest);
    }
    pthread_attr_destroy(&attributes);
    munmap(stack, STACK_BYTES);
    return used;
}
