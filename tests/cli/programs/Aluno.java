// The exercise as a student might write it. Each argument turns on one habit or one bug.
import java.util.*;

public class Aluno {
    static List<String> modo;
    static char[][] m;
    static int passos = 0;
    static String[] linhas = {
        "=========", "|I #    |", "|  # ## |", "| ##  # |", "|    ## |", "|# # #D |", "========="
    };

    static void mostra() {
        if (modo.contains("limpa")) System.out.print("\033[H\033[2J");
        if (modo.contains("pausa")) System.out.print("Passo " + passos++ + ", tecle ENTER: ");
        for (char[] linha : m) {
            if (modo.contains("lista")) System.out.print(Arrays.toString(linha));
            else for (char c : linha) {
                String casa = modo.contains("espaco") ? c + " " : "" + c;
                boolean cor = modo.contains("cor") && c == '.';
                System.out.print(cor ? "\033[1;32m" + casa + "\033[0m" : casa);
            }
            System.out.println();
        }
    }

    static boolean procura(int l, int c) {
        if (m[l][c] == 'D') return true;
        boolean inicio = m[l][c] == 'I' && !modo.contains("saiu");
        if (!inicio && m[l][c] != ' ' && !(modo.contains("parede") && m[l][c] == '#')) return false;
        if (inicio) modo.add("saiu");
        else marca(l, c, '.');
        if (modo.contains("diagonal") && inicio && procura(l + 1, c + 1)) return true;
        if (procura(l - 1, c) || procura(l + 1, c) || procura(l, c - 1)) return true;
        if (!modo.contains("esquece") && procura(l, c + 1)) return true;
        if (!inicio) marca(l, c, 'X');
        return false;
    }

    static void marca(int l, int c, char simbolo) {
        m[l][c] = simbolo;
        if (!modo.contains("final")) mostra();
    }

    public static void main(String[] args) {
        modo = new ArrayList<>(Arrays.asList(args));
        m = new char[linhas.length][];
        for (int l = 0; l < m.length; l++) m[l] = linhas[l].toCharArray();
        System.out.println("*** Labirinto ***\nLabirinto gerado com sucesso!");
        if (!modo.contains("final")) mostra();
        System.out.println(procura(1, 1) ? "Sa\u00edda encontrada!" : "N\u00e3o h\u00e1 sa\u00edda.");
        if (modo.contains("final")) mostra();
        System.out.println("CONSTRU\u00cdDO COM SUCESSO (tempo total: 0 segundos)");
    }
}
