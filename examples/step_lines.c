/* Backtracking that prints a line for each step, so it can solve any maze in the text format:
 *
 *     cc step_lines.c -o step_lines
 *     labirinto generate --size 41x21 -o maze.txt
 *     ./step_lines < maze.txt | labirinto watch maze.txt --run -
 */
#include <stdio.h>
#include <string.h>

#define LARGEST 201

static char maze[LARGEST][LARGEST + 3]; /* with room for the end of a line */
static const int DOWN[] = {-1, 1, 0, 0}, ACROSS[] = {0, 0, -1, 1}; /* up, down, left, right */

static int search(int row, int column) {
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + ACROSS[way];
        if (r < 0 || c < 0 || r >= LARGEST) continue;
        if (maze[r][c] == 'D') return 1;
        if (maze[r][c] == ' ' || maze[r][c] == '~') {
            maze[r][c] = '.';
            printf("visit %d %d\n", r, c);
            if (search(r, c)) return 1;
            printf("dead %d %d\n", r, c);
        }
    }
    return 0;
}

int main(void) {
    int row = -1, column = 0;
    for (int r = 0; r < LARGEST && fgets(maze[r], sizeof maze[r], stdin); r++) {
        char *start = strchr(maze[r], 'I');
        if (start) row = r, column = (int)(start - maze[r]);
    }
    if (row < 0) return fputs("The maze has no I.\n", stderr), 2;
    puts(search(row, column) ? "found" : "no path");
    return 0;
}
