package org.dawnsmith.live.runtime;

/** A request of either side: the name of a DTO, and its fields. */
public record Message(String name, Json body) {
  /** The one request that is sent as its bare name. */
  public static final Message CURRENT_SCREEN = new Message("GetCurrentScreen", Json.NULL);

  /** With names and values of fields in turn. */
  public static Message of(String name, Object... fields) {
    return new Message(name, Json.object(fields));
  }

  /**
   * @throws IllegalArgumentException if what follows the name is not JSON
   */
  public static Message parse(String payload) {
    int colon = payload.indexOf(':');
    return colon < 0
        ? new Message(payload, Json.NULL)
        : new Message(payload.substring(0, colon), Json.parse(payload.substring(colon + 1)));
  }

  /** The editor's name for the screen that shows a map. */
  public static String element(String mapTag) {
    return "Screens\\" + mapTag;
  }

  public String payload() {
    return body.isNull() ? name : name + ":" + body;
  }
}
