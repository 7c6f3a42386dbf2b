// The backtracking exercise. It prints the board after every mark, and knows nothing of the game:
//
//     javac Labirinto.java
//     java Labirinto | labirinto watch --run -
//
// "java Labirinto 7" always draws the same board.

import java.util.Random;

public class Labirinto {
    static final int SIZE = 10;
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; // up, down, left, right
    static final char[][] board = new char[SIZE][SIZE];

    public static void main(String[] args) {
        Random random = args.length > 0 ? new Random(Long.parseLong(args[0])) : new Random();
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (row == 0 || row == SIZE - 1) board[row][column] = '-';
                else if (column == 0 || column == SIZE - 1) board[row][column] = '|';
                else board[row][column] = random.nextInt(10) < 3 ? '@' : ' ';
            }
        }
        int half = SIZE / 2;
        int row = 1 + random.nextInt(half - 1), column = 1 + random.nextInt(half - 1);
        board[row][column] = 'I';
        board[half + random.nextInt(half - 1)][half + random.nextInt(half - 1)] = 'D';
        print();
        System.out.println(search(row, column) ? "Found the path!" : "There is no path!");
    }

    static boolean search(int row, int column) {
        for (int[] move : MOVES) {
            int r = row + move[0], c = column + move[1];
            if (board[r][c] == 'D') return true;
            if (board[r][c] == ' ') {
                board[r][c] = '.';
                print();
                if (search(r, c)) return true;
                board[r][c] = 'x';
                print();
            }
        }
        return false;
    }

    static void print() {
        for (char[] row : board) System.out.println(new String(row));
        System.out.println();
    }
}
