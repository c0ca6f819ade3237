package org.dawnsmith.authoring.internal.reading;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;

/** Reads an OBJ file as one part for each material. */
final class ObjFile {
  private static final int MOST_CORNERS = 10_000;
  private static final int LINES_PER_CHECK = 1024;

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
  private float brightest;
  private long triangles;

  ObjFile(Path file, Omissions omissions, IProgressMonitor monitor) {
    this.file = file;
    this.omissions = omissions;
    this.monitor = monitor;
    object = String.valueOf(file.getFileName());
  }

  List<SourcePart> parts(UpAxis up, boolean withMaterials) {
    try (InputStream in = Files.newInputStream(file);
        var lines = new ObjLines(file, in, UnaryOperator.identity())) {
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

  private void read(ObjLines lines) throws IOException {
    while (lines.readLine() instanceof String line) {
      if (lines.getLineNumber() % LINES_PER_CHECK == 0) {
        Progress.checkCanceled(monitor);
      }
      try {
        take(new ObjWords(line), lines);
      } catch (NumberFormatException e) {
        throw lines.unreadable();
      }
    }
  }

  private void take(ObjWords words, ObjLines lines) {
    switch (words.word().toLowerCase(Locale.ROOT)) {
      case "v" -> addVertex(words, lines);
      case "vt" -> addUv(words);
      case "vn" -> addVector(words, pools.normals(), lines);
      case "f" -> addFace(words, lines);
      case "usemtl" -> material = words.rest();
      case "mtllib" -> libraries.add(words.rest());
      case "o", "g" -> object = words.hasNext() ? words.rest() : object;
      case "l", "p" -> omissions.add("The loose edges and points of", object);
      case "curv", "curv2", "surf" -> omissions.add("The curves and curved surfaces of", object);
      default -> {}
    }
  }

  /** Scanners and Blender put a colour after the position. A single number there is a weight. */
  private void addVertex(ObjWords words, ObjLines lines) {
    addVector(words, pools.positions(), lines);
    ModelLimits.VERTICES.check(file, pools.positions().count());
    float red = words.hasNext() ? words.number() : 0;
    if (words.hasNext()) {
      pools.colours().padTo(pools.positions().count() - 1, Float.NaN);
      for (float channel : new float[] {red, words.number(), words.number()}) {
        pools.colours().add(channel);
        brightest = channel > brightest ? channel : brightest;
      }
    }
  }

  private static void addVector(ObjWords words, FloatRows rows, ObjLines lines) {
    for (int lane = 0; lane < 3; lane++) {
      if (!words.hasNext()) {
        throw lines.refusal("this needs three numbers");
      }
      rows.add(words.number());
    }
  }

  /** OBJ counts V from the bottom, and the game from the top. */
  private void addUv(ObjWords words) {
    pools.uvs().add(words.number());
    pools.uvs().add(1 - (words.hasNext() ? words.number() : 0));
  }

  private void addFace(ObjWords words, ObjLines lines) {
    int corners = 0;
    for (; corners < MOST_CORNERS && words.hasNext(); corners++) {
      positions[corners] = row(words.index(), pools.positions(), "vertex", lines);
      uvs[corners] =
          words.hasFurtherIndex() ? row(words.index(), pools.uvs(), "UV", lines) : ObjPart.NONE;
      normals[corners] =
          words.hasFurtherIndex()
              ? row(words.index(), pools.normals(), "normal", lines)
              : ObjPart.NONE;
    }
    if (corners < 3 || words.hasNext()) {
      throw lines.refusal("a face needs from 3 to 10,000 corners");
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

  /** An index counts from 1, or back from the last row so far. */
  private static int row(int index, FloatRows rows, String what, ObjLines lines) {
    int count = rows.count();
    int row = index < 0 ? count + index : index - 1;
    if (row < 0 || row >= count) {
      throw lines.refusal(
          "this face names a " + what + " that is not among the " + count + " before it");
    }
    return row;
  }
}
