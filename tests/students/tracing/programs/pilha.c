/* A loop with a stack of structs, on rows from malloc that are read from standard input. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int linha, coluna; } Posicao;
const int DL[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

int livre(char **mapa, Posicao p) {
    return mapa[p.linha][p.coluna] != '#' && mapa[p.linha][p.coluna] != 'o';
}

int main(void) {
    int linhas, colunas, topo = 0;
    Posicao pilha[100] = {{1, 1}};
    scanf("%d %d ", &linhas, &colunas);
    char **mapa = malloc(linhas * sizeof *mapa);
    for (int i = 0; i < linhas; i++) fgets(mapa[i] = malloc(40), 40, stdin);
    while (topo >= 0) {
        Posicao aqui = pilha[topo];
        int k = 0;
        if (mapa[aqui.linha][aqui.coluna] == 'D') break;
        mapa[aqui.linha][aqui.coluna] = 'o';
        while (k < 4 && !livre(mapa, (Posicao){aqui.linha + DL[k], aqui.coluna + DC[k]})) k++;
        if (k < 4) pilha[++topo] = (Posicao){aqui.linha + DL[k], aqui.coluna + DC[k]};
        else topo--;
    }
    puts(topo >= 0 ? "Saida encontrada" : "Sem saida");
}
