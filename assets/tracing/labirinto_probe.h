/* What a rewritten C or C++ program calls. game/students/tracing/records.py describes the records. */
/* Its names begin with "lbwatch" because "labirinto_free" and the like are the students' to use. */
#ifndef LBWATCH_PROBE_H
#define LBWATCH_PROBE_H
#include <stddef.h>

/* How a cell is used; the same numbers as in rewriting/places.py. */
enum {
    LBWATCH_STORE = 1, LBWATCH_SWEEP = 2, LBWATCH_ADDRESS = 4, LBWATCH_THROWS = 8,
    LBWATCH_MADE = 16, LBWATCH_NONE = -999999 /* where there is no number */
};

/* Any table with rows and columns. A size of -1 is not known. */
typedef struct lbwatch_grid {
    const void *base;
    const char *field; /* of each cell, or "" */
    long rows;
    long (*width)(const struct lbwatch_grid *grid, long row);
    long (*value)(const struct lbwatch_grid *grid, long row, long column);
    int kind;  /* 'c' letter, 'i' whole number, 'f' real number, 'b' truth, 's' string, 'o' other */
    int slack; /* 1 where the place just after a row may be read, as in a std::string */
    size_t row_size, cell_size, offset, field_size; /* a row_size of 0: rows are pointers */
    int is_flat; /* an array with one index, as a grid of one row */
    void (*put_object)(const struct lbwatch_grid *grid, long row, long column); /* or NULL */
} lbwatch_grid;

static long lbwatch_row; /* worked out before the column, where the order matters */

int lbwatch_put(const char *record);
void lbwatch_line(int place);
void lbwatch_round(int place);
void lbwatch_within(int place);
void lbwatch_refill(void);
int lbwatch_enter(int place, const char *format, ...);
long lbwatch_leave(int *returns_value);
long lbwatch_result(long value);
void lbwatch_mute(void);
void lbwatch_pair(int place, long a, long b, long c, long d);
void lbwatch_keep(int place, long a, long b);
void lbwatch_field(int kind, long value);
void lbwatch_dry(int is_dry);
void lbwatch_block(const void *start, size_t size, int is_local);
long lbwatch_count(const void *start, size_t size);
void *lbwatch_malloc(size_t size);
void *lbwatch_calloc(size_t count, size_t size);
void *lbwatch_realloc(void *start, size_t size);
void lbwatch_free(void *start);
void lbwatch_touch(int place, int use, const lbwatch_grid *grid, long row, long column);
void *lbwatch_cell(int place, int use, const void *base, size_t size, size_t row_size,
                     size_t cell_size, const char *field, size_t offset, size_t field_size,
                     int kind, long row, long column);
long lbwatch_item(int place, int use, const void *base, size_t size, size_t cell_size, int kind,
                    long index);

#define LBWATCH_FRAME(returns_value, ...) \
    int lbwatch_frame __attribute__((cleanup(lbwatch_leave))) = \
        (lbwatch_enter(__VA_ARGS__), returns_value);

/* `field` is empty, or a dot and a name. */
#define LBWATCH_RAW(place, use, a, size, row_size, i, j, field) \
    (*(__typeof__(&(a)[0][0]))lbwatch_cell( \
        place, use, a, size, row_size, sizeof((a)[0][0]), #field, \
        (size_t)&(*(__typeof__(&(a)[0][0]))0)field, sizeof((a)[0][0]field), \
        LBWATCH_KIND((a)[0][0]field), i, j))
/* A local array may have a variable length, which no template accepts. */
#define LBWATCH_LOCAL(place, use, a, i, j, field) \
    LBWATCH_RAW(place, use, a, sizeof(a), sizeof((a)[0]), i, j, field)

#ifndef __cplusplus

#define LBWATCH_KIND(x) _Generic((x), char: 'c', unsigned char: 'c', signed char: 'c', \
    _Bool: 'b', short: 'i', unsigned short: 'i', int: 'i', unsigned: 'i', long: 'i', \
    unsigned long: 'i', long long: 'i', float: 'f', double: 'f', default: 'o')
#define LBWATCH_SIZE(x) \
    (__builtin_types_compatible_p(__typeof__(x), __typeof__(&(x)[0])) ? 0 : sizeof(x))
#define LBWATCH_AT(place, use, a, i, j, field) \
    LBWATCH_RAW(place, use, a, LBWATCH_SIZE(a), LBWATCH_SIZE((a)[0]), i, j, field)
#define LBWATCH_WHOLE(x) ((long)(x))
#define LBWATCH_ITEM(place, use, a, i) \
    lbwatch_item(place, use, a, sizeof(a), sizeof((a)[0]), LBWATCH_KIND((a)[0]), i)

#else

#include <type_traits>

namespace lbwatch {

const long NO_NUMBER = LBWATCH_NONE;
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};

