/* Reports what a rewritten C or C++ program does, amid what it prints. Valid in both languages. */
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "labirinto_probe.h"
#ifdef __cplusplus
#include <string>
#endif

#define BEGIN "\036\035"
#define END "\037"
#define NO_NUMBER LBWATCH_NONE
enum {
    MOST_RECORDS = LBWATCH_RECORDS, MOST_CALLS = LBWATCH_CALLS,
    MOST_CELLS = LBWATCH_CELLS, MOST_DRY_READS = 50, SLOTS = 1 << 16, PLACES = 1 << 13
};

/* A table forgets an entry when another takes its slot. What is forgotten is not checked. */
static struct { const void *start; size_t size; long depth, serial; } blocks[SLOTS];
static struct { size_t id; long epoch; } shown[SLOTS];
static struct { size_t id; long top, left, bottom, right; } swept[PLACES];
static struct { int place; lbwatch_grid grid; long row, column; } stores[8];
static long swept_counts[PLACES];
static char has_run[PLACES];
static long serials[MOST_CALLS + 2];
static long records, depth, calls, epoch = 1, result, dry_reads;
static int has_result, is_muted, store_count, last_sweep;
static int swept_at; /* a plain loop reports no lines, so this one is told if it dies there */

static size_t slot(size_t address) { return (address >> 3) * 40503u % SLOTS; }

static void stop(const char *why) {
    printf(BEGIN "Z%s" END, why);
    fflush(stdout);
    _Exit(0);
}

static void on_signal(int number) {
    if (swept_at) printf(BEGIN "L%d" END, swept_at);
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
}

static void prepare(void) {
    static char buffer[1 << 16];
    static const int deadly[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL,
#ifndef _WIN32
                                 SIGBUS, SIGTRAP
#endif
    };
    size_t n;
    fflush(stdout);
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    for (n = 0; n < sizeof deadly / sizeof *deadly; n++) {
#ifdef _WIN32
        signal(deadly[n], on_signal);
#else
        static char spare_stack[1 << 16]; /* for when the program has used up its own */
        struct sigaction action;
        stack_t stack;
        memset(&action, 0, sizeof action);
        stack.ss_sp = spare_stack, stack.ss_size = sizeof spare_stack, stack.ss_flags = 0;
        action.sa_handler = on_signal, action.sa_flags = SA_ONSTACK;
        sigaltstack(&stack, NULL);
        sigaction(deadly[n], &action, NULL);
#endif
    }
}

static void begin(int letter) {
    swept_at = 0;
    if (!records++) prepare();
    if (records > MOST_RECORDS) stop("length");
    printf(BEGIN "%c", letter);
}

static size_t id_of(const lbwatch_grid *grid) {
    size_t id = (size_t)grid->base + grid->is_flat;
    const char *letter;
    for (letter = grid->field; *letter; letter++) id = id * 31 + (unsigned char)*letter;
    return id % 2147483629u;
}

static long number_of(const lbwatch_grid *grid) {
    return grid->is_flat ? -(long)id_of(grid) : (long)id_of(grid);
}

static void put_value(int kind, long value) {
    if (kind == 'c' || kind == 's') printf("c%ld", value & 255);
    else if (kind == 'b') fputs(value ? "true" : "false", stdout);
    else if (kind == 'o') putchar('?');
    else printf("%ld", value);
}

void lbwatch_field(int kind, long value) {
    if (kind == 'o') return;
    putchar('|');
    put_value(kind, value);
}

static int put_object(const lbwatch_grid *grid, long row, long column) {
    if (grid->kind != 'o' || !grid->put_object) return 0;
    fputs("wcell", stdout);
    grid->put_object(grid, row, column);
    return 1;
}

static void put_cell(int letter, int place, const lbwatch_grid *grid, long row, long column) {
    begin(letter);
    printf("%d\t%ld\t%ld\t%ld\t", place, number_of(grid), row, column);
    if (letter != 'X' && !put_object(grid, row, column))
        put_value(grid->kind, grid->value(grid, row, column));
    fputs(END, stdout);
}

