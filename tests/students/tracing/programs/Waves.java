import java.nio.file.*;
import java.util.*;

/** A list of strings read from a file, a queue, and a set of positions. */
public class Waves {
    static class Spot {
        final int x, y;
        Spot(int x, int y) { this.x = x; this.y = y; }
        public boolean equals(Object other) { return x == ((Spot) other).x && y == ((Spot) other).y; }
        public int hashCode() { return 31 * x + y; }
    }

    public static void main(String[] args) throws Exception {
        List<String> rows = Files.readAllLines(Paths.get(args[0]));
        int[][] ways = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        Spot goal = new Spot(5, 3);
        Set<Spot> seen = new HashSet<>();
        Deque<Spot> queue = new ArrayDeque<>();
        queue.add(new Spot(1, 1));
        seen.add(queue.peek());
        while (!queue.isEmpty()) {
            Spot here = queue.poll();
            if (here.equals(goal)) {
                System.out.println("Found it");
                return;
            }
            for (int k = 0; k < 4; k++) {
                Spot next = new Spot(here.x + ways[k][0], here.y + ways[k][1]);
                if (rows.get(next.y).charAt(next.x) != '#' && seen.add(next)) queue.add(next);
            }
        }
        System.out.println("No path");
    }
}
