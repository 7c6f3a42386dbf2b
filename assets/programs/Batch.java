package labirinto_support;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a student's main once for each input, with its classes loaded afresh each time. */
public final class Batch {
    public static void main(String[] arguments) throws Exception {
        ByteArrayOutputStream inputs = new ByteArrayOutputStream();
        for (int one; (one = System.in.read()) >= 0; ) inputs.write(one);
        String classes = System.getProperty("java.class.path").split(File.pathSeparator)[0];
        URL[] places = {new File(classes).toURI().toURL()};
        PrintStream answers = System.out;
        int threads = Thread.activeCount();
        for (String input : inputs.toString("UTF-8").split("\0")) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input.getBytes("UTF-8")));
            System.setOut(new PrintStream(printed, true, "UTF-8"));
            try (URLClassLoader loader = new URLClassLoader(places, Batch.class.getClassLoader().getParent())) {
                Method main = loader.loadClass(arguments[0]).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable crash) {
                printed.reset(); // so it is run again in a process of its own, which tells more
            }
            while (Thread.activeCount() > threads) Thread.sleep(1);
            printed.writeTo(answers);
            answers.print("\0\4");
            answers.flush();
        }
    }
}
