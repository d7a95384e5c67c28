package dev.treesolve.identity;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The classes that some classes name in their code, and so on, as far as the JDK and treesolve, each with a hash. */
final class ReachableCode {
    // From the class file format: JVMS 4.1 and 4.4.
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int CONSTANT_CLASS = 7;

    private record Code(long hash, List<String> namedClasses, Set<String> staticsRead) {}

    /** A class is read only once, since its file may be compiled anew while the old code still runs. */
    private static final ClassValue<Optional<Code>> CODE = new ClassValue<>() {
        @Override
        protected Optional<Code> computeValue(Class<?> type) {
            try (InputStream in = type.getResourceAsStream("/" + Type.getInternalName(type) + ".class")) {
                return in == null ? Optional.empty() : Optional.of(codeOf(in.readAllBytes()));
            } catch (IOException | RuntimeException unreadable) {
                // Such a class is known by its data and its samples, like one that has no file.
                return Optional.empty();
            }
        }
    };

    private final Map<String, Long> hashes = new LinkedHashMap<>();
    private final List<String> withoutFiles = new ArrayList<>();
    private final Set<String> staticsRead = new HashSet<>();
    private final Set<Class<?>> seen = new LinkedHashSet<>();
    private final Queue<Class<?>> unread = new ArrayDeque<>();

    ReachableCode(Collection<Class<?>> starts, Runnable poll) {
        starts.forEach(start -> reach(nameOf(start), start));
        while (!unread.isEmpty()) {
            poll.run();
            Class<?> type = unread.remove();
            CODE.get(type).ifPresent(code -> {
                hashes.put(type.getName(), code.hash);
                staticsRead.addAll(code.staticsRead);
                code.namedClasses.forEach(name -> reach(name, type));
            });
            if (type.getResource("/" + Type.getInternalName(type) + ".class") == null) {
                withoutFiles.add(type.getName());
            }
        }
    }

    Map<String, Long> hashes() {
        return hashes;
    }

    Set<Class<?>> classes() {
        return seen;
    }

    /** Returns whether code that could run in play reads a static field of this name. */
    boolean readsStatic(String name) {
        return staticsRead.contains(name);
    }

    /** Returns the classes that exist only in memory. */
    List<String> withoutFiles() {
        return withoutFiles;
    }

    /** Returns a name that is the same in every process. A lambda's is that of the class which holds its code. */
    static String nameOf(Class<?> type) {
        return type.isHidden() ? type.getName().split("\\$\\$Lambda|/", 2)[0] : type.getName();
    }

    static boolean isOfTheJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader.equals(ClassLoader.getPlatformClassLoader()) || Proxy.isProxyClass(type);
    }

    static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("dev.treesolve.");
    }

    private void reach(String name, Class<?> from) {
        try {
            Class<?> type = Class.forName(name, false, from.getClassLoader());
            if (!type.isArray() && !isOfTheJdk(type) && !isOurs(type) && seen.add(type)) {
                unread.add(type);
            }
        } catch (ClassNotFoundException | LinkageError absent) {
            // A library may name classes that are not installed. Their code cannot run either.
        }
    }

    /** Writes a class out again without what cannot affect play, so that a comment or the flag -g changes nothing. */
    private static Code codeOf(byte[] file) {
        // The version says nothing of the code, and ASM refuses one that is newer than itself.
        ByteBuffer.wrap(file).putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V17);
        ClassWriter writer = new ClassWriter(0);
        Sieve sieve = new Sieve(writer);
        new ClassReader(file).accept(sieve, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        byte[] essence = writer.toByteArray();
        ClassReader pool = new ClassReader(essence);
        char[] buffer = new char[pool.getMaxStringLength()];
        List<String> named = new ArrayList<>();
        for (int item = 1; item < pool.getItemCount(); item++) {
            // The item after a long or a double is unused, and has no offset.
            int offset = pool.getItem(item);
            if (offset > 0 && pool.readByte(offset - 1) == CONSTANT_CLASS) {
                named.add(pool.readUTF8(offset, buffer).replace('/', '.'));
            }
        }
        return new Code(HeldData.hashOf(essence), named, sieve.staticsRead);
    }

    /**
     * Drops nesting, and notes the static fields that are read outside {@code main}. A game that is nested in a program's
     * main class does not depend on the rest of it, unless it calls it.
     */
    private static final class Sieve extends ClassVisitor {
        final Set<String> staticsRead = new HashSet<>();

        Sieve(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(int access, String method, String type, String generics, String[] thrown) {
            return new MethodVisitor(api, super.visitMethod(access, method, type, generics, thrown)) {
                @Override
                public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
                    if (opcode == Opcodes.GETSTATIC && !method.equals("main")) {
                        staticsRead.add(field);
                    }
                    super.visitFieldInsn(opcode, owner, field, descriptor);
                }
            };
        }

        @Override
        public void visitNestHost(String host) {}

        @Override
        public void visitNestMember(String member) {}

        @Override
        public void visitOuterClass(String owner, @Nullable String method, @Nullable String descriptor) {}

        @Override
        public void visitInnerClass(String name, @Nullable String outer, @Nullable String simpleName, int access) {}
    }
}
