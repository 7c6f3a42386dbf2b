#include <iostream>
#include <memory>
#include <queue>
#include <vector>

class Room {
    bool seen = false;
    std::vector<Room *> doors;

public:
    void join(Room *other) { doors.push_back(other); }
    const std::vector<Room *> &beyond() const { return doors; }
    bool visit() {
        bool is_new = !seen;
        seen = true;
        return is_new;
    }
    static int width();
};

int Room::width() { return 4; }

int main() {
    std::vector<std::unique_ptr<Room>> rooms;
    while (rooms.size() < 12) rooms.emplace_back(new Room);
    for (auto &room : rooms) room->beyond();
    int doors[][2] = {{0, 1}, {1, 2}, {2, 3}, {1, 5}, {3, 7}, {4, 5},
                      {4, 8}, {8, 9}, {9, 10}, {6, 10}, {7, 11}};
    for (auto &door : doors) {
        rooms[door[0]]->join(rooms[door[1]].get());
        rooms[door[1]]->join(rooms[door[0]].get());
    }
    Room *start = rooms[0].get(), *goal = rooms[Room::width() + 2].get();
    std::queue<Room *> waiting;
    waiting.push(start);
    while (!waiting.empty()) {
        Room *here = waiting.front();
        waiting.pop();
        if (here == goal) {
            std::cout << "Path found\n";
            return 0;
        }
        if (here->visit())
            for (Room *next : here->beyond()) waiting.push(next);
    }
    std::cout << "No path\n";
}
