package dev.treesolve.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.treesolve.tree.Value;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One line of {@code --json}. Values are strings, numbers, exact values, booleans, enums, null, lists and other objects. */
public final class JsonObject {
    /** A class of its own, so that plain text never waits for Jackson to load. */
    private static final class Shared {
        static final JsonFactory FACTORY = new JsonFactory();
    }

    final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public JsonObject put(String key, @Nullable Object value) {
        fields.put(key, value);
        return this;
    }

    /** Adds an exact {@code value}, and if it is finite the nearest {@code number}. */
    public JsonObject putValue(@Nullable Value value) {
        put("value", value == null ? null : value.toString());
        return value != null && value.isFinite() ? put("number", value.toDouble()) : this;
    }

    public String text(String key) {
        return String.valueOf(fields.get(key));
    }

    public void print(PrintWriter out) {
        writeTo(out);
        out.println();
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        writeTo(text);
        return text.toString();
    }

    private void writeTo(Writer out) {
        try (JsonGenerator json = Shared.FACTORY.createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            write(this, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof JsonObject object) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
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
        } else if (value instanceof OptionalInt number) {
            json.writeObject(number.isPresent() ? Integer.valueOf(number.getAsInt()) : null);
        } else if (value instanceof Value exact) {
            json.writeString(exact.toString());
        } else if (value instanceof Enum<?> constant) {
            json.writeString(name(constant));
        } else {
            json.writeObject(value);
        }
    }
}
