package org.dawnsmith.authoring.internal.models;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.authoring.internal.profile.GameTemplates;
import org.dawnsmith.authoring.internal.reading.ModelFile;
import org.dawnsmith.authoring.internal.reading.ModelLimits;
import org.dawnsmith.authoring.internal.reading.Omissions;
import org.dawnsmith.authoring.internal.reading.SourcePart;
import org.dawnsmith.collision.internal.shapes.ModelShapes;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.AssetParts;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.HandEdits;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * An import in two steps, so that the slow one can be cancelled and shown before anything changes.
 * {@link #prepare} converts the files in memory, and {@link #operation} saves what it made, however
 * the files have changed since. {@link ProjectState#tryOut} gives a catalog to draw a preview from.
 */
public final class ModelImport {
  private static final float MILLIMETRE = 0.001f;

  /** Half a pixel of the largest usual texture. */
  private static final float UV_TOLERANCE = 0.5f / 2048;

  private final String name;
  private final boolean isUpdate;
  private final boolean discardsChanges;
  private final AssetParts entries = new AssetParts(AssetGroup.Kind.MODEL);
  private final Omissions omissions = new Omissions();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Box bounds;
  private final Counts counts;

  /** Over all levels of detail. */
  public record Counts(int parts, int vertices, int triangles, int materials, int textures) {}

  private ModelImport(ProjectState state, ModelRequest request, SubMonitor progress) {
    name = request.name();
    discardsChanges = request.discardsChanges();
    AssetGroups.checkName(state.manifest(), AssetGroup.Kind.MODEL, name);
    isUpdate = state.manifest().assetGroups().stream().anyMatch(group -> group.name().equals(name));
    GameTemplates templates = GameTemplates.find(state.game(), progress.split(1));
    var materials = new MaterialParts(templates, omissions);
    List<MeshParts.Part> parts = read(request, materials, progress.split(4));
    int vertices = parts.stream().mapToInt(part -> part.source().vertexCount()).sum();
    int triangles = parts.stream().mapToInt(part -> part.source().triangleCount()).sum();
    ModelLimits.PARTS.check(request.file(), parts.size());
    ModelLimits.VERTICES.check(request.file(), vertices);
    ModelLimits.TRIANGLES.check(request.file(), triangles);
    materials.checkLimits(request.file());

    Optional<byte[]> shape = shapeOf(request, parts, progress.split(8));
    var mesh = new MeshParts(templates, parts, progress.split(2));
    mesh.addTo(entries, request.levels());
    materials.addTo(entries, warnings::add, progress.split(5));
    shape.ifPresent(entries::collision);
    bounds = mesh.bounds();
    counts =
        new Counts(parts.size(), vertices, triangles, materials.count(), materials.textureCount());
    warnOf(mesh);
    warnOfHandEdits(state);
  }

  /**
   * Reads and converts the files, and saves nothing.
   *
   * @throws Refusal if a file is unsound or past a limit, or the game lacks the templates
   */
  public static ModelImport prepare(
      ProjectState state, ModelRequest request, IProgressMonitor monitor) {
    return new ModelImport(
        state, request, SubMonitor.convert(monitor, "Importing " + request.name(), 20));
  }

  /**
   * Saves the model as one undo step. An earlier one of its name keeps its tag, its placements and
   * what was changed in it by hand. It is refused if such a change cannot be kept.
   */
  public Operation operation() {
    String label = (isUpdate ? "Update " : "Import ") + name;
    return discardsChanges
        ? AssetGroups.saveOver(label, name, entries)
        : AssetGroups.save(label, name, entries);
  }

  /** The static mesh, in a project on which {@link #operation} has run. */
  public Tag meshIn(ProjectState state) {
    return AssetGroups.require(state.manifest(), name).tag();
  }

  public String name() {
    return name;
  }

  /** Whether the project had a model of this name. */
  public boolean isUpdate() {
    return isUpdate;
  }

  /** In metres, around the model's origin. */
  public Box bounds() {
    return bounds;
  }

  public Counts counts() {
    return counts;
  }

  /** What the files have and the model has not: one line for each feature, with names. */
  public List<String> notConverted() {
    return omissions.lines();
  }

  /** Whole sentences about what may not be as the user wants it. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** What is not converted and then the warnings, as lines for a user. */
  public List<String> remarks() {
    return Stream.concat(
            notConverted().stream().map(line -> "Not converted: " + line), warnings.stream())
        .toList();
  }

  private List<MeshParts.Part> read(
      ModelRequest request, MaterialParts materials, IProgressMonitor monitor) {
    var files = new ArrayList<>(request.levels().coarser());
    files.addFirst(request.file());
    var parts = new ArrayList<MeshParts.Part>();
    for (int level = 0; level < files.size(); level++) {
      var file = new ModelFile(files.get(level), request.up());
      for (SourcePart part : file.parts(omissions, monitor)) {
        parts.add(new MeshParts.Part(part, materials.of(part), request.levels().category(level)));
      }
    }
    return parts;
  }

  private static Optional<byte[]> shapeOf(
      ModelRequest request, List<MeshParts.Part> parts, IProgressMonitor monitor) {
    if (request.collision() == ModelRequest.Own.NONE) {
      return Optional.empty();
    } else if (request.collision() instanceof ModelRequest.OtherFile(Path file)) {
      List<SourcePart> solid = new ModelFile(file, request.up()).bareParts(monitor);
      return Optional.of(shapeOf(file, solid, false, monitor));
    }
    List<SourcePart> finest =
        parts.stream()
            .filter(part -> part.category() == request.levels().category(0))
            .map(MeshParts.Part::source)
            .toList();
    boolean isHull = request.collision() == ModelRequest.Own.HULL;
    return Optional.of(shapeOf(request.file(), finest, isHull, monitor));
  }

  private static byte[] shapeOf(
      Path file, List<SourcePart> parts, boolean isHull, IProgressMonitor monitor) {
    var positions = new float[3 * parts.stream().mapToInt(SourcePart::vertexCount).sum()];
    var corners = new int[3 * parts.stream().mapToInt(SourcePart::triangleCount).sum()];
    int before = 0;
    int at = 0;
    for (SourcePart part : parts) {
      System.arraycopy(part.positions(), 0, positions, 3 * before, part.positions().length);
      for (int vertex : part.triangles()) {
        corners[at++] = before + vertex;
      }
      before += part.vertexCount();
    }
    try {
      return isHull
          ? ModelShapes.hull(positions, monitor)
          : ModelShapes.mesh(positions, corners, monitor);
    } catch (Refusal e) {
      throw Refusal.in(file, e.problem().message());
    }
  }

  private void warnOfHandEdits(ProjectState state) {
    Manifest manifest = state.manifest();
    List<String> edited =
        AssetGroups.find(manifest, name).filter(group -> isUpdate).stream()
            .flatMap(group -> new HandEdits(group, state::bytesOf).in(manifest).stream())
            .toList();
    if (!edited.isEmpty()) {
      warnings.add(
          "What was changed by hand in "
              + String.join(", ", edited)
              + (discardsChanges ? " is discarded." : " is kept."));
    }
  }

  private void warnOf(MeshParts mesh) {
    if (mesh.positionError() > MILLIMETRE) {
      Vec3 size = bounds.size();
      warnings.add(
          "The model is "
              + Numbers.rounded(Math.max(size.x(), Math.max(size.y(), size.z())), 1)
              + " m across, so its vertices are stored up to "
              + Numbers.rounded(mesh.positionError() / MILLIMETRE, 1)
              + " mm off. Check its units, or import it in pieces of under 131 m.");
    }
    if (mesh.uvError() > UV_TOLERANCE) {
      warnings.add(
          "The model's UVs span so many repeats that they are stored up to "
              + Numbers.rounded(mesh.uvError(), 5)
              + " of a texture off. Move its UV islands nearer to each other.");
    }
  }
}
