package labirinto_support;

/** Stands in for the one class of JavaFX that console programs use. It came with Java 8. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    private final K key; // where a watcher can see them
    private final V value;

    public Pair(K key, V value) {
        super(key, value);
        this.key = key;
        this.value = value;
    }
}
