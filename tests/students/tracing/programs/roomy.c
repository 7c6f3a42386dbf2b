/* Arrays far larger than the maze, with rubbish in the rest. It has no goal until the end. */
#include <stdio.h>

int main(void) {
    int maze[30][30], far[30][30], queue[900][2] = {{1, 1}}, rows, columns, head = 0, tail = 1;
    char line[40];
    scanf("%d %d ", &rows, &columns);
    for (int i = 0; i < rows; i++) {
        fgets(line, sizeof line, stdin);
        for (int j = 0; j < columns; j++) maze[i][j] = line[j] == '#', far[i][j] = -1;
    }
    far[1][1] = 0;
    while (head < tail) {
        int r = queue[head][0], c = queue[head++][1];
        for (int k = 0; k < 4; k++) {
            int nr = r + (k == 0) - (k == 1), nc = c + (k == 2) - (k == 3);
            if (maze[nr][nc] || far[nr][nc] >= 0) continue;
            far[nr][nc] = far[r][c] + 1;
            queue[tail][0] = nr, queue[tail++][1] = nc;
        }
    }
    printf("%d\n", far[rows - 2][columns - 2]);
}
