package labirinto_support;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Reports what a rewritten Java program does, amid what it prints. See tracing/records.py. */
public final class Probe {
    private static final int STORE = 1, SWEEP = 2, MADE = 16;
    private static final int MOST_RECORDS = Integer.getInteger("labirinto.records");
    private static final int MOST_CALLS = Integer.getInteger("labirinto.calls");
    private static final int MOST_CELLS = Integer.getInteger("labirinto.cells");
    private static final int MOST_SWEPT = Integer.getInteger("labirinto.swept");
    private static final int SHORTEST_FLAT = Integer.getInteger("labirinto.flat");
    private static final boolean IS_CLOSE = Integer.getInteger("labirinto.close") > 0;
    private static final Thread MAIN = Thread.currentThread();
    private static final OutputStream OUT =
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);

    /** The indices of the cell just announced, which the program then uses. */
    public static int row, column;

    private static final class Seen {
        int id;
        boolean isShown;
        Object firstRow;
        final Map<Integer, int[]> swept = new HashMap<>();
    }

    private static final Map<Object, Seen> grids = new IdentityHashMap<>();
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private static final List<Object[]> stores = new ArrayList<>();
    // For a close look: the grid and row of each row, and where in a grid each object lies.
    private static final Map<Object, Object[]> rows = new IdentityHashMap<>();
    private static final Map<Object, Object[]> flats = new IdentityHashMap<>(); // as one row
    static final Map<Object, int[]> homes = new IdentityHashMap<>();
    private static final Map<Integer, Integer> sweptCounts = new HashMap<>();
    private static final Set<Integer> places = new HashSet<>();
    private static int records, depth, muted;
    private static String result = "";
    private static boolean hasThrown;

    static {
        OutputStream unflushed = new OutputStream() {
            public void write(int letter) throws IOException { OUT.write(letter); }
            public void write(byte[] text, int from, int count) throws IOException {
                OUT.write(text, from, count);
            }
        };
        System.setOut(new PrintStream(unflushed));
        System.setIn(new FilterInputStream(System.in) {
            public int read() throws IOException { return noted(in.read()); }
            public int read(byte[] into, int from, int count) throws IOException {
                return noted(in.read(into, from, count));
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread(Probe::flush));
    }

    private static int noted(int result) {
        if (result < 0) put("J");
        return result;
    }

    private static void flush() {
        try { OUT.flush(); } catch (IOException gone) { Runtime.getRuntime().halt(0); }
    }

    private static void write(String record) {
        try {
            OUT.write(("\036\035" + record + "\037").getBytes(StandardCharsets.UTF_8));
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void stop(String why) {
        write("Z" + why);
        flush();
        Runtime.getRuntime().halt(0);
    }

    static void put(String record) {
        if (Thread.currentThread() != MAIN) stop("threads");
        if (++records > MOST_RECORDS) stop("length");
        write(record);
    }

    /** A store is announced before it happens, so its value is read when the statement is over. */
    private static void putStores() {
        for (Object[] store : stores)
            putCell("S", (Integer) store[0], store[1], (Integer) store[2], (Integer) store[3]);
        stores.clear();
    }

    private static void putPlace(String letter, int place) {
        if (muted > 0) return;
        putStores();
        if (IS_CLOSE) Heap.settle(depth);
        result = "";
        put(letter + place);
    }

    public static void line(int place) { putPlace("L", place); }
    public static void round(int place) { showAgain(place); putPlace("N", place); }
    public static int mute(int place) { muted++; return place; }
    public static void thrown() { hasThrown = true; }
    public static boolean result(boolean value) { result = "" + value; return value; }
    public static int count(int value) { result = "" + value; return value; }

    public static void refill() {
        for (Seen seen : grids.values()) seen.isShown = false;
    }

    public static void enter(int place, Object[] arguments) {
        if (muted > 0) return;
        putStores();
        if (IS_CLOSE && !places.contains(place))
            for (Object argument : arguments) if (isGrid(argument)) seen(argument, 1);
        showAgain(place);
        if (++depth > MOST_CALLS) stop("depth");
        StringBuilder record = new StringBuilder("C").append(place);
        for (Object argument : arguments) record.append('\t').append(describe(argument, 2));
        put(record.toString());
    }

    /** Cells that are objects change unseen, so each new part of the program gets a picture. */
    private static void showAgain(int place) {
        if (!IS_CLOSE || muted > 0 || !places.add(place)) return;
        for (Map.Entry<Object, Seen> one : grids.entrySet())
            if (one.getValue().id > 0 && one.getValue().id < 200) show(one.getKey(), one.getValue());
        Heap.showAll();
    }

    public static void passed(int place, Object[] values) { use("U" + place + "\t()", values); }

    public static <T> T changed(int place, String field, T owner) {
        use("U" + place + "\t" + field, new Object[] {owner});
        return owner;
    }

    private static void use(String head, Object[] values) {
        if (IS_CLOSE && muted == 0) Heap.use(head, values, depth);
    }

    public static void leave() {
        if (muted == 0) {
            putStores();
            depth--;
            put(hasThrown ? "T" : "R" + result);
        }
        result = "";
        hasThrown = false;
    }

    public static boolean pair(int place, Object a, Object b, Object c, Object d) {
        boolean areWhole = a instanceof Integer && b instanceof Integer
            && c instanceof Integer && d instanceof Integer;
        if (--muted == 0 && areWhole) put("E" + place + "\t" + a + "," + c + "\t" + b + "," + d);
        return true;
    }

    public static boolean same(int place, Object one, Object other) {
        if (--muted == 0 && mayBePosition(one) && mayBePosition(other))
            put("E" + place + "\t" + describe(one, 2) + "\t" + describe(other, 2));
        if (IS_CLOSE) use("Q" + place, new Object[] {one, other});
        return true;
    }

    public static <T> T keep(int place, T value) {
        if (muted == 0 && mayBePosition(value)) put("K" + place + "\t" + describe(value, 2));
        if (IS_CLOSE) use("U" + place + "\t+", new Object[] {value});
        return value;
    }

    public static <T> T made(T grid) { return at(0, MADE, grid, 0, 0); }

    public static <T> T at(int place, int use, T grid, int r, int c) {
        if (muted == 0 && size(grid) >= 0) touch(place, use, grid, r, c);
        row = r;
        column = c;
        return grid;
    }

    /** `items[at]`, which may be a row of a grid, a cell of such a row, or of a flat array. */
    public static <T> T item(int place, int use, T items, int at) {
        Object[] row = rows.get(items);
        if (muted > 0) {
            column = at;
            return items;
        }
        if (isGrid(items)) {
            if (at >= 0 && at < size(items)) rows.put(item(items, at), new Object[] {items, at});
        } else if (row != null && (Integer) row[1] < size(row[0]) && item(row[0], (Integer) row[1]) == items) {
            touch(place, use, row[0], (Integer) row[1], at);
        } else if (size(items) >= SHORTEST_FLAT) {
            Object[] flat = flats.get(items);
            if (flat == null) flats.put(items, flat = new Object[] {items});
            seen(flat, -1);
            touch(place, use, flat, 0, at);
        }
        column = at;
        return items;
    }

    /** Lists of lists are left out, since most are lists of neighbours. */
    private static boolean isGrid(Object value) {
        Object first = size(value) > 1 && !(value instanceof CharSequence) ? item(value, 0) : null;
        if (first == null || size(first) < 2) return false;
        return !(first instanceof List) || size(first) > 4;
    }

    private static Seen seen(Object grid, int sign) {
        Seen seen = grids.get(grid);
        if (seen == null) {
            grids.put(grid, seen = new Seen());
            seen.id = sign * grids.size();
        }
        return seen;
    }

    private static void touch(int place, int use, Object grid, int r, int c) {
        Seen seen = seen(grid, 1);
        boolean isOutside = r < 0 || r >= size(grid) || c < 0 || c >= size(item(grid, r));
        boolean isStale = !seen.isShown || size(grid) > 0 && item(grid, 0) != seen.firstRow;
        if (isStale && (isOutside || (use & SWEEP) == 0)) show(grid, seen);
        if (use == MADE) return;
        if (isOutside) {
            putStores();
            if ((use & SWEEP) != 0 && seen.id > 0) line(place); // a plain loop reports no lines
            put("X" + place + "\t" + seen.id + "\t" + r + "\t" + c + "\t");
        } else if ((use & SWEEP) != 0) {
            int[] box = seen.swept.get(place);
            if (box == null || r == box[0] && c == box[1])
                seen.swept.put(place, box = new int[] {r, c, r, c});
            box[0] = Math.min(box[0], r);
            box[1] = Math.min(box[1], c);
            box[2] = Math.max(box[2], r);
            box[3] = Math.max(box[3], c);
            if ((use & STORE) != 0) seen.isShown = false;
            if (IS_CLOSE && seen.id > 0 && sweptCounts.merge(place, 1, Integer::sum) < MOST_SWEPT)
                putCell((use & STORE) != 0 ? "W" : "P", place, grid, r, c);
        } else if ((use & STORE) != 0) {
            stores.add(new Object[] {place, grid, r, c});
        } else {
            putCell("G", place, grid, r, c);
        }
    }

    private static void putCell(String letter, int place, Object grid, int r, int c) {
        String value = token(item(item(grid, r), c), true);
        put(letter + place + "\t" + grids.get(grid).id + "\t" + r + "\t" + c + "\t" + value);
    }

    private static void show(Object grid, Seen seen) {
        seen.isShown = true;
        seen.firstRow = size(grid) > 0 ? item(grid, 0) : null;
        for (Map.Entry<Integer, int[]> sweep : seen.swept.entrySet()) {
            String box = "";
            for (int edge : sweep.getValue()) box += "\t" + edge;
            put("B" + sweep.getKey() + "\t" + seen.id + box);
        }
        StringBuilder record = new StringBuilder("D").append(seen.id);
        for (int r = 0, cells = 0; r < size(grid) && cells < MOST_CELLS; r++) {
            Object line = item(grid, r);
            record.append('\t');
            for (int c = 0; c < size(line); c++, cells++) {
                Object cell = item(line, c);
                String token = token(cell, true);
                if (IS_CLOSE && seen.id > 0 && token.contains("|")) homes.put(cell, new int[] {r, c});
                record.append(token).append(',');
            }
        }
        put(record.toString());
    }

    /** Only Java's own classes are asked, since the student's methods may do anything. */
    static boolean isJavas(Object value) {
        return value.getClass().getName().startsWith("java.");
    }

    static int size(Object items) {
        if (items == null) return -1;
        if (items.getClass().isArray()) return Array.getLength(items);
        if (!isJavas(items)) return -1;
        if (items instanceof CharSequence) return ((CharSequence) items).length();
        return items instanceof List ? ((List<?>) items).size() : -1;
    }

    static Object item(Object items, int at) {
        if (items instanceof CharSequence) return ((CharSequence) items).charAt(at);
        return items instanceof List ? ((List<?>) items).get(at) : Array.get(items, at);
    }

    static String token(Object value, boolean opensObjects) {
        if (value == null) return "null";
        if (value instanceof Character) return "c" + (int) (Character) value;
        if (value instanceof Number && isJavas(value)) return "" + ((Number) value).longValue();
        if (value instanceof Boolean) return value.toString();
        if (value instanceof Enum) return "w" + ((Enum<?>) value).name();
        if (value instanceof String) {
            String text = ((String) value).trim();
            if (text.isEmpty()) return "c32";
            if (text.codePoints().distinct().count() == 1) return "c" + text.codePointAt(0);
            return "w" + text.replaceAll("[\\p{Cntrl},*|]", "_");
        }
        if (value instanceof boolean[] && size(value) == 4) // a wall on each side, maybe
            return "wsides" + Arrays.toString((boolean[]) value).replaceAll("\\[|, ", "|").replace("]", "");
        if (!opensObjects || size(value) >= 0 || isJavas(value)) return "?";
        StringBuilder parts = new StringBuilder("w" + value.getClass().getSimpleName());
        for (Field field : fieldsOf(value)) parts.append('|').append(token(read(field, value), false));
        return parts.toString();
    }

    private static boolean mayBePosition(Object value) {
        if (value instanceof Integer) return IS_CLOSE;
        if (value == null || value instanceof Number || value instanceof Enum) return false;
        if (value instanceof String) return ((String) value).matches("\\W?\\d+\\D{1,2}\\d+\\W?");
        return !(value instanceof Character || value instanceof Boolean);
    }

    private static String describe(Object value, int levels) {
        if (value == null) return "null";
        if (value instanceof Character) return "'" + printable(value.toString()) + "'";
        if (value instanceof String) return '"' + printable((String) value) + '"';
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof Boolean || value instanceof Number && isJavas(value)) return "" + value;
        String name = value.getClass().getSimpleName();
        if (homes.containsKey(value)) return name + "(" + homes.get(value)[0] + ", " + homes.get(value)[1] + ")";
        List<String> parts = new ArrayList<>();
        int size = size(value);
        if (size >= 0) {
            for (int at = 0; at < size && size <= 4; at++)
                if (item(value, at) instanceof Integer) parts.add("" + item(value, at));
            return parts.isEmpty() ? name : parts.toString();
        }
        for (Field field : levels > 0 ? fieldsOf(value) : Collections.<Field>emptyList()) {
            Object part = read(field, value);
            boolean isName = IS_CLOSE && (part instanceof String || part instanceof int[]);
            boolean isLink = part == null || part.getClass() == value.getClass() || size(part) >= 0 && !isName;
            if (!isLink && parts.size() < 4) parts.add(field.getName() + "=" + describe(part, levels - 1));
        }
        return parts.isEmpty() ? name : name + "(" + String.join(", ", parts) + ")";
    }

    private static String printable(String text) {
        String head = text.length() > 24 ? text.substring(0, 24) + "\u2026" : text;
        return head.replaceAll("\\p{Cntrl}", "?");
    }

    static List<Field> fieldsOf(Object value) {
        List<Field> found = fields.get(value.getClass());
        if (found != null) return found;
        fields.put(value.getClass(), found = new ArrayList<>());
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                if (type.getClassLoader() == Probe.class.getClassLoader()) field.setAccessible(true);
                else if (!Modifier.isPublic(field.getModifiers())) continue;
                found.add(field);
            }
        }
        return found;
    }

    static Object read(Field field, Object owner) {
        try { return field.get(owner); } catch (IllegalAccessException closed) { return null; }
    }
}
