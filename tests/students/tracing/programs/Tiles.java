import java.util.*;

/** Cells with no position, which know only their four neighbours. */
public class Tiles {
    static class Tile {
        char letter;
        boolean seen;
        Tile up, down, left, right;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        in.nextLine();
        List<Tile> all = new ArrayList<>();
        Deque<Tile> waiting = new ArrayDeque<>();
        while (all.size() < rows * columns) {
            for (char letter : in.nextLine().toCharArray()) {
                Tile tile = new Tile();
                tile.letter = letter;
                int n = all.size();
                if (n % columns > 0) (tile.left = all.get(n - 1)).right = tile;
                if (n >= columns) (tile.up = all.get(n - columns)).down = tile;
                all.add(tile);
                if (letter == 'I') waiting.add(tile);
            }
        }
        System.out.println(solve(waiting) ? "Found the exit" : "There is no path");
    }

    static boolean solve(Deque<Tile> waiting) {
        while (!waiting.isEmpty()) {
            Tile here = waiting.poll();
            if (here.letter == 'D') return(true);
            here.seen = true;
            for (Tile next : Arrays.asList(here.up, here.down, here.left, here.right))
                if (next != null && next.letter != '#' && !next.seen) waiting.add(next);
        }
        return(false);
    }
}
