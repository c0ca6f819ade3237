package org.dawnsmith.authoring.internal.profile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/**
 * The installed tags of one game that own models are modelled on. Shaders cannot be authored, so a
 * model fits only those whose bytecode is known by its hash.
 *
 * @param mesh the static mesh to try first
 */
public record Profile(
    String name,
    Tag mesh,
    Shaded standard,
    Shaded shadow,
    Shaded depth,
    Shaded vertexColours,
    Shaded cutOut,
    Shaded cutOutShadow) {
  private static final String FILE = "profiles.json";

  /** A material, with the SHA-256 that the bytecode of each of its shaders must have. */
  public record Shaded(Tag material, String vertexShader, Optional<String> pixelShader) {}

  /** Those that ship with Dawnsmith, the real game's first. */
  public static List<Profile> known() {
    try (InputStream in = Objects.requireNonNull(Profile.class.getResourceAsStream(FILE))) {
      return JsonFile.decode(Path.of(FILE), in.readAllBytes()).root().list(Profile::read);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Profile read(JsonValue json) {
    return new Profile(
        json.get("name").string(),
        new Tag(json.get("mesh").hex(8)),
        shaded(json.get("standard")),
        shaded(json.get("shadow")),
        shaded(json.get("depth")),
        shaded(json.get("vertexColours")),
        shaded(json.get("cutOut")),
        shaded(json.get("cutOutShadow")));
  }

  private static Shaded shaded(JsonValue json) {
    return new Shaded(
        new Tag(json.get("material").hex(8)),
        json.get("vertexShader").hash(),
        Optional.of(json.get("pixelShader")).filter(JsonValue::isPresent).map(JsonValue::hash));
  }
}
