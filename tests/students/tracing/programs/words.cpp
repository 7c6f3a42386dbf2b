// Each cell is a string, and each row is made with `new`.
#include <iostream>
#include <string>
using namespace std;

bool solve(string **maze, int r, int c) {
    if (r < 0 || c < 0 || r > 3 || c > 3 || maze[r][c] != " .") return false;
    if (r == 3 && c == 3) return true;
    maze[r][c] = " o";
    return solve(maze, r, c + 1) || solve(maze, r + 1, c) || solve(maze, r, c - 1);
}

int main() {
    string rows[4][4] = {{" .", " .", "##", " ."}, {"##", " .", " .", " ."},
                         {" .", " .", "##", "##"}, {"##", " .", " .", " ."}};
    string **maze = new string *[4];
    for (int r = 0; r < 4; r++) {
        maze[r] = new string[4];
        for (int c = 0; c < 4; c++) maze[r][c] = rows[r][c];
    }
    cout << (solve(maze, 0, 0) ? "Path found" : "No path") << endl;
}
