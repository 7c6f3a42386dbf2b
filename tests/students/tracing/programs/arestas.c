#include <stdio.h>
#include <stdlib.h>

typedef struct aresta {
    int destino;
    struct aresta *proxima;
} Aresta;

Aresta *listas[12];
int visto[12];

void insere_aresta(int origem, int destino) {
    Aresta *nova = malloc(sizeof(Aresta));
    nova->destino = destino;
    nova->proxima = listas[origem];
    listas[origem] = nova;
}

int busca(int sala, int saida) {
    visto[sala] = 1;
    if (sala == saida) return 1;
    for (Aresta *a = listas[sala]; a; a = a->proxima)
        if (!visto[a->destino] && busca(a->destino, saida)) return 1;
    return 0;
}

int main(void) {
    int portas[] = {0, 1, 1, 2, 2, 3, 1, 5, 3, 7, 4, 5, 4, 8, 8, 9, 9, 10, 6, 10, 7, 11};
    for (int n = 0; n < 22; n++) insere_aresta(portas[n], portas[n ^ 1]);
    puts(busca(0, 6) ? "Caminho encontrado" : "Nao existe caminho");
    return 0;
}
