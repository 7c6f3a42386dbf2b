#include <stdio.h>
#include <stdlib.h>

typedef struct no {
    char letra;
    int visto;
    struct no *vizinhos[4];
} No;

int busca(No *no) {
    if (!no || no->letra == '#' || no->visto) return 0;
    no->visto = 1;
    if (no->letra == 'D') return 1;
    for (int lado = 0; lado < 4; lado++)
        if (busca(no->vizinhos[lado])) return 1;
    return 0;
}

int main(void) {
    int linhas, colunas, n = 0, letra;
    No *todos[400], *inicio = NULL;
    scanf("%d %d", &linhas, &colunas);
    while (n < linhas * colunas && (letra = getchar()) != EOF) {
        if (letra == '\n' || letra == '\r') continue;
        No *no = todos[n] = calloc(1, sizeof(No));
        no->letra = letra;
        if (letra == 'I') inicio = no;
        if (n % colunas) {
            no->vizinhos[3] = todos[n - 1];
            todos[n - 1]->vizinhos[0] = no;
        }
        if (n >= colunas) {
            no->vizinhos[1] = todos[n - colunas];
            todos[n - colunas]->vizinhos[2] = no;
        }
        n++;
    }
    puts(busca(inicio) ? "Saida encontrada" : "Nao existe caminho");
    return 0;
}