/* A store is announced before it happens, so its value is read when the statement is over. */
static void put_stores(void) {
    int n, count = store_count;
    store_count = 0;
    for (n = 0; n < count; n++)
        put_cell('S', stores[n].place, &stores[n].grid, stores[n].row, stores[n].column);
}

/* One worker may take over and hand back. Threads that take turns would mix their records. */
static void mind_threads(void) {
    static __thread char mine;
    static char *last;
    static int turns;
    if (last != &mine && ++turns > 3) stop("threads");
    last = &mine;
}

static void put_place(int letter, int place) {
    mind_threads();
    if (is_muted) return;
    put_stores();
    has_result = 0;
    begin(letter);
    printf("%d" END, place);
}

/* Cells may change through pointers, so each new part of the program gets fresh pictures. */
static void show_again(int place) {
    if (LBWATCH_CLOSE && place < PLACES && !has_run[place]) has_run[place] = 1, epoch++;
}

int lbwatch_put(const char *record) {
    if (is_muted) return 0;
    begin(record[0]);
    printf("%s" END, record + 1);
    return 1;
}

void lbwatch_line(int place) { put_place('L', place); }
void lbwatch_round(int place) { show_again(place); put_place('N', place); }
void lbwatch_within(int place) { swept_at = place; }
void lbwatch_refill(void) { epoch++; }
void lbwatch_mute(void) { is_muted++; }

int lbwatch_enter(int place, const char *format, ...) {
    va_list values;
    if (is_muted) return 0;
    put_stores();
    show_again(place);
    if (depth == MOST_CALLS) stop("depth");
    serials[++depth] = ++calls;
    begin('C');
    printf("%d", place);
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    fputs(END, stdout);
    return 0;
}

long lbwatch_result(long value) {
    if (!is_muted) has_result = 1, result = value;
    return value;
}

/* It returns the last result, because a function that forgets `return` passes that on by luck. */
long lbwatch_leave(int *returns_value) {
    if (is_muted) return result;
    put_stores();
    begin('R');
    if (*returns_value && has_result) put_value(*returns_value, result);
    else if (*returns_value) putchar('?');
    fputs(END, stdout);
    depth--, has_result = 0;
    return result;
}

void lbwatch_pair(int place, long a, long b, long c, long d) {
    int is_single = c == NO_NUMBER || d == NO_NUMBER;
    if (--is_muted || a == NO_NUMBER || b == NO_NUMBER || (is_single && !LBWATCH_CLOSE)) return;
    begin('E');
    if (is_single) printf("%d\t%ld\t%ld" END, place, a, b);
    else printf("%d\t%ld,%ld\t%ld,%ld" END, place, a, c, b, d);
}

void lbwatch_keep(int place, long a, long b) {
    if (is_muted || a == NO_NUMBER || (b == NO_NUMBER && !LBWATCH_CLOSE)) return;
    begin('K');
    printf(b == NO_NUMBER ? "%d\t%ld" END : "%d\t%ld,%ld" END, place, a, b);
}

void lbwatch_dry(int is_dry) {
    if (!is_dry) return;
    begin('I');
    fputs(END, stdout);
    if (++dry_reads > MOST_DRY_READS) stop("input");
}

void lbwatch_block(const void *start, size_t size, int is_local) {
    size_t at = slot((size_t)start);
    blocks[at].start = start, blocks[at].size = size;
    blocks[at].depth = is_local ? depth : 0, blocks[at].serial = serials[blocks[at].depth];
}

long lbwatch_count(const void *start, size_t size) {
    size_t at = slot((size_t)start);
    int is_alive = blocks[at].depth <= depth && serials[blocks[at].depth] == blocks[at].serial;
    return start && size && blocks[at].start == start && is_alive ? (long)(blocks[at].size / size) : -1;
}

static void *noted(void *start, size_t size) {
    lbwatch_block(start, size, 0);
    return start;
}

void lbwatch_free(void *start) {
    if (blocks[slot((size_t)start)].start == start) blocks[slot((size_t)start)].start = NULL;
    free(start);
}

