package org.dawnsmith.authoring.internal.reading;

import static java.util.Objects.requireNonNullElse;
import static org.dawnsmith.authoring.internal.reading.SourceMaterial.unit;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.textures.internal.Pictures;
import org.eclipse.jdt.annotation.Nullable;

/** The materials of an OBJ file's MTL libraries, in glTF's terms. */
final class ObjMaterials {
  private static final Set<String> FACTORS = Set.of("kd", "ke", "ns", "pr", "pm", "d");

  private static final Pattern OPTIONS =
      Pattern.compile("^(-\\w+(\\s+(-?[\\d.]+|on|off|[rgbmlz])(?=\\s)){1,3}\\s+){0,12}");

  private static final Pattern STRENGTH = Pattern.compile("-bm\\s+(-?\\d{1,6}(\\.\\d*)?)\\s");
  private static final float HALF_CLEAR = 0.5f;
  private static final int LEAST_BLUE_EXCESS = 48;

  /** Blender writes a roughness r as the exponent 1000 (1 - r)^2. */
  private static final double SHARPEST = 1000;

  private final Path model;
  private final NamedFiles files;
  private final Omissions omissions;
  private final Map<String, Mtl> materials = new HashMap<>();

  /** By material and keyword, what follows the keyword in a statement that names a picture. */
  private final Map<String, Map<String, String>> pictures = new HashMap<>();

  private String current = "";

  ObjMaterials(Path model, List<String> libraries, Omissions omissions) {
    this.model = model;
    this.omissions = omissions;
    files = new NamedFiles(model);
    for (String line : libraries) {
      // One name with spaces in it, or several names.
      Stream<String> names =
          files.find(line).isPresent() ? Stream.of(line) : Stream.of(line.split("(?<=\\.mtl)\\s+"));
      names.forEach(
          name ->
              files
                  .find(name)
                  .ifPresentOrElse(
                      this::load, () -> omissions.add("The missing material library", name)));
    }
  }

  /** The material of that name; a plain one for a face that names none, or an unknown one. */
  SourceMaterial get(String name) {
    if (!(materials.get(name) instanceof Mtl mtl)) {
      if (!name.isEmpty()) {
        omissions.add("The undefined material", name);
      }
      return SourceMaterial.plain(0);
    }
    var unused = new HashMap<>(pictures.getOrDefault(name, Map.of()));
    // Blender names the colour's picture again where its alpha is used.
    boolean isCutOut =
        unused.get("map_kd") instanceof String picture && unused.remove("map_d", picture);
    Optional<SourceImage> colour = image(unused.remove("map_kd"), name);
    Optional<SourceImage> glow = image(unused.remove("map_ke"), name);
    String bumps = unused.remove(keywordOfNormals(unused));
    Optional<SourceImage> normals = image(bumps, name);
    unused.keySet().stream()
        .sorted()
        .forEach(keyword -> omissions.add("The picture " + keyword + " of", name));
    if (requireNonNullElse(mtl.getD(), 1f) < 1) {
      omissions.add("The alpha blending of", name);
    }
    float roughness =
        requireNonNullElse(
            mtl.getPr(), (float) (1 - Math.sqrt(requireNonNullElse(mtl.getNs(), 0f) / SHARPEST)));
    // As in Blender, a picture takes the place of its factor.
    return new SourceMaterial(
        name,
        new SourceMaterial.Colour(
            colour, factor(colour.isPresent() ? null : mtl.getKd(), SourceMaterial.WHITE), 1),
        new SourceMaterial.Finish(
            Optional.empty(), unit(requireNonNullElse(mtl.getPm(), 0f)), unit(roughness)),
        new SourceMaterial.Bumps(normals, bumps == null ? 1 : strengthIn(bumps)),
        new SourceMaterial.Emission(
            glow, glow.isPresent() ? SourceMaterial.WHITE : factor(mtl.getKe(), Vec3.ZERO)),
        isCutOut ? Optional.of(HALF_CLEAR) : Optional.empty());
  }

  /** Blender writes a normal map as a bump map, which for other tools holds heights in grey. */
  private String keywordOfNormals(Map<String, String> statements) {
    return Stream.of("map_bump", "bump")
        .filter(keyword -> !statements.containsKey("norm") && statements.containsKey(keyword))
        .filter(keyword -> showsNormals(pictureIn(statements.get(keyword))))
        .findFirst()
        .orElse("norm");
  }

  /** Normals point outwards on the whole, so their picture is far more blue than red. */
  private boolean showsNormals(String picture) {
    byte[] rgba;
    try {
      rgba = Pictures.read(picture, files.read(picture)).rgba();
    } catch (Refusal listedAsNotConverted) {
      return false;
    }
    long excess = 0;
    for (int at = 0; at < rgba.length; at += 4) {
      excess += (rgba[at + 2] & 0xFF) - (rgba[at] & 0xFF);
    }
    return excess / (rgba.length / 4) >= LEAST_BLUE_EXCESS;
  }

  private static float strengthIn(String statement) {
    Matcher option = STRENGTH.matcher(statement);
    return option.find() ? Float.parseFloat(option.group(1)) : 1;
  }

  private static String pictureIn(String statement) {
    return OPTIONS.matcher(statement).replaceFirst("").replace("\"", "");
  }

  private void load(Path library) {
    byte[] bytes = files.read(library);
    try (var lines = new ObjLines(library, new ByteArrayInputStream(bytes), this::sorting)) {
      try {
        MtlReader.read(lines).forEach(mtl -> materials.putIfAbsent(mtl.getName(), mtl));
      } catch (IOException | RuntimeException e) {
        throw lines.unreadable();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Keeps pictures from the library, which cuts a name at its first space. */
  private String sorting(String line) {
    String[] words = line.split("\\s+", 2);
    String keyword = words[0].toLowerCase(Locale.ROOT);
    String rest = words.length > 1 ? words[1] : "";
    if (keyword.equals("newmtl")) {
      current = rest;
      return line;
    } else if (keyword.matches("map_\\w+|bump|norm|disp|decal|refl") && !rest.isEmpty()) {
      pictures.computeIfAbsent(current, name -> new HashMap<>()).put(keyword, rest);
    }
    return FACTORS.contains(keyword) ? line : "";
  }

  private Optional<SourceImage> image(@Nullable String statement, String material) {
    if (statement == null) {
      return Optional.empty();
    }
    String name = pictureIn(statement);
    if (statement.matches("(.* )?-(o|s|clamp) .*")) {
      omissions.add("The texture's offset, scale or clamping of", material);
    }
    return Optional.of(
        new SourceImage(model + ": the picture " + Texts.quote(name), files.read(name)));
  }

  private static Vec3 factor(@Nullable FloatTuple rgb, Vec3 absent) {
    return rgb == null ? absent : unit(rgb.getX(), rgb.getY(), rgb.getZ());
  }
}
