package org.dawnsmith.debug.ui.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToIde.Call;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;

/**
 * Pairs a project's scripts with the copies that the game runs.
 *
 * @param mod the folder of the installed mod
 */
public record ScriptCopies(ProjectSession project, Path mod) {
  /** The project's own line for a line of the mod. Any other place stays as it is. */
  public ScriptPlace original(ScriptPlace place) {
    return place.isKnown() && place.path().startsWith(mod)
        ? ScriptPlace.of(project.folder().resolve(mod.relativize(place.path())), place.line())
        : place;
  }

  public List<Call> originals(List<Call> calls) {
    return calls.stream().map(call -> new Call(call.function(), original(call.place()))).toList();
  }

  /** Empty for a file of another project. */
  public Optional<ScriptPlace> installed(IResource script, int line) {
    return Optional.of(script)
        .filter(file -> file.getProject().equals(project.resource()))
        .map(file -> ScriptPlace.of(mod.resolve(file.getProjectRelativePath().toString()), line));
  }

  /** The file of an {@link #original}, if it is the project's. */
  Optional<IFile> file(ScriptPlace place) {
    return place.isKnown() ? project.file(place.path()).filter(IFile::exists) : Optional.empty();
  }
}
