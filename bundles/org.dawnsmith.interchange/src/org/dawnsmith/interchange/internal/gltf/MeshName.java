package org.dawnsmith.interchange.internal.gltf;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.packages.Tag;

/**
 * The name of an exported mesh: its tag, the id of the export, and last a label, which Blender may
 * cut short. Release 1 wrote no id.
 */
final class MeshName {
  private static final Pattern TEXT =
      Pattern.compile("(\\p{XDigit}{8}) (?:@([0-9A-F]{16}))?.*", Pattern.DOTALL);

  private MeshName() {}

  static String of(Tag shape, String exportId, String label) {
    return shape + " @" + exportId + " " + label;
  }

  static Optional<Tag> tagIn(String name) {
    return part(name, 1).flatMap(Tag::parse);
  }

  static Optional<String> exportIn(String name) {
    return part(name, 2);
  }

  private static Optional<String> part(String name, int group) {
    Matcher parts = TEXT.matcher(name);
    return parts.matches() ? Optional.ofNullable(parts.group(group)) : Optional.empty();
  }
}
