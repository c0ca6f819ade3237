package org.dawnsmith.live.runtime;

/**
 * A member of an object, or a config setting.
 *
 * @param object a KEY; empty for a setting
 */
public record Variable(String object, String member) {
  private static final String PREFIX = "this.";

  public static Variable setting(String key) {
    return new Variable("", key);
  }

  /** A plugin's KEY has dots, but no member has one, and no setting has a slash. */
  public static Variable parse(String name) {
    String path = name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : name;
    int dot = path.lastIndexOf('.');
    return path.lastIndexOf('/', dot) < 0
        ? setting(path)
        : new Variable(path.substring(0, dot), path.substring(dot + 1));
  }

  public boolean isSetting() {
    return object.isEmpty();
  }

  /** As on the wire. */
  public String name() {
    return PREFIX + (isSetting() ? member : object + "." + member);
  }
}
