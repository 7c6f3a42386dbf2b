/* For a close look: what a C or C++ program's structures hold. Each is known by its address. */
#ifndef LBWATCH_HEAP_H
#define LBWATCH_HEAP_H

/* A report is opened, given fields, and sent if it differs from the last one of that address. */
void lbwatch_open(const void *owner, size_t size);
void lbwatch_member(const char *name, int index, int kind, long value);
void lbwatch_link(const char *name, int index, const void *other);
void lbwatch_raw(const char *name, const void *at, size_t size, int kind, long count);
void lbwatch_send(void);
long lbwatch_whole_member(int which);
void lbwatch_numbers(const char *text, long *one, long *other);
void lbwatch_use(int place, const char *how, const void *one, const void *other);

#ifndef __cplusplus

#define LBWATCH_SORT(x) (__builtin_classify_type(x) == 5 ? 'p' : LBWATCH_KIND(x))
#define LBWATCH_HOLDS(owner, field, first, count) \
    if (owner) { \
        lbwatch_open(owner, sizeof *(owner)); \
        lbwatch_raw(#field, &(owner)->first, sizeof((owner)->first), \
                      LBWATCH_SORT((owner)->first), count); \
        lbwatch_send(); \
    }
#define LBWATCH_SET(owner, field) LBWATCH_HOLDS(owner, field, field, 0)
#define LBWATCH_SET_ITEMS(owner, field) LBWATCH_HOLDS(owner, field, field[0], \
    LBWATCH_SIZE((owner)->field) ? (long)(sizeof((owner)->field) / sizeof((owner)->field[0])) \
                                   : lbwatch_count((owner)->field, sizeof((owner)->field[0])))
#define LBWATCH_OBJECT(x) (x)
#define LBWATCH_POINTER(x) (LBWATCH_SORT(x) == 'p' ? (const void *)(size_t)(x) : 0)

#else

namespace lbwatch {

template <class T> using if_class = typename std::enable_if<std::is_class<T>::value>::type;

template <class T, class = if_class<T>> const T *target(T *const &x, rank<2>) { return x; }
template <class T> auto target(const T &x, rank<2>) -> decltype(x.use_count(), x.get()) { return x.get(); }
template <class T> auto target(const T &x, rank<2>) -> decltype(x.get_deleter(), x.get()) { return x.get(); }
template <class T> auto target(const T &x, rank<1>) -> decltype(target(x.first, rank<2>())) {
    return target(x.first, rank<2>());
}
template <class T> auto target(const T &x, rank<0>) -> decltype(target(x.second, rank<2>())) {
    return target(x.second, rank<2>());
}

template <class T> auto part(const char *name, int index, const T &x, rank<1>)
    -> decltype(target(x, rank<2>()), void()) { lbwatch_link(name, index, target(x, rank<2>())); }
template <class T> void part(const char *name, int index, const T &x, rank<0>) {
    lbwatch_member(name, index, kind<decltype(symbol(x, rank<1>()))>::value, whole(symbol(x, rank<1>())));
}
template <class T> void parts(const char *name, const T &items, size_t size) {
    int index = 0;
    if (size <= 8) for (const auto &item : items) part(name, index++, item, rank<1>());
}
template <class T> auto member(const char *name, const T &x, rank<3>)
    -> decltype(x.c_str(), void()) { part(name, -1, x, rank<0>()); }
template <class T, size_t N> void member(const char *name, T (&x)[N], rank<3>) { parts(name, x, N); }
template <class T> auto member(const char *name, const T &x, rank<2>)
    -> decltype(x.max_size(), x.begin(), void()) { parts(name, x, x.size()); }
template <class T> auto member(const char *name, const T &x, rank<1>)
    -> decltype(target(x, rank<2>()), void()) { part(name, -1, x, rank<1>()); }
template <class T> void member(const char *name, const T &x, rank<0>) {
    spot at = spot_of(x, rank<9>());
    if (at.b == NO_NUMBER) return part(name, -1, x, rank<0>());
    lbwatch_member(name, 0, 'i', at.a), lbwatch_member(name, 1, 'i', at.b);
}

/* LBWATCH_MEMBERS names the fields of all the program's classes. */
#define LBWATCH_MEMBER(name) \
    template <class T> auto member_##name(const T &x, rank<1>) \
        -> decltype(sizeof(x.name), void()) { member(#name, x.name, rank<3>()); } \
    template <class T> void member_##name(const T &, rank<0>) {}
LBWATCH_MEMBERS
#undef LBWATCH_MEMBER
#define LBWATCH_MEMBER(name) member_##name(x, rank<1>());
template <class T> void open(const T &x) {
    lbwatch_open(__builtin_addressof(x), sizeof x);
    LBWATCH_MEMBERS
}

/* Reports the object that `x` is or points to, and gives its address. */
template <class T> auto object(const T &x, rank<2>)
    -> decltype(sizeof *target(x, rank<2>()), (const void *)0) {
    if (target(x, rank<2>())) open(*target(x, rank<2>())), lbwatch_send();
    return target(x, rank<2>());
}
template <class T> const void *object(const T &, rank<0>) { return 0; }

/* A position under other names than the usual ones: its first two whole numbers, or "3,4". */
template <class T> auto any_spot(const T &x, rank<2>) -> decltype(x.c_str(), spot()) {
    spot at = {NO_NUMBER, NO_NUMBER};
    lbwatch_numbers(x.c_str(), &at.a, &at.b);
    return at;
}
template <class T> auto any_spot(const T &x, rank<2>) -> decltype(x.second.first, spot()) {
    return spot_of(x.second, rank<9>()); /* after its cost */
}
template <class T, class = if_class<T>> spot any_spot(const T &x, rank<1>) {
    spot at = spot_of(x, rank<9>());
    if (at.b != NO_NUMBER) return at;
    open(x);
    return spot{lbwatch_whole_member(0), lbwatch_whole_member(1)};
}
template <class T> spot any_spot(const T &x, rank<0>) { return spot_of(x, rank<9>()); }

template <class T> void keep_any(int place, const T &x) {
    spot at = any_spot(x, rank<2>());
    lbwatch_keep(place, at.a, at.b);
    lbwatch_use(place, "+", object(x, rank<2>()), 0);
}
template <class T, class U> void same_any(int place, const T &x, const U &y) {
    spot one = any_spot(x, rank<2>()), other = any_spot(y, rank<2>());
    lbwatch_pair(place, one.a, other.a, one.b, other.b);
    lbwatch_use(place, 0, object(x, rank<2>()), object(y, rank<2>()));
}

}

#define LBWATCH_OBJECT(x) lbwatch::object(x, lbwatch::rank<2>())

#endif
#endif
