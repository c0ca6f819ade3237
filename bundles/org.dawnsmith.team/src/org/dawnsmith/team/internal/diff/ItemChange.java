package org.dawnsmith.team.internal.diff;

/**
 * What happened to one thing.
 *
 * @param key its KEY, TAG or other subject; for a file, its path in the project
 * @param title what people call it
 * @param text such as "moved 2.5 m"
 */
public record ItemChange(String key, String title, String text) {
  @Override
  public String toString() {
    return title + ": " + text;
  }
}
