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
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.textures.internal.Srgb;
import org.eclipse.core.runtime.IProgressMonitor;
import org.joml.Vector3d;

/** Reads an OBJ file as one part for each material. */
final class ObjFile {
  private static final int MOST_CORNERS = 10_000;
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final Path file;
  private final Omissions omissions;
  private final IProgressMonitor monitor;
  private final ObjPart.Pools pools = new ObjPart.Pools();
  private final Map<String, ObjPart> parts = new LinkedHashMap<>();
  private final List<String> libraries = new ArrayList<>();
  private String material = "";
  private String object;
  private String statement = "";
  private long triangles;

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
    parts.forEach((name, part) -> result.add(part.finish(file, transform, materials.get(name))));
    ModelLimits.VERTICES.check(file, result.stream().mapToLong(SourcePart::vertexCount).sum());
    return result;
  }

  private void read(ObjLines lines) {
    var target = new BasicWritableObj();
    target.setVertexConsumer(vertex -> addVertex(vertex, lines));
    target.setNormalConsumer(normal -> add(normal, pools.normals(), lines));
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

  /** The library passes over these statements without a word. */
  private String noticing(String line) {
    Progress.checkCanceled(monitor);
    statement = line;
    if (line.startsWith("o ") || line.startsWith("g ")) {
      object = line.substring(2).strip();
    } else if (line.startsWith("l ") || line.startsWith("p ")) {
      omissions.add("The loose edges and points of", object);
    } else if (line.startsWith("curv") || line.startsWith("surf")) {
      omissions.add("The curves and curved surfaces of", object);
    }
    return line;
  }

  /** Scanners and Blender put an sRGB colour after the position, which the library drops. */
  private void addVertex(FloatTuple vertex, ObjLines lines) {
    add(vertex, pools.positions(), lines);
    ModelLimits.VERTICES.check(file, pools.positions().count());
    String[] words = vertex.getDimensions() > 3 ? SPACES.split(statement) : new String[0];
    for (int word = 4; word < 7; word++) {
      float channel = words.length >= 7 ? Float.parseFloat(words[word]) : 1;
      int code = Math.round(channel > 1.5f ? channel : 255 * channel);
      pools.colours().add(Srgb.toLight(Math.clamp(code, 0, 255)));
    }
  }

  private static void add(FloatTuple vector, FloatRows rows, ObjLines lines) {
    if (vector.getDimensions() < 3) {
      throw lines.refusal("this needs three numbers");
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
      throw lines.refusal("a face needs from 3 to 10,000 corners");
    }
    for (int corner = 0; corner < corners; corner++) {
      require(face.getVertexIndex(corner), pools.positions(), "vertex", lines);
      if (face.containsTexCoordIndices()) {
        require(face.getTexCoordIndex(corner), pools.uvs(), "UV", lines);
      }
      if (face.containsNormalIndices()) {
        require(face.getNormalIndex(corner), pools.normals(), "normal", lines);
      }
    }
    triangles += corners - 2;
    ModelLimits.TRIANGLES.check(file, triangles);
    ObjPart part = parts.computeIfAbsent(material, name -> new ObjPart(pools));
    ModelLimits.PARTS.check(file, parts.size());
    for (int corner : corners == 3 ? new int[] {0, 1, 2} : Polygons.triangulate(outline(face))) {
      part.addCorner(
          face.getVertexIndex(corner),
          face.containsTexCoordIndices() ? face.getTexCoordIndex(corner) : ObjPart.NONE,
          face.containsNormalIndices() ? face.getNormalIndex(corner) : ObjPart.NONE);
    }
    ModelLimits.VERTICES.check(file, part.vertexCount());
  }

  private static void require(int index, FloatRows rows, String what, ObjLines lines) {
    if (index < 0 || index >= rows.count()) {
      throw lines.refusal(
          "this face names a " + what + " that is not among the " + rows.count() + " before it");
    }
  }

  private List<Vector3d> outline(ObjFace face) {
    FloatRows all = pools.positions();
    return IntStream.range(0, face.getNumVertices())
        .map(face::getVertexIndex)
        .mapToObj(row -> new Vector3d(all.get(row, 0), all.get(row, 1), all.get(row, 2)))
        .toList();
  }
}
