package org.dawnsmith.authoring.internal.reading;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;

/** Reads an OBJ file as one part for each material. */
final class ObjFile {
  private static final int MOST_CORNERS = 10_000;
  private static final int STATEMENTS_PER_CANCEL_CHECK = 1024;
  private static final int MOST_DIGITS = 9;
  private static final Pattern SPACES = Pattern.compile(" +");
  private static final Pattern LAST_SLASHES = Pattern.compile("(?<=\\d)/{1,2}(?= |$)");

  /** Which word of a position's statement starts its colour. */
  private static final int RED = 4;

  /** Colours count to 1, give or take rounding, or else to 255. */
  private static final float BRIGHTEST_OF_ONE = 1.5f;

  private final Path file;
  private final Omissions omissions;
  private final IProgressMonitor monitor;
  private final ObjPart.Pools pools = new ObjPart.Pools();
  private final Map<String, ObjPart> parts = new LinkedHashMap<>();
  private final List<String> libraries = new ArrayList<>();

  /** What each corner of the present face picks from the pools. */
  private final int[] positions = new int[MOST_CORNERS];

  private final int[] uvs = new int[MOST_CORNERS];
  private final int[] normals = new int[MOST_CORNERS];
  private String material = "";
  private String object;
  private String statement = "";
  private float brightest;
  private long triangles;
  private int statements;

  ObjFile(Path file, Omissions omissions, IProgressMonitor monitor) {
    this.file = file;
    this.omissions = omissions;
    this.monitor = monitor;
    object = String.valueOf(file.getFileName());
  }

  List<SourcePart> parts(UpAxis up, boolean withMaterials) {
    try (InputStream in = Files.newInputStream(file);
        var lines = new ObjLines(file, in, this::noticing)) {
      if (Files.size(file) > ModelLimits.LARGEST_FILE) {
        throw Refusal.in(file, "it is larger than the 512 MiB that a model's file can have");
      }
      read(lines);
    } catch (IOException e) {
      throw Refusal.io(file, "read it", e);
    }
    var materials = new ObjMaterials(file, withMaterials ? libraries : List.of(), omissions);
    var transform = new PartTransform(up.toGame());
    var result = new ArrayList<SourcePart>();
    float white = brightest > BRIGHTEST_OF_ONE ? 255 : 1;
    parts.forEach(
        (name, part) -> result.add(part.finish(file, transform, materials.get(name), white)));
    ModelLimits.VERTICES.check(file, result.stream().mapToLong(SourcePart::vertexCount).sum());
    return result;
  }

  private void read(ObjLines lines) {
    var target = new BasicWritableObj();
    target.setVertexConsumer(vertex -> addVertex(vertex, lines));
    target.setNormalConsumer(normal -> addVector(normal, pools.normals(), lines));
    target.setTexCoordConsumer(this::addUv);
    target.setFaceConsumer(face -> addFace(face, lines));
    target.setMaterialGroupNameConsumer(name -> material = name);
    target.setMtlFileNamesConsumer(libraries::addAll);
    try {
      ObjReader.read(lines, target);
    } catch (IOException
        | IndexOutOfBoundsException
        | NoSuchElementException
        | IllegalArgumentException e) {
      throw lines.unreadable();
    }
  }

  /** Notes the statements that the library passes over without a word. */
  private String noticing(String line) {
    if (statements++ % STATEMENTS_PER_CANCEL_CHECK == 0) {
      Progress.checkCanceled(monitor);
    }
    statement = line;
    int space = line.indexOf(' ');
    switch (line.substring(0, Math.max(0, space)).toLowerCase(Locale.ROOT)) {
      case "f" -> statement = regularFace(line);
      case "o", "g" -> object = line.substring(space).strip();
      case "l", "p" -> omissions.add("The loose edges and points of", object);
      case "curv", "curv2", "surf" -> omissions.add("The curves and curved surfaces of", object);
      default -> {}
    }
    return statement;
  }

  /**
   * The library misreads other faces without a word: it takes the corner after {@code 1//} for a
   * normal, and gives a corner that lacks a UV the one of an earlier face.
   */
  private static String regularFace(String line) {
    if (isRegular(line)) {
      return line;
    }
    String trimmed = LAST_SLASHES.matcher(line).replaceAll("");
    if (!isRegular(trimmed)) {
      throw new IllegalArgumentException(line);
    }
    return trimmed;
  }

