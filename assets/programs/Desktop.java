package labirinto_support;

/** Stands in for sleeping and for clearing the screen in a student's program. */
public final class Desktop {
    public static void sleep(long time) throws InterruptedException {}

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {}

    public static void sleep(Object duration) throws InterruptedException {}

    public static Desktop clearScreen() {
        System.out.print("\033[2J\033[H");
        return new Desktop();
    }

    public Desktop inheritIO() { return this; }

    public Desktop start() throws java.io.IOException { return this; }

    public int waitFor() throws InterruptedException { return 0; }
}
