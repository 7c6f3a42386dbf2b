/* Put before each file of a student's program. It includes nothing, so it takes no name of theirs. */
#ifdef __cplusplus
extern "C" {
#endif
int labirinto_system(const char *command);
int labirinto_nothing(void);
int labirinto_getch(void);
int labirinto_key(void);
int labirinto_fclose(void *file);
void labirinto_pause(void);
long labirinto_clock(long now);
char *labirinto_read_line(char *line);
const char *labirinto_located(const char *path);
#ifdef __cplusplus
}
template <class T> auto labirinto_located(const T &path) -> decltype(labirinto_located(path.c_str())) {
    return labirinto_located(path.c_str());
}
template <class... T> int labirinto_sprintf_s(char *to, const char *format, T... values) {
    return __builtin_sprintf(to, format, values...);
}
template <class... T> int labirinto_sprintf_s(char *to, unsigned long size, const char *format, T... values) {
    return __builtin_snprintf(to, size, format, values...);
}
#else
#define labirinto_sprintf_s snprintf
#endif
#define labirinto_skip(...) labirinto_nothing()
#define labirinto_first(first, ...) first
#define labirinto_gets(...) labirinto_read_line(labirinto_first(__VA_ARGS__, 0))
#define labirinto_fopen_s(file, name, mode) (!(*(file) = fopen(labirinto_located(name), mode)))
#define labirinto_third(a, b, c, ...) c
#define labirinto_strcpy_s(to, ...) strcpy(to, labirinto_third(0, __VA_ARGS__, __VA_ARGS__, 0))
#define labirinto_strcat_s(to, ...) strcat(to, labirinto_third(0, __VA_ARGS__, __VA_ARGS__, 0))
#ifndef _WIN32
typedef int errno_t;
#define __int64 long long
#endif
