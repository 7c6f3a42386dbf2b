package labirinto_support;

import java.io.*;
import java.util.*;

/** Stands in for sleeps, the keyboard, dialogs and the paths of another computer in a student's program. */
public final class Desktop {
    public static void sleep(long time) throws InterruptedException {}

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {}

    public static void sleep(Object duration) throws InterruptedException {}

    public static Desktop clearScreen() {
        System.out.print("\033[2J\033[H");
        return new Desktop();
    }

    /** See programs/locating.py. */
    public static String located(String path) {
        String copies = System.getenv("LABIRINTO_FILES");
        if (path == null || copies == null || new File(path).exists()) return path;
        String slashed = path.replace('\\', '/').trim(), name = nameIn(slashed);
        if (new File(slashed).exists()) return slashed;
        for (String copy : copies.split("\n"))
            if (!name.isEmpty() && new File(copy).getName().equalsIgnoreCase(name)) return copy;
        if (System.getenv("LABIRINTO_TELLS_MISSING") != null) System.err.println("\036missing " + slashed);
        return placed(path);
    }

    /** A file in a folder of another computer goes in the current one. */
    public static String placed(String path) {
        if (path == null || !path.matches("(/|\\w:).*")) return path;
        File folder = new File(path).getParentFile();
        return folder != null && folder.exists() ? path : nameIn(path);
    }

    public static <T> T placed(T other) { return other; }

    private static String nameIn(String path) {
        return path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
    }

    /** A line at a time, as when it is typed, so that one Scanner does not take what is meant for another. */
    public static InputStream keyboard() {
        return new FilterInputStream(System.in) {
            public int available() { return 0; }

            public int read(byte[] into, int from, int most) throws IOException {
                int count = 0, letter = 0;
                while (count < most && letter != '\n' && (letter = in.read()) >= 0) into[from + count++] = (byte) letter;
                return count == 0 && most > 0 ? -1 : count;
            }
        };
    }

    /** There is no console when the input comes from a file. */
    public static Desktop console() { return new Desktop(); }

    public String readLine() {
        Scanner keys = new Scanner(keyboard());
        return keys.hasNextLine() ? keys.nextLine() : "";
    }

    public String readLine(String prompt, Object... values) { return printf(prompt, values).readLine(); }

    public Desktop printf(String format, Object... values) {
        System.out.printf(format, values);
        return this;
    }

    public static void pause(Scanner keys) {
        keys.skip("([ \\t]*\\r?\\n)?");
    }

    public static void showMessageDialog(Object parent, Object message, Object... looks) {
        System.out.println(message);
    }

    public static String showInputDialog(Object first, Object... rest) {
        System.out.println(first instanceof String || rest.length == 0 ? first : rest[0]);
        return new Scanner(keyboard()).nextLine();
    }

    public static <T> T located(T other) { return other; }

    public Desktop inheritIO() { return this; }

    public Desktop start() throws IOException { return this; }

    public int waitFor() throws InterruptedException { return 0; }
}
