package aula.busca;

import java.util.Scanner;

/** Any character as wall, marks in the maze, two functions that call each other, and pauses. */
public class Licao {
    static char[][] tabuleiro = {
        "-------".toCharArray(),
        "|I @  |".toCharArray(),
        "|  @ @|".toCharArray(),
        "|@    |".toCharArray(),
        "|  @ D|".toCharArray(),
        "-------".toCharArray(),
    };

    static void imprimir() throws InterruptedException {
        for (int i = 0; i < tabuleiro.length; i++) {
            for (int j = 0; j < tabuleiro[i].length; j++) System.out.print(tabuleiro[i][j]);
            System.out.println();
        }
        Thread.sleep(60000);
    }

    static boolean tentar(int linha, int coluna) throws InterruptedException {
        if (tabuleiro[linha][coluna] == 'D') return true;
        if (tabuleiro[linha][coluna] != ' ') return false;
        tabuleiro[linha][coluna] = '.';
        imprimir();
        if (procurar(linha, coluna)) return true;
        tabuleiro[linha][coluna] = 'x';
        return false;
    }

    static boolean procurar(int linha, int coluna) throws InterruptedException {
        return tentar(linha - 1, coluna) || tentar(linha + 1, coluna)
            || tentar(linha, coluna - 1) || tentar(linha, coluna + 1);
    }

    public static void main(String[] args) throws InterruptedException {
        Scanner teclado = new Scanner(System.in);
        teclado.nextLine();
        System.out.println(procurar(1, 1) ? "ACHOU O CAMINHO!" : "Não tem caminho!");
    }
}
