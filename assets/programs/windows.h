/* Stands in for the little of windows.h that console programs use. */
#ifndef LBWATCH_WINDOWS
#define LBWATCH_WINDOWS
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef void *HANDLE, *HWND;
typedef int BOOL, WINBOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef long LONG;
typedef long long LONGLONG;
typedef struct { LONGLONG QuadPart; } LARGE_INTEGER;
#define MAX_PATH 260
#define TEXT(text) text
#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };
#define GetStdHandle(which) ((HANDLE)1)
#define GetConsoleWindow() ((HWND)1)
#define GetTickCount() ((DWORD)lbwatch_clock(0))
#define GetAsyncKeyState(key) 0
#define LBWATCH_DONE (lbwatch_nothing() + 1)
#define SetConsoleTextAttribute(...) LBWATCH_DONE
#define SetConsoleOutputCP(...) LBWATCH_DONE
#define GetConsoleOutputCP() CP_UTF8
#define SetConsoleCP(...) LBWATCH_DONE
#define SetConsoleTitle(...) LBWATCH_DONE
#define SetConsoleTitleA(...) LBWATCH_DONE
#define SetConsoleMode(...) LBWATCH_DONE
#define GetConsoleMode(...) LBWATCH_DONE
#define SetConsoleCursorInfo(...) LBWATCH_DONE
#define GetConsoleCursorInfo(...) LBWATCH_DONE
#define FillConsoleOutputCharacter(...) LBWATCH_DONE
#define FillConsoleOutputAttribute(...) LBWATCH_DONE
#define SetConsoleScreenBufferSize(...) LBWATCH_DONE
#define SetConsoleWindowInfo(...) LBWATCH_DONE
#define SetConsoleDisplayMode(...) LBWATCH_DONE
#define ShowWindow(...) LBWATCH_DONE
#define MoveWindow(...) LBWATCH_DONE
#define MessageBox(...) LBWATCH_DONE
#define PlaySound(...) LBWATCH_DONE
#define keybd_event(...) LBWATCH_DONE
#define QueryPerformanceFrequency(count) ((count)->QuadPart = 1000000)
#define QueryPerformanceCounter(count) ((count)->QuadPart = lbwatch_clock(0))
#define GetConsoleScreenBufferInfo(console, info) (memset(info, 0, sizeof *(info)) != 0)
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
    return printf("\033[%d;%dH", place.Y + 1, place.X + 1) > 0;
}
#endif
