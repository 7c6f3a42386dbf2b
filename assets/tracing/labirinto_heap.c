/* See labirinto_heap.h. Valid in both languages. */
#include <stdio.h>
#include <string.h>
#include "labirinto_probe.h"

enum { SLOTS = 1 << 16, MOST_LINKS = 8, ROOM = 2000, MOST_REPORTS = 4 * LBWATCH_OBJECTS };

static char report[ROOM + 200];
static size_t length, sums[SLOTS], last_uses[SLOTS];
static long wholes[2], reports;
static int whole_count;
static const void *subject;

static unsigned long long number_of(const void *address) { return (size_t)address; }

void lbwatch_open(const void *owner, size_t size) {
    subject = owner, whole_count = 0;
    length = sprintf(report, "O%llu\t%lu", number_of(owner), (unsigned long)size);
}

void lbwatch_member(const char *name, int index, int kind, long value) {
    if (kind == 'o' || index > 3 || length > ROOM) return;
    if (kind == 'i' && whole_count < 2) wholes[whole_count++] = value;
    length += sprintf(report + length, index < 0 ? "\t%.60s=" : "\t%.60s%d=", name, index);
    if (kind == 'b') length += sprintf(report + length, value ? "true" : "false");
    else length += sprintf(report + length, kind == 'c' ? "c%ld" : "%ld", kind == 'c' ? value & 255 : value);
}

void lbwatch_link(const char *name, int index, const void *other) {
    if (length > ROOM) return;
    if (index <= 0) length += sprintf(report + length, index ? "\t%.60s=" : "\t%.60s=[", name);
    length += sprintf(report + length, "@%llu", number_of(other));
}

/* A field of C: one value if `count` is 0, and else an array. Two ints may be a position. */
void lbwatch_raw(const char *name, const void *at, size_t size, int kind, long count) {
    long n;
    if (kind == 'o' && !count && size == 2 * sizeof(int)) kind = 'i', count = 2, size /= 2;
    for (n = count ? 0 : -1; n < count && count <= MOST_LINKS; n++) {
        const char *item = (const char *)at + (n < 0 ? 0 : n * size);
        if (kind == 'p') lbwatch_link(name, n, *(void *const *)item);
        else if (kind != 'f' && size <= sizeof(int))
            lbwatch_member(name, n, kind, size == 1 ? *item : size == 2 ? *(const short *)item : *(const int *)item);
    }
}

void lbwatch_send(void) {
    size_t sum = 0, n, *last = &sums[((size_t)subject >> 2) * 40503u % SLOTS];
    for (n = 0; n < length; n++) sum = sum * 31 + (unsigned char)report[n];
    if (sum != *last && reports++ < MOST_REPORTS && lbwatch_put(report)) *last = sum;
}

long lbwatch_whole_member(int which) { return which < whole_count ? wholes[which] : (long)LBWATCH_NONE; }

void lbwatch_numbers(const char *text, long *one, long *other) {
    if (strlen(text) < 12) sscanf(text + strspn(text, "(["), "%ld%*[,; _:-]%ld", one, other);
}

/* With no `how`, the two are compared. */
void lbwatch_use(int place, const char *how, const void *one, const void *other) {
    size_t sum = (size_t)one * 31 + (size_t)other;
    char record[160];
    if (!sum || last_uses[place % SLOTS] == sum) return;
    if (how) sprintf(record, "U%d\t%.60s\t%llu\t%llu", place, how, number_of(one), number_of(other));
    else sprintf(record, "Q%d\t%llu\t%llu", place, number_of(one), number_of(other));
    if (lbwatch_put(record)) last_uses[place % SLOTS] = sum;
}
