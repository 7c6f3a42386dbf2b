/* mazeTraverse as a student might write it. Each letter of the argument is one habit or bug:
 * c clean first board, m moving marker, h head and trail, p prompt, f only the final board,
 * l left hand, s shut exit, w walks through a wall. */
#include <stdio.h>
#include <string.h>

char maze[7][9] = {"########", "#...#..#", "..#.#.##", "###...##", "#...#...", "#.###.##", "########"};
const char *habits = "";
#define HAS(letter) strchr(habits, letter)

void show(void) {
    if (HAS('p')) printf("Hit return to see next move");
    for (int i = 0; i < 7; i++)
        for (int j = 0; j < 8; j++) printf(j < 7 ? "%2c" : "%2c\n", maze[i][j]);
}

int main(int count, char **words) {
    int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1}, r = 2, c = 0, way = 1, moves = 0;
    if (count > 1) habits = words[1];
    if (HAS('s')) maze[4][6] = '#';
    if (HAS('c')) show();
    for (;; moves++) {
        maze[r][c] = HAS('h') ? '@' : 'x';
        if (!HAS('f')) show();
        if (c == 7 || (c == 0 && moves)) break;
        maze[r][c] = HAS('m') ? '.' : 'x';
        int hand = HAS('l') ? 3 : 1;
        way = (way + hand) % 4;
        while (maze[r + dr[way]][c + dc[way]] == '#' && !(HAS('w') && moves == 1))
            way = (way + 4 - hand) % 4;
        r += dr[way], c += dc[way];
    }
    if (HAS('f')) show();
    puts(c ? "Maze successfully exited!" : "Arrived back at the starting location.");
    return 0;
}
