package dev.treesolve.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a report's fields as one JSON object. Jackson's streaming API does it, since its mapper is slow to start. */
final class Json {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    private Json() {}

    static void write(Report report, Writer out) {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            write(report, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Report report) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : report.fields().entrySet()) {
                json.writeFieldName(field.getKey());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof String text) {
            String quoted = new String(JsonStringEncoder.getInstance().quoteAsString(text));
            json.writeRawValue('"' + Escapes.text(quoted) + '"');
        } else if (value instanceof Enum<?> constant) {
            json.writeString(Units.name(constant));
        } else {
            json.writeObject(value instanceof Value exact ? exact.toString() : value);
        }
    }
}
