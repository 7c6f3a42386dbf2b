package labirinto_support;

import java.lang.reflect.Field;
import java.util.*;

/** For a close look: numbers the student's objects, and reports what they hold when it changes. */
final class Heap {
    private static final int MOST_OBJECTS = Integer.getInteger("labirinto.objects");
    private static final int MOST_LINKS = 8, MOST_RESHOWN = 3000;

    private static final class Known {
        Object object;
        int number, depth = -1; // of the call that may be changing it
        String told = "";
    }

    private static final Map<Object, Known> known = new IdentityHashMap<>();
    private static final List<Known> all = new ArrayList<>();
    private static final Deque<Known> inUse = new ArrayDeque<>();
    private static final Map<String, String> lastUses = new HashMap<>();
    private static int shown;

    static void use(String head, Object[] values, int depth) {
        String numbers = "";
        boolean hasAny = false;
        for (Object value : values) {
            Known one = meet(value);
            numbers += "\t" + (one == null ? 0 : one.number);
            hasAny |= one != null;
            if (one != null && one.depth < 0) {
                one.depth = head.endsWith("()") ? depth : depth + 1;
                inUse.push(one);
            }
        }
        showNew();
        if (hasAny && !numbers.equals(lastUses.put(head, numbers))) Probe.put(head + numbers);
    }

    /** What the statements and calls that are now over have done to their objects. */
    static void settle(int depth) {
        while (!inUse.isEmpty() && inUse.peek().depth > depth) {
            inUse.peek().depth = -1;
            show(inUse.pop());
        }
        showNew();
    }

    static void showAll() {
        for (int n = 0; n < shown && shown < MOST_RESHOWN; n++) show(all.get(n));
        showNew();
    }

    private static void showNew() {
        while (shown < all.size()) show(all.get(shown++));
    }

    private static Known meet(Object value) {
        if (value == null || value instanceof Enum || value.getClass().isArray()) return null;
        if (Probe.isJavas(value) && !value.getClass().getName().equals("java.awt.Point")) return null;
        Known one = known.get(value);
        if (one == null && all.size() < MOST_OBJECTS) {
            known.put(value, one = new Known());
            all.add(one);
            one.object = value;
            one.number = all.size();
        }
        return one;
    }

    private static void show(Known one) {
        StringBuilder fields = new StringBuilder();
        int[] home = Probe.homes.get(one.object);
        if (home != null) fields.append("\thome_row=" + home[0] + "\thome_column=" + home[1]);
        for (Field field : Probe.fieldsOf(one.object))
            add(fields, field.getName(), Probe.read(field, one.object));
        String before = one.told;
        one.told = fields.toString();
        if (!one.told.equals(before))
            Probe.put("O" + one.number + "\t" + one.object.getClass().getSimpleName() + one.told);
    }

    private static void add(StringBuilder fields, String name, Object value) {
        Known other = meet(value);
        List<Object> parts = partsOf(value);
        String links = "";
        for (Object part : parts) {
            Known one = meet(part);
            if (one != null) links += "@" + one.number;
        }
        if (other != null || !links.isEmpty() || parts.isEmpty() || parts.get(0) == null) {
            String held = other != null ? "@" + other.number : links.isEmpty() ? Probe.token(value, false) : "[" + links;
            fields.append('\t').append(name).append('=').append(held);
            return;
        }
        for (int n = 0; n < parts.size() && parts.size() <= 4; n++)
            if (Probe.size(parts.get(n)) < 0)
                fields.append('\t').append(name).append(n).append('=').append(Probe.token(parts.get(n), false));
    }

    /** Of a small array or collection. */
    private static List<Object> partsOf(Object value) {
        List<Object> parts = new ArrayList<>();
        if (value == null) return parts;
        if (value.getClass().isArray()) {
            for (int n = 0; n < Probe.size(value) && Probe.size(value) <= MOST_LINKS; n++)
                parts.add(Probe.item(value, n));
        } else if (!Probe.isJavas(value) || value.getClass().isMemberClass()) { // a view may be stale
            return parts;
        } else if (value instanceof Collection && ((Collection<?>) value).size() <= MOST_LINKS) {
            parts.addAll((Collection<?>) value);
        } else if (value instanceof Map && ((Map<?, ?>) value).size() <= MOST_LINKS) {
            parts.addAll(((Map<?, ?>) value).values());
            for (Object key : ((Map<?, ?>) value).keySet()) if (meet(key) != null) parts.add(key);
        }
        return parts;
    }
}
