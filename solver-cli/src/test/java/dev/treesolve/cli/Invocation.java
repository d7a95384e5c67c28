package dev.treesolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** One run of the command, inside this JVM. */
record Invocation(int status, String out, String err) {
    static Invocation of(String... args) {
        return piping("", args);
    }

    static Invocation piping(String stdin, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                args,
                new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Invocation(status, out.toString(), err.toString());
    }

    List<JsonNode> rows() throws IOException {
        List<JsonNode> rows = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(out)
                .readAll();
        assertThat(rows).as(err).hasSize((int) out.lines().count()).isNotEmpty();
        return rows;
    }

    JsonNode json() throws IOException {
        assertThat(rows()).hasSize(1);
        return rows().get(0);
    }
}
