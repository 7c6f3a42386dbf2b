/* For a second try at a program that was written on Windows. There, one header brings in many
   others, and the names below are free for a student's variables. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <string>
#endif
#define index labirinto_index
#define j0 labirinto_j0
#define j1 labirinto_j1
#define y0 labirinto_y0
#define y1 labirinto_y1
