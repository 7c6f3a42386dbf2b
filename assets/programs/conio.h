/* Stands in for conio.h and its kin, except for what the program defines itself. */
#ifndef LBWATCH_CONIO
#define LBWATCH_CONIO
#include <stdio.h>
#include <stdlib.h>
#define kbhit() 1
#define _kbhit() 1
#ifndef LBWATCH_OWN_clrscr
#define clrscr() lbwatch_system("cls")
#endif
#ifndef LBWATCH_OWN_gotoxy
#define gotoxy(x, y) printf("\033[%d;%dH", (int)(y), (int)(x))
#endif
#ifndef LBWATCH_OWN_textcolor
#define textcolor(colour) lbwatch_nothing()
#endif
#ifndef LBWATCH_OWN_textbackground
#define textbackground(colour) lbwatch_nothing()
#endif
#ifndef LBWATCH_OWN_clreol
#define clreol() lbwatch_nothing()
#endif
#ifndef LBWATCH_OWN_wherex
#define wherex() 1
#define wherey() 1
#endif
#define _setcursortype(kind) lbwatch_nothing()
#define _CrtSetDbgFlag(flags) lbwatch_nothing()
#define _CrtDumpMemoryLeaks() lbwatch_nothing()
#define cputs(text) fputs(text, stdout)
#define cprintf printf
#define putch putchar
typedef char _TCHAR;
#endif