template <class T> struct kind {
    typedef typename std::decay<T>::type U;
    static const int value = std::is_same<U, bool>::value ? 'b'
        : std::is_integral<U>::value && sizeof(U) == 1 ? 'c'
        : std::is_floating_point<U>::value ? 'f'
        : std::is_integral<U>::value || std::is_enum<U>::value ? 'i' : 'o';
};
template <class T> long whole(const T &x, std::true_type) { return (long)x; }
template <class T> long whole(const T &, std::false_type) { return NO_NUMBER; }
template <class T> long whole(const T &x) {
    return whole(x, std::integral_constant<bool, kind<T>::value != 'o'>());
}

/* A cell that is a std::string stands for its first letter that is not a space. */
template <class T> auto symbol(const T &x, rank<1>) -> decltype(x.find_first_not_of(' '), char()) {
    size_t first = x.find_first_not_of(' ');
    return first < x.size() ? x[first] : ' ';
}
template <class T> const T &symbol(const T &x, rank<0>) { return x; }

/* A cell that is an object is told by its fields. LBWATCH_FIELDS names all in the program. */
#ifndef LBWATCH_FIELDS
#define LBWATCH_FIELDS
#endif
template <class T> void put_field(const T &x) { lbwatch_field(kind<T>::value, whole(x)); }
template <class T> auto put_member(const T &x, rank<1>) -> decltype(x.max_size(), +x.front(), void()) {
    if (x.size() == 1 || x.size() == 4) /* one letter, or the four walls */
        for (const auto &item : x) put_field(item);
}
template <class T> void put_member(const T (&sides)[4], rank<1>) {
    for (const T &side : sides) put_field(side);
}
template <class T> void put_member(const T &x, rank<0>) { put_field(x); }
#define LBWATCH_FIELD(name) \
    template <class T> auto put_field_##name(const T &cell, rank<1>) \
        -> decltype(sizeof(cell.name), void()) { put_member(symbol(cell.name, rank<1>()), rank<1>()); } \
    template <class T> void put_field_##name(const T &, rank<0>) {}
LBWATCH_FIELDS
#undef LBWATCH_FIELD
#define LBWATCH_FIELD(name) put_field_##name(cell, rank<1>());
template <class T> void put_fields(const T &cell, rank<0>) { LBWATCH_FIELDS }
template <class T, class = typename std::enable_if<std::is_class<T>::value>::type>
void put_fields(T *const &cell, rank<1>) {
    if (cell) put_fields(*cell, rank<0>());
}

/* Sequences that can be read with no effect: no map, and no class of the student's. */
template <class T, size_t N> long count(T (&)[N], rank<2>) { return N; }
template <class T> long count(T *const &x, rank<1>) {
    long found = lbwatch_count(x, sizeof(T));
    if (found >= 0 || !x || !std::is_class<T>::value) return found;
    /* `new string[n]` keeps its count before the first. */
    found = lbwatch_count((const char *)x - sizeof(size_t), 1);
    return found < (long)sizeof(size_t) ? -1 : (found - sizeof(size_t)) / sizeof(T);
}
template <class T> auto count(const T &x, rank<1>)
    -> decltype(x.front(), x.max_size(), long()) { return x.size(); }
template <class T> auto slack(const T *x, rank<1>) -> decltype(x->c_str(), 1) { return 1; }
inline int slack(const void *, rank<0>) { return 0; }
template <class T> const void *start(T *x, rank<1>) { return x; }
template <class T, class = typename std::enable_if<std::is_class<T>::value>::type>
const void *start(const T &x, rank<0>) { return &x; }
template <class T> T *rows(T *, const void *base, rank<1>) { return (T *)base; }
template <class T, class = typename std::enable_if<std::is_class<T>::value>::type>
const T &rows(const T &, const void *base, rank<0>) { return *(const T *)base; }

template <class A, class F, class I, class J>
auto touch(int place, int use, A &a, const char *field, F pick, const I &i, const J &j, rank<1>)
    -> decltype(count(a, rank<2>()), count(a[0], rank<2>()), void()) {
    typedef decltype(rows(a, 0, rank<1>())) Rows;
    static F kept_pick = pick;
    struct view {
        static Rows of(const lbwatch_grid *grid) { return rows(*(A *)grid, grid->base, rank<1>()); }
        static long width(const lbwatch_grid *grid, long r) { return count(of(grid)[r], rank<2>()); }
        static long value(const lbwatch_grid *grid, long r, long c) {
            return whole(symbol(kept_pick(of(grid)[r][c]), rank<1>()));
        }
        static void put(const lbwatch_grid *grid, long r, long c) {
            put_fields(kept_pick(of(grid)[r][c]), rank<1>());
        }
    };
    typedef typename std::remove_reference<decltype(a[0])>::type Row;
    lbwatch_grid grid = {start(a, rank<1>()), field, count(a, rank<2>()), view::width, view::value,
        kind<decltype(symbol(pick(view::of(0)[0][0]), rank<1>()))>::value,
        slack((Row *)0, rank<1>()), 0, 0, 0, 0, 0, LBWATCH_CLOSE ? view::put : 0};
    lbwatch_touch(place, use, &grid, (long)i, (long)j);
}
template <class A, class F, class I, class J>
void touch(int, int, A &, const char *, F, const I &, const J &, rank<0>) {}

