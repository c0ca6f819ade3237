package org.dawnsmith.authoring.internal.reading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IProgressMonitor;

/** A glTF, GLB or OBJ file. */
public record ModelFile(Path path, UpAxis up) {
  public static final List<String> EXTENSIONS = List.of("glb", "gltf", "obj");

  /** Whether a file is named as a model is. */
  public static boolean isModel(Path file) {
    return EXTENSIONS.contains(extensionOf(file));
  }

  /**
   * Its parts, of which there is at least one.
   *
   * @throws Refusal if it is no sound model, or is past a limit
   */
  public List<SourcePart> parts(Omissions omissions, IProgressMonitor monitor) {
    return read(true, omissions, monitor);
  }

  /** As {@link #parts}, for the triangles alone: no picture is looked for. */
  public List<SourcePart> bareParts(IProgressMonitor monitor) {
    return read(false, new Omissions(), monitor);
  }

  private List<SourcePart> read(
      boolean withMaterials, Omissions omissions, IProgressMonitor monitor) {
    if (!Files.isRegularFile(path)) {
      throw Refusal.in(path, Files.exists(path) ? "it is not a file" : "there is no such file");
    } else if (!isModel(path)) {
      throw Refusal.in(path, "a model must be a .glb, .gltf or .obj file; export it as one");
    }
    List<SourcePart> parts =
        extensionOf(path).equals("obj")
            ? new ObjFile(path, omissions, monitor).parts(up, withMaterials)
            : new GltfScene(GltfDocument.read(path), omissions).parts(up, withMaterials, monitor);
    if (parts.isEmpty()) {
      throw Refusal.in(path, "it has no triangles; export the model with its faces");
    }
    return parts;
  }

  private static String extensionOf(Path file) {
    return FilenameUtils.getExtension(String.valueOf(file.getFileName())).toLowerCase(Locale.ROOT);
  }
}
