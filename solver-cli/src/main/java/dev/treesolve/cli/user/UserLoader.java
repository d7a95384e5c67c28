package dev.treesolve.cli.user;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads the classes of a source file and of {@code --class-path}. The source file's win over any of the same name. */
final class UserLoader extends URLClassLoader {
    final Map<String, byte[]> compiled;

    UserLoader(Map<String, byte[]> compiled, List<Path> classPath, ClassLoader parent) throws IOException {
        super(new URL[0], parent);
        this.compiled = compiled;
        for (Path entry : classPath) {
            addURL(entry.toUri().toURL());
        }
    }

    /** Returns whether a class is the user's. Asking by name also serves for a frame from another machine. */
    boolean holds(String className) {
        String file = className.replace('.', '/') + ".class";
        return compiled.containsKey(className)
                || (findResource(file) != null && getParent().getResource(file) == null);
    }

    /** Checkpoints and tables know a source by its class files, and a source file's exist only here. */
    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        byte[] code = name.endsWith(".class")
                ? compiled.get(name.replaceFirst("\\.class$", "").replace('/', '.'))
                : null;
        return code != null ? new ByteArrayInputStream(code) : super.getResourceAsStream(name);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = compiled.get(name);
        if (code == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }
}