template <class A, class F, class I, class J>
decltype(auto) at(int place, int use, A &a, const char *field, F pick, I i, J j) {
    touch(place, use, a, field, pick, i, j, rank<1>());
    return (a[i][j]);
}
template <class A, class F, class I, class J>
decltype(auto) checked(int place, int use, A &a, const char *field, F pick, I i, J j) {
    touch(place, use, a, field, pick, i, j, rank<1>());
    return a.at(i).at(j);
}

/* `a[i]`. The last is for what is no sequence, and for rows of a variable length. */
template <class T> void flat(int place, int use, T *a, size_t size, long i, rank<2>) {
    lbwatch_item(place, use, (const void *)a, size, sizeof(T), kind<T>::value, i);
}
template <class A, class = typename std::enable_if<std::is_class<A>::value>::type>
auto flat(int place, int use, const A &a, size_t, long i, rank<1>)
    -> decltype(a.front(), a.max_size(), void()) {
    struct view {
        static long width(const lbwatch_grid *grid, long) { return ((const A *)grid->base)->size(); }
        static long value(const lbwatch_grid *grid, long, long c) {
            return whole(symbol((*(const A *)grid->base)[c], rank<1>()));
        }
    };
    lbwatch_grid grid = {&a, "", 1, view::width, view::value,
        kind<decltype(symbol(a[0], rank<1>()))>::value, 0, 0, 0, 0, 0, 1};
    lbwatch_touch(place, use, &grid, 0, i);
}
struct anything { template <class T> anything(const T &) {} anything(const void *) {} };
inline void flat(int, int, anything, size_t, long, rank<0>) {}
template <class T> struct is_string {
    template <class U> static auto test(U *x) -> decltype(x->c_str(), char());
    static long test(...);
    static const bool value = sizeof(test((typename std::decay<T>::type *)0)) == 1;
};

struct spot { long a, b; };
#define LBWATCH_SPOT(order, one, other) \
    template <class T> auto spot_of(const T &x, rank<order>) \
        -> decltype(+x.one, +x.other, spot()) { return spot{whole(x.one), whole(x.other)}; }
LBWATCH_SPOT(9, first, second) LBWATCH_SPOT(8, x, y) LBWATCH_SPOT(7, row, col)
LBWATCH_SPOT(6, row, column) LBWATCH_SPOT(5, r, c) LBWATCH_SPOT(4, i, j)
LBWATCH_SPOT(3, linha, coluna) LBWATCH_SPOT(2, lin, col) LBWATCH_SPOT(1, l, c)
template <class T> spot spot_of(const T &x, rank<0>) { return spot{whole(x), NO_NUMBER}; }
#if LBWATCH_CLOSE
template <class T, class = typename std::enable_if<std::is_class<T>::value>::type>
spot spot_of(T *const &x, rank<9>) { return x ? spot_of(*x, rank<9>()) : spot{NO_NUMBER, NO_NUMBER}; }
#endif

template <class T> void keep(int place, const T &x) {
    spot at = spot_of(x, rank<9>());
    lbwatch_keep(place, at.a, at.b);
}
template <class T, class U> void same(int place, const T &x, const U &y) {
    spot one = spot_of(x, rank<9>()), other = spot_of(y, rank<9>());
    lbwatch_pair(place, one.a, other.a, one.b, other.b);
}
template <class T> auto dry(T &stream, rank<1>) -> decltype(stream.eof(), void()) {
    lbwatch_dry(stream.fail() && stream.eof());
}
template <class T> void dry(T &, rank<0>) {}

}

#define LBWATCH_KIND(x) \
    (lbwatch::is_string<decltype(x)>::value ? 's' : lbwatch::kind<decltype(x)>::value)
#define LBWATCH_ITEM(place, use, a, i) ({ \
    auto lbwatch_index = i; \
    lbwatch::flat(place, use, a, sizeof(a), lbwatch::whole(lbwatch_index), lbwatch::rank<2>()); \
    lbwatch_index; })
#define LBWATCH_PICK(field) #field, [](const auto &cell) -> const auto & { return cell field; }
#define LBWATCH_AT(place, use, a, i, j, field) \
    lbwatch::at(place, use, a, LBWATCH_PICK(field), i, j)
#define LBWATCH_CHECKED(place, use, a, i, j, field) \
    lbwatch::checked(place, use, a, LBWATCH_PICK(field), i, j)
#define LBWATCH_WHOLE(x) lbwatch::whole(x)

#endif
#if LBWATCH_CLOSE
#include "labirinto_heap.h"
#endif
#endif
