/* For a second try at a program that was written on Windows. There, one header brings in many
   others, and the names below are free for a student's variables. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>
#endif
#define index lbwatch_index
#define j0 lbwatch_j0
#define j1 lbwatch_j1
#define y0 lbwatch_y0
#define y1 lbwatch_y1

/* What only the libraries of Windows have, unless the program defines it itself. */
#ifndef _WIN32
#include <strings.h>
static inline char *lbwatch_each(char *text, int (*change)(int)) {
    char *letter;
    for (letter = text; *letter; letter++) *letter = (char)change((unsigned char)*letter);
    return text;
}
static inline char *lbwatch_reversed(char *text) {
    char *first = text, *last = text + strlen(text), kept;
    for (; last - first > 1; first++) kept = *first, *first = *--last, *last = kept;
    return text;
}
static inline char *lbwatch_digits(long number, char *text, int base) {
    char *end = text;
    long rest = labs(number);
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    strcpy(end, number < 0 ? "-" : "");
    return lbwatch_reversed(text);
}
#ifndef LBWATCH_OWN_itoa
#define itoa lbwatch_digits
#endif
#ifndef LBWATCH_OWN_strrev
#define strrev lbwatch_reversed
#endif
#ifndef LBWATCH_OWN_strupr
#define strupr(text) lbwatch_each(text, toupper)
#endif
#ifndef LBWATCH_OWN_strlwr
#define strlwr(text) lbwatch_each(text, tolower)
#endif
#define _itoa lbwatch_digits
#define _itoa_s(number, text, ...) lbwatch_digits(number, text, lbwatch_third(0, __VA_ARGS__, __VA_ARGS__, 0))
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _strdup strdup
#define strtok_s strtok_r
#define _countof(array) (sizeof(array) / sizeof *(array))
#endif
