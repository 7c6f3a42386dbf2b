/* Stands in for conio.h and its kin, except for what the program defines itself. */
#ifndef LABIRINTO_CONIO
#define LABIRINTO_CONIO
#include <stdio.h>
#include <stdlib.h>
#define kbhit() 1
#define _kbhit() 1
#ifndef LABIRINTO_OWN_clrscr
#define clrscr() labirinto_system("cls")
#endif
#ifndef LABIRINTO_OWN_gotoxy
#define gotoxy(x, y) printf("\033[%d;%dH", (int)(y), (int)(x))
#endif
#ifndef LABIRINTO_OWN_textcolor
#define textcolor(colour) labirinto_nothing()
#endif
#ifndef LABIRINTO_OWN_textbackground
#define textbackground(colour) labirinto_nothing()
#endif
#ifndef LABIRINTO_OWN_clreol
#define clreol() labirinto_nothing()
#endif
#ifndef LABIRINTO_OWN_wherex
#define wherex() 1
#define wherey() 1
#endif
#define _setcursortype(kind) labirinto_nothing()
#define _CrtSetDbgFlag(flags) labirinto_nothing()
#define _CrtDumpMemoryLeaks() labirinto_nothing()
#define cputs(text) fputs(text, stdout)
#define cprintf printf
#define putch putchar
typedef char _TCHAR;
#endif
