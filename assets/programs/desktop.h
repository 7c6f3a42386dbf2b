/* Put before each file of a student's program. It includes nothing, so it takes no name of theirs. */
#ifdef __cplusplus
extern "C" {
#endif
int lbwatch_system(const char *command);
int lbwatch_nothing(void);
int lbwatch_getch(void);
int lbwatch_key(void);
int lbwatch_fclose(void *file);
void lbwatch_pause(void);
long lbwatch_clock(long now);
char *lbwatch_read_line(char *line);
const char *lbwatch_located(const char *path);
#ifdef __cplusplus
}
template <class T> auto lbwatch_located(const T &path) -> decltype(lbwatch_located(path.c_str())) {
    return lbwatch_located(path.c_str());
}
template <class... T> int lbwatch_sprintf_s(char *to, const char *format, T... values) {
    return __builtin_sprintf(to, format, values...);
}
template <class... T> int lbwatch_sprintf_s(char *to, unsigned long size, const char *format, T... values) {
    return __builtin_snprintf(to, size, format, values...);
}
#else
#define lbwatch_sprintf_s snprintf
#endif
#define lbwatch_skip(...) lbwatch_nothing()
#define lbwatch_first(first, ...) first
#define lbwatch_gets(...) lbwatch_read_line(lbwatch_first(__VA_ARGS__, 0))
#define lbwatch_fopen_s(file, name, mode) (!(*(file) = fopen(lbwatch_located(name), mode)))
#define lbwatch_third(a, b, c, ...) c
#define lbwatch_strcpy_s(to, ...) strcpy(to, lbwatch_third(0, __VA_ARGS__, __VA_ARGS__, 0))
#define lbwatch_strcat_s(to, ...) strcat(to, lbwatch_third(0, __VA_ARGS__, __VA_ARGS__, 0))
#ifndef _WIN32
typedef int errno_t;
#define __int64 long long
#endif