  /**
   * Whether all corners of a face have the same of the forms {@code N}, {@code N/N}, {@code N//N}
   * and {@code N/N/N}. A regular expression for this takes a third of the time of reading a model.
   */
  private static boolean isRegular(String face) {
    int form = 0;
    int at = 1;
    while (at < face.length()) {
      if (face.charAt(at) == ' ') {
        at++;
        continue;
      }
      int indices = 0; // A bit for each of the three.
      for (int place = 0; ; place++) {
        int end = endOfIndex(face, at);
        indices |= end > at ? 1 << place : 0;
        at = end;
        if (place == 2 || at == face.length() || face.charAt(at) != '/') {
          indices = indices >> place == 1 ? indices : 0;
          break;
        }
        at++;
      }
      boolean isEnded = at == face.length() || face.charAt(at) == ' ';
      if (!isEnded || indices % 2 == 0 || form != 0 && indices != form) {
        return false;
      }
      form = indices;
    }
    return form != 0;
  }

  /** The start itself, unless a whole number that fits an int begins there. */
  private static int endOfIndex(String face, int start) {
    int first = start < face.length() && face.charAt(start) == '-' ? start + 1 : start;
    int at = first;
    int digits = 0;
    for (; at < face.length() && face.charAt(at) >= '0' && face.charAt(at) <= '9'; at++) {
      digits += digits > 0 || face.charAt(at) != '0' ? 1 : 0;
    }
    return digits == 0 || digits > MOST_DIGITS ? start : at;
  }

  /**
   * Scanners and Blender put a colour after the position, of which the library keeps only red. A
   * single number there is a weight.
   */
  private void addVertex(FloatTuple vertex, ObjLines lines) {
    addVector(vertex, pools.positions(), lines);
    ModelLimits.VERTICES.check(file, pools.positions().count());
    String[] words = vertex.getDimensions() > 3 ? SPACES.split(statement) : new String[0];
    if (words.length > RED + 1) {
      pools.colours().padTo(pools.positions().count() - 1, Float.NaN);
      for (int word = RED; word < RED + 3; word++) {
        float channel = Float.parseFloat(words[word]);
        pools.colours().add(channel);
        brightest = channel > brightest ? channel : brightest;
      }
    }
  }

  private static void addVector(FloatTuple vector, FloatRows rows, ObjLines lines) {
    if (vector.getDimensions() < 3) {
      throw lines.refusal("this line must have three numbers");
    }
    for (int lane = 0; lane < 3; lane++) {
      rows.add(vector.get(lane));
    }
  }

  /** OBJ counts V from the bottom, and the game from the top. */
  private void addUv(FloatTuple uv) {
    pools.uvs().add(uv.get(0));
    pools.uvs().add(1 - (uv.getDimensions() > 1 ? uv.get(1) : 0));
  }

  private void addFace(ObjFace face, ObjLines lines) {
    int corners = face.getNumVertices();
    if (corners < 3 || corners > MOST_CORNERS) {
      throw lines.refusal("a face must have from 3 to 10,000 corners");
    }
    for (int corner = 0; corner < corners; corner++) {
      positions[corner] = known(face.getVertexIndex(corner), pools.positions(), "vertex", lines);
      uvs[corner] =
          face.containsTexCoordIndices()
              ? known(face.getTexCoordIndex(corner), pools.uvs(), "UV", lines)
              : ObjPart.NONE;
      normals[corner] =
          face.containsNormalIndices()
              ? known(face.getNormalIndex(corner), pools.normals(), "normal", lines)
              : ObjPart.NONE;
    }
    triangles += corners - 2;
    ModelLimits.TRIANGLES.check(file, triangles);
    ObjPart part = parts.computeIfAbsent(material, name -> new ObjPart(pools));
    ModelLimits.PARTS.check(file, parts.size());
    for (int corner : Polygons.triangulate(pools.positions(), positions, corners)) {
      part.addCorner(positions[corner], uvs[corner], normals[corner]);
    }
    ModelLimits.VERTICES.check(file, part.vertexCount());
  }

  private static int known(int row, FloatRows rows, String what, ObjLines lines) {
    if (row < 0 || row >= rows.count()) {
      throw lines.refusal(
          "this face names a " + what + " that is not among the " + rows.count() + " before it");
    }
    return row;
  }
}
