/* Stands in for the calls that wait, or that need Windows, in a student's program. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* What was printed before a crash must not be lost. */
__attribute__((constructor)) static void print_each_line(void) {
#ifdef _WIN32
    setvbuf(stdout, NULL, _IONBF, 0);
#else
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}

int lbwatch_system(const char *command) {
    if (command && (strstr(command, "cls") || strstr(command, "CLS") || strstr(command, "clear")))
        fputs("\033[2J\033[H", stdout);
    return 0;
}

int lbwatch_nothing(void) { return 0; }

static const char *name_in(const char *path) {
    const char *name = path;
    for (; *path && *path != '\n'; path++)
        if (*path == '/' || *path == '\\') name = path + 1;
    return name;
}

/* See programs/locating.py. */
const char *lbwatch_located(const char *path) {
    static char found[4096];
    const char *copy = getenv("LABIRINTO_FILES"), *end;
    FILE *file = path ? fopen(path, "r") : NULL;
    if (file) fclose(file);
    if (path && !file && strlen(path) < sizeof found) {
        char *letter;
        for (letter = strcpy(found, path); *letter; letter++)
            if (*letter == '\\') *letter = '/';
        if ((file = fopen(found, "r"))) return fclose(file), found;
    }
    for (; path && !file && copy && (end = strchr(copy, '\n')); copy = end + 1) {
        const char *one = name_in(path), *other = name_in(copy);
        while (*one && tolower((unsigned char)*one) == tolower((unsigned char)*other)) one++, other++;
        if (!*one && other == end && end - copy < (long)sizeof found) {
            memcpy(found, copy, end - copy);
            found[end - copy] = 0;
            return found;
        }
    }
    if (path && !file && getenv("LABIRINTO_TELLS_MISSING")) fprintf(stderr, "\036missing %s\n", path);
    /* A file in a folder of another computer goes in the current one. */
    return path && !file && *path && (*path == '/' || path[1] == ':') ? name_in(path) : path;
}

/* Windows forgives closing a file twice, or one that never opened. So the last few stay open. */
int lbwatch_fclose(void *file) {
#ifdef _WIN32
    return file ? fclose((FILE *)file) : EOF;
#else
    enum { KEPT = 16 };
    static void *closed[KEPT];
    static int next;
    int n;
    for (n = 0; n < KEPT; n++)
        if (!file || closed[n] == file) return EOF;
    if (closed[next]) fclose((FILE *)closed[next]);
    closed[next] = file, next = (next + 1) % KEPT;
    return fflush((FILE *)file);
#endif
}

void lbwatch_pause(void) {
    int key = getchar();
    if (key >= ' ') ungetc(key, stdin);
}

/* At the end of the input, the key is always Enter. */
int lbwatch_key(void) {
    int key = getchar();
    return key == EOF ? '\n' : key;
}

int lbwatch_getch(void) {
    int key = lbwatch_key();
    return key == '\n' ? '\r' : key;
}

/* For a loop that watches the clock: each look is a tenth of a second later. */
long lbwatch_clock(long now) {
    static long skipped;
    return now + (skipped += CLOCKS_PER_SEC / 10);
}

char *lbwatch_read_line(char *line) {
    int letter, length = 0;
    while ((letter = getchar()) != EOF && letter != '\n') line[length++] = (char)letter;
    if (letter == EOF && !length) return NULL;
    line[length] = 0;
    return line;
}
