package org.dawnsmith.debug.internal.wire;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.Optional;
import java.util.stream.Stream;

/** A message as text without a line break: its name, a space and its JSON. */
final class MessageText {
  private static final Gson JSON = new Gson();

  private MessageText() {}

  static String of(Record message) {
    return message.getClass().getSimpleName() + " " + JSON.toJson(message);
  }

  /**
   * @param family the sealed interface of the messages that are expected
   */
  static <T> Optional<T> read(String text, Class<T> family) {
    try {
      return Stream.of(family.getPermittedSubclasses())
          .filter(type -> text.startsWith(type.getSimpleName() + " "))
          .findFirst()
          .map(type -> family.cast(JSON.fromJson(text.substring(text.indexOf(' ')), type)));
    } catch (JsonParseException cutShort) {
      return Optional.empty();
    }
  }
}
