/* Walls as 0, marks in a second array, and what only Windows has. */
#include <stdio.h>
#include <conio.h>
#include <windows.h>
#define N 5

int solve(int maze[][N], int way[][N], int r, int c) {
    if (r < 0 || c < 0 || r >= N || c >= N) return 0;
    if (maze[r][c] == 0 || way[r][c]) return 0;
    way[r][c] = 1;
    Sleep(60000);
    if (r == N - 1 && c == N - 1) return 1;
    if (solve(maze, way, r, c + 1) || solve(maze, way, r + 1, c)) return 1;
    if (solve(maze, way, r, c - 1) || solve(maze, way, r - 1, c)) return 1;
    way[r][c] = 0;
    return 0;
}

int main(void) {
    int maze[N][N] = {
        {1, 1, 1, 0, 1}, {0, 0, 1, 1, 1}, {1, 1, 1, 0, 0}, {1, 0, 0, 1, 1}, {1, 1, 1, 1, 1}};
    int way[N][N] = {0};
    system("cls");
    printf_s(solve(maze, way, 0, 0) ? "Há caminho.\n" : "Não há caminho.\n");
    getch();
    return 0;
}