void *lbwatch_malloc(size_t size) { return noted(malloc(size), size); }
void *lbwatch_calloc(size_t count, size_t size) { return noted(calloc(count, size), count * size); }
void *lbwatch_realloc(void *start, size_t size) {
    noted(start, 0);
    blocks[slot((size_t)start)].start = NULL;
    return noted(realloc(start, size), size);
}

#ifdef __cplusplus
__attribute__((weak)) void *operator new[](size_t size) { return lbwatch_malloc(size ? size : 1); }
__attribute__((weak)) void operator delete[](void *start) noexcept { lbwatch_free(start); }
__attribute__((weak)) void operator delete[](void *start, size_t) noexcept { lbwatch_free(start); }
#endif

static void put_row(const lbwatch_grid *grid, long row, long width) {
    long column, count;
    for (column = 0; column < width; column += count) {
        long value = grid->value(grid, row, column);
        if ((count = put_object(grid, row, column))) {
            putchar(',');
            continue;
        }
        for (count = 1; column + count < width; count++)
            if (grid->value(grid, row, column + count) != value) break;
        put_value(grid->kind, value);
        printf(count > 1 ? "*%ld," : ",", count);
    }
}

static void show(const lbwatch_grid *grid) {
    size_t id = id_of(grid);
    long row, rows = grid->rows, columns = -1, cells = 0;
    int place;
    shown[slot(id << 3)].id = id, shown[slot(id << 3)].epoch = epoch;
    if (grid->kind == 'o' && !grid->put_object) return;
    for (place = 0; place <= last_sweep; place++) {
        if (swept[place].id != id) continue;
        if (grid->rows < 0 && swept[place].bottom >= rows) rows = swept[place].bottom + 1;
        if (swept[place].right >= columns) columns = swept[place].right + 1;
        begin('B');
        printf("%d\t%ld\t%ld\t%ld\t%ld\t%ld" END, place, number_of(grid), swept[place].top,
               swept[place].left, swept[place].bottom, swept[place].right);
    }
    begin('D');
    printf("%ld", number_of(grid));
    for (row = 0; row < rows && cells < MOST_CELLS; row++) {
        long width = grid->width(grid, row);
        if (width < 0 && !grid->is_flat && grid->kind == 'c' && columns < 0 && row < grid->rows && grid->slack == 0)
            width = -2; /* a string literal, most likely */
        if (width == -2 && grid->cell_size == 1 && ((char **)grid->base)[row] > (char *)4096)
            for (width = 0; width < 1000 && grid->value(grid, row, width); width++) {}
        putchar('\t');
        put_row(grid, row, width);
        cells += width > 0 ? width : 1;
    }
    fputs(END, stdout);
}

static void sweep(int place, size_t id, long row, long column) {
    if (place >= PLACES) return;
    if (place > last_sweep) last_sweep = place;
    if (swept[place].id != id || (row == swept[place].top && column == swept[place].left)) {
        swept[place].id = id;
        swept[place].top = swept[place].bottom = row, swept[place].left = swept[place].right = column;
    }
    if (row < swept[place].top) swept[place].top = row;
    if (row > swept[place].bottom) swept[place].bottom = row;
    if (column < swept[place].left) swept[place].left = column;
    if (column > swept[place].right) swept[place].right = column;
}

static int is_outside(int use, const lbwatch_grid *grid, long row, long column) {
    long width;
    if (row < 0 || column < 0 || (grid->rows >= 0 && row >= grid->rows)) return 1;
    width = grid->width(grid, row);
    return width >= 0 && column >= width + (use & LBWATCH_THROWS ? 0 : grid->slack);
}

