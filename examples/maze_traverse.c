/* mazeTraverse: keep your right hand on the wall, and print the maze after each move.
 *
 *     cc maze_traverse.c -o maze_traverse
 *     ./maze_traverse | labirinto watch --run -
 */
#include <stdio.h>

#define SIZE 12

static char maze[SIZE][SIZE + 1] = {
    "############",
    "#...#......#",
    "#.#.#.####.#",
    "..#...#....#",
    "#.#####.##.#",
    "#.#...#.#..#",
    "#.#.#.###.##",
    "#...#...#...",
    "###.###.####",
    "#.....#....#",
    "#.###...##.#",
    "############",
};
static const int DOWN[] = {-1, 0, 1, 0}, ACROSS[] = {0, 1, 0, -1}; /* up, right, down, left */

static void printMaze(void) {
    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++) printf("%c ", maze[row][column]);
        putchar('\n');
    }
    putchar('\n');
    fflush(stdout); /* or a pipe would get the boards in bursts */
}

static int mazeTraverse(int row, int column, int heading) {
    maze[row][column] = 'X';
    printMaze();
    if (column == SIZE - 1) return 1;
    if (column == 0 && heading == 3) return 0; /* out by the way we came in */
    for (int turn = 1; turn >= -2; turn--) {   /* right, straight on, left, back */
        int way = (heading + turn + 4) % 4, r = row + DOWN[way], c = column + ACROSS[way];
        if (c >= 0 && maze[r][c] != '#') return mazeTraverse(r, c, way);
    }
    return 0;
}

int main(void) {
    puts(mazeTraverse(3, 0, 1) ? "Found the exit!" : "There is no way out.");
    return 0;
}
