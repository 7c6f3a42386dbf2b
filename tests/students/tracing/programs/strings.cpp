// A vector<string>, a struct for a position, and a set.
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

struct Spot { int row, col; };
set<pair<int, int>> seen;

bool search(const vector<string> &maze, Spot at) {
    if (maze[at.row][at.col] == '#' || seen.count({at.row, at.col})) return false;
    if (maze[at.row][at.col] == 'D') return true;
    seen.insert({at.row, at.col});
    return search(maze, {at.row - 1, at.col}) || search(maze, {at.row + 1, at.col})
        || search(maze, {at.row, at.col - 1}) || search(maze, {at.row, at.col + 1});
}

int main() {
    ios::sync_with_stdio(false);
    int rows, columns;
    cin >> rows >> columns >> ws;
    vector<string> maze(rows);
    for (auto &row : maze) getline(cin, row);
    cout << (search(maze, {1, 1}) ? "Path found" : "No path") << endl;
}