void lbwatch_touch(int place, int use, const lbwatch_grid *grid, long row, long column) {
    size_t id = id_of(grid), at = slot(id << 3);
    int is_stale = shown[at].id != id || shown[at].epoch != epoch;
    int is_first_read = LBWATCH_CLOSE && use == LBWATCH_SWEEP && !grid->is_flat
        && place < PLACES && !swept_counts[place];
    if (is_muted) return;
    if (grid->is_flat) {
        long width = grid->width(grid, 0);
        if (width >= 0 && width < LBWATCH_FLAT) return;
        use |= LBWATCH_THROWS; /* it may be no maze, so an overrun does not end the run */
    }
    if (use & LBWATCH_MADE) { show(grid); return; }
    if (is_stale && (!(use & LBWATCH_SWEEP) || is_first_read)) show(grid);
    if (use & LBWATCH_SWEEP) swept_at = place;
    if (is_outside(use, grid, row, column)) {
        if (use & LBWATCH_ADDRESS) return; /* the end of a row is a fair address */
#ifdef LBWATCH_PARDONED
        if (LBWATCH_PARDONED) return;
#endif
        if (use & LBWATCH_SWEEP) show(grid);
        put_stores();
        if (use & LBWATCH_SWEEP && !grid->is_flat) put_place('L', place);
        put_cell('X', place, grid, row, column);
        if (!(use & LBWATCH_THROWS)) stop("edge");
        return;
    }
    if (use & LBWATCH_SWEEP) {
        sweep(place, id, row, column);
        if (use & (LBWATCH_STORE | LBWATCH_ADDRESS)) shown[at].epoch = 0;
        if (LBWATCH_CLOSE && !grid->is_flat && !(use & LBWATCH_ADDRESS) && place < PLACES
            && swept_counts[place]++ < LBWATCH_SWEPT)
            put_cell(use & LBWATCH_STORE ? 'W' : 'P', place, grid, row, column);
    } else if (!(use & LBWATCH_STORE)) {
        put_cell('G', place, grid, row, column);
    } else if (store_count < 8) {
        stores[store_count].place = place, stores[store_count].grid = *grid;
        stores[store_count].row = row, stores[store_count++].column = column;
    }
}

static char *row_of(const lbwatch_grid *grid, long row) {
    if (grid->is_flat) return (char *)grid->base;
    return grid->row_size ? (char *)grid->base + row * (long)grid->row_size : ((char **)grid->base)[row];
}

static long raw_width(const lbwatch_grid *grid, long row) {
    if (grid->is_flat && !grid->row_size) return -1;
    if (grid->row_size) return grid->row_size / grid->cell_size;
    return lbwatch_count(row_of(grid, row), grid->cell_size);
}

static long raw_value(const lbwatch_grid *grid, long row, long column) {
    char *at = row_of(grid, row) + column * (long)grid->cell_size + grid->offset;
    size_t size = grid->field_size;
    if (grid->kind == 'o') return 0;
#ifdef __cplusplus
    if (grid->kind == 's') return lbwatch::symbol(*(std::string *)at, lbwatch::rank<1>());
#endif
    if (grid->kind == 'f') return size == sizeof(float) ? (long)*(float *)at : (long)*(double *)at;
    return size == 1 ? *at : size == 2 ? *(short *)at : size == 4 ? *(int *)at : (long)*(long long *)at;
}

void *lbwatch_cell(int place, int use, const void *base, size_t size, size_t row_size,
                     size_t cell_size, const char *field, size_t offset, size_t field_size,
                     int kind, long row, long column) {
    size_t step = row_size ? row_size : sizeof(void *);
    lbwatch_grid grid = {base, field, size ? (long)(size / step) : lbwatch_count(base, step),
                           raw_width, raw_value, kind, 0, row_size, cell_size, offset, field_size, 0};
    lbwatch_touch(place, use, &grid, row, column);
    return row_of(&grid, row) + column * (long)cell_size;
}

/* `size` is that of the array, or else of a pointer to it. */
long lbwatch_item(int place, int use, const void *base, size_t size, size_t cell_size, int kind,
                    long index) {
    long count = size == sizeof base ? lbwatch_count(base, cell_size) : (long)(size / cell_size);
    lbwatch_grid grid = {base, "", 1, raw_width, raw_value, kind, 0,
                           count < 0 ? 0 : count * cell_size, cell_size, 0, cell_size, 1};
    if (base && index != NO_NUMBER) lbwatch_touch(place, use, &grid, 0, index);
    return index;
}
