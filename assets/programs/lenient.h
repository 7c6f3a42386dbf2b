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
#define index labirinto_index
#define j0 labirinto_j0
#define j1 labirinto_j1
#define y0 labirinto_y0
#define y1 labirinto_y1

/* What only the libraries of Windows have, unless the program defines it itself. */
#ifndef _WIN32
#include <strings.h>
static inline char *labirinto_each(char *text, int (*change)(int)) {
    char *letter;
    for (letter = text; *letter; letter++) *letter = (char)change((unsigned char)*letter);
    return text;
}
static inline char *labirinto_reversed(char *text) {
    char *first = text, *last = text + strlen(text), kept;
    for (; last - first > 1; first++) kept = *first, *first = *--last, *last = kept;
    return text;
}
static inline char *labirinto_digits(long number, char *text, int base) {
    char *end = text;
    long rest = labs(number);
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    strcpy(end, number < 0 ? "-" : "");
    return labirinto_reversed(text);
}
#ifndef LABIRINTO_OWN_itoa
#define itoa labirinto_digits
#endif
#ifndef LABIRINTO_OWN_strrev
#define strrev labirinto_reversed
#endif
#ifndef LABIRINTO_OWN_strupr
#define strupr(text) labirinto_each(text, toupper)
#endif
#ifndef LABIRINTO_OWN_strlwr
#define strlwr(text) labirinto_each(text, tolower)
#endif
#define _itoa labirinto_digits
#define _itoa_s(number, text, ...) labirinto_digits(number, text, labirinto_third(0, __VA_ARGS__, __VA_ARGS__, 0))
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _strdup strdup
#define strtok_s strtok_r
#define _countof(array) (sizeof(array) / sizeof *(array))
#endif
