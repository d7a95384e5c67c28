package dev.treesolve.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import dev.treesolve.cli.report.Console;
import dev.treesolve.cli.report.Escapes;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Sends logs to standard error. Logback finds this on first use, which is far quicker than reading XML. */
public final class LogSetup extends ContextAwareBase implements Configurator {
    /** For {@link java.util.ServiceLoader}. */
    public LogSetup() {}

    @Override
    public ExecutionStatus configure(LoggerContext context) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder() {
            @Override
            public byte[] encode(ILoggingEvent event) {
                return Escapes.text(getLayout().doLayout(event)).getBytes(StandardCharsets.UTF_8);
            }
        };
        encoder.setContext(context);
        encoder.setPattern("treesolve: %level %replace(%msg){'[\\r\\n]', ' '}%n");
        encoder.start();

        ConsoleAppender<ILoggingEvent> appender = new ConsoleAppender<>();
        appender.setContext(context);
        appender.setTarget("System.err");
        appender.setEncoder(encoder);
        appender.start();

        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(Level.toLevel(System.getProperty(Console.LOG_LEVEL_PROPERTY), Level.WARN));
        root.addAppender(appender);
        // Spark tells of every task, and of every one that is cancelled.
        Level spark = root.getLevel().equals(Level.DEBUG) ? Level.WARN : Level.OFF;
        List.of("org.apache", "org.sparkproject", "io.netty")
                .forEach(name -> context.getLogger(name).setLevel(spark));
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
